"""The figures of one game of Urr that the balance report needs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from app.bots.urr.balance import pieces
from printables.report.builder import Options, Record
from printables.report.tables import grouped
from printables.report.urr import timings
from printables.report.urr.chronicle.siege import falls
from printables.report.urr.history import Moment, history_of
from umpire.engine.ledger import balance
from umpire.urr.economy.bills import food_in_goods
from umpire.urr.economy.upkeep import UpkeepSettled
from umpire.urr.pack.terms import Ring
from umpire.urr.people.characters import FateMet
from umpire.urr.siege.panic import PanicRose
from umpire.urr.state import Outcome, State


@dataclass(frozen=True, slots=True)
class Tally:
    outcome: Outcome
    reached: frozenset[Ring]
    """The rings in which the Prince's side ever held an area at a turn's end."""
    food: Mapping[str, tuple[int, ...]]
    """By team, its store as each turn ended, with what its goods would give if eaten."""
    hungry: Mapping[str, int]
    """By team, the turn on which it was first short of food."""
    panic: tuple[int, ...]
    """As each turn ended."""
    panic_by_reason: Mapping[str, int]
    """How far panic rose for each."""
    breaches: Mapping[str, int]
    """By wall, the turn on which it was first breached."""
    rituals: Mapping[str, tuple[bool, ...]]
    """By spell, whether each casting worked."""
    fights: tuple[int, ...]
    """How many came to a table in each turn."""
    waits_s: tuple[int, ...]
    lengths_s: tuple[int, ...]
    overtime_s: int
    deaths: Mapping[str, int]
    """By team."""
    pieces: Mapping[pieces.Piece, int]
    """The most that were in use at once."""

    @property
    def turns(self) -> int:
        return len(self.panic)


Tallies = Mapping[int, Tally]
"""By seed."""


def tally(record: Record[State]) -> Tally:
    history = history_of(record, Options(secrets=True, names=True))
    game, day = history.game, timings.Timings(history)
    assert game.last.outcome, "The bots play until there is one."
    ends = history.states[1:]
    fought = Counter(fight.turn for fight in day.fights)
    panic_by_reason: Counter[str] = Counter()
    for rise, moment in game.each(PanicRose):
        panic_by_reason[rise.reason] += moment.after.panic - moment.before.panic
    bills = game.each(UpkeepSettled)
    dead = (fate.character for fate in game.events(FateMet) if fate.fate == "dead")
    by_spell = grouped(game.last.rituals, lambda ritual: str(ritual.spell))
    return Tally(
        outcome=game.last.outcome,
        reached=frozenset(ring for state in ends for ring in _princes_rings(state)),
        food={team: tuple(_food(state, team) for state in ends) for team in game.last.pack.teams},
        hungry=_first_turns((it.team, moment) for it, moment in bills if it.settlement.short.food),
        panic=tuple(state.panic for state in ends),
        panic_by_reason=+panic_by_reason,
        breaches=_first_turns(falls(game)),
        rituals={key: tuple(ritual.works for ritual in cast) for key, cast in by_spell.items()},
        fights=tuple(fought[span.last.turn.number] for span in history.turns),
        waits_s=tuple(round(fight.waited_s) for fight in day.fights),
        lengths_s=tuple(round(fight.took_s) for fight in day.fights),
        overtime_s=round(sum(max(timed.played_s - timed.planned_s, 0) for timed in day.turns)),
        deaths=Counter(game.last.characters[character].team for character in dead),
        pieces=pieces.most_in_use(game),
    )


def _food(state: State, team: str) -> int:
    return balance(state.balances, team, "food") + food_in_goods(state, team)


def _princes_rings(state: State) -> Iterator[Ring]:
    for area, ground in state.ground.items():
        if ground.holder and state.allegiances[ground.holder] == "prince":
            yield state.pack.areas[area].ring


def _first_turns(happenings: Iterable[tuple[str, Moment]]) -> dict[str, int]:
    first: dict[str, int] = {}
    for key, moment in happenings:
        first.setdefault(key, moment.after.turn.number)
    return first
