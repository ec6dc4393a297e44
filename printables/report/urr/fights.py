"""Each fight that was finished at a table: who led, how it ended, and in secret its dice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from printables.report.tables import Table, table
from printables.report.urr import endings, wording
from printables.report.urr.history import History
from umpire.mechanics import sums
from umpire.urr.combat.results import AttackDecided, FightClosed
from umpire.urr.combat.steps import StepsCounted
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Ending, Fight, Result, Roll, Side, Unit, Volley

TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"
ENDINGS: Mapping[Ending, str] = {
    "retreat": "the loser retreated",
    "wiped_out": "the loser was wiped out",
    "both_wiped_out": "both sides were wiped out",
    "stood": "the defence stood",
    "ruled": "played off the console",
    "unopposed": "unopposed",
    "dropped": "called off",
}


@dataclass(frozen=True, slots=True)
class Throw:
    unit: str
    roll: Roll


@dataclass(frozen=True, slots=True)
class Exchange:
    volley: Volley
    throws: Mapping[Side, Sequence[Throw]]


@dataclass(frozen=True, slots=True)
class Details:
    """What only the table saw."""

    units: Mapping[Side, int]
    forces: Mapping[Side, str]
    exchanges: Sequence[Exchange]
    steps_lost: Mapping[Side, int]


@dataclass(frozen=True, slots=True)
class Battle:
    result: Result
    area: str
    table: int
    teams: Mapping[Side, Sequence[str]]
    officers: Mapping[Side, str | None]
    assailant: str | None
    """The attacking officer, as a sentence would name them."""
    ending: str
    bloodless: bool
    """Whether it ended before any volley. Always false without secrets."""
    details: Details | None

    @property
    def verdicts(self) -> Mapping[Side, str]:
        """The rules name no winner when the rounds run out, but the defence has held."""
        if self.result.winner == "attack":
            return {"attack": "won"}
        return {} if self.result.how in ("both_wiped_out", "dropped") else {"defence": "held"}

    @property
    def cost(self) -> int:
        return sum(self.details.steps_lost.values()) if self.details else 0


def battles(history: History) -> list[Battle]:
    """Each as it stood when its table was freed, since a hit may move after the result."""
    ends = [(m.before, m.before.fights[event.table]) for event, m in history.game.each(FightClosed)]
    ends += [(history.now, fight) for fight in history.now.fights.values()]
    attacks = {id(attack.result): attack for attack in endings.attacks(history.game)}
    return [_battle(history, state, f, attacks[id(f.result)]) for state, f in ends if f.result]


def _battle(history: History, state: State, fight: Fight, attack: endings.Attack) -> Battle:
    result = attack.result
    officers = {side: fight.force(side).officer for side in SIDES}
    bloodless = (
        history.options.secrets and not fight.volleys and result.how in ("retreat", "dropped")
    )
    return Battle(
        result=result,
        area=state.area_name(fight.area),
        table=fight.table,
        teams={s: [*dict.fromkeys(t.team for t in stacks.at(state, fight.area, s))] for s in SIDES},
        officers={side: key and state.characters[key].name for side, key in officers.items()},
        assailant=officers["attack"] and wording.people(state, [officers["attack"]]),
        ending=endings.sentence(state, [attack], bloodless),
        bloodless=bloodless,
        details=_details(history, state, fight) if history.options.secrets else None,
    )


def _details(history: History, state: State, fight: Fight) -> Details:
    units = {side: stacks.units_at(state, fight.area, side) for side in SIDES}
    counts = [each for each in history.game.events(StepsCounted) if each.fight == fight.id]
    losses = [each.losses for each in fight.volleys] + [each.losses for each in counts]

    def throws(volley: Volley, side: Side) -> list[Throw]:
        rolled = (unit.id for unit in units[side] if unit.id in volley.rolls)
        return [Throw(state.unit_name(key), volley.rolls[key]) for key in rolled]

    return Details(
        units={side: len(units[side]) for side in SIDES},
        forces={side: _force(state, units[side]) for side in SIDES},
        exchanges=[
            Exchange(volley, {side: throws(volley, side) for side in SIDES})
            for volley in fight.volleys
            if volley.rolls or volley.source == "hits"
        ],
        steps_lost={
            side: sum(lost.get(unit.id, 0) for lost in losses for unit in units[side])
            for side in SIDES
        },
    )


def _force(state: State, units: Sequence[Unit]) -> str:
    kinds = Counter(state.kind_of(unit).name.lower() for unit in units)
    return ", ".join(f"{number}{TIMES}{kind}" for kind, number in kinds.most_common())


def tables(history: History, fought: Sequence[Battle]) -> Iterator[tuple[str, Table]]:
    state = history.now
    by_result = {id(battle.result): battle for battle in fought}

    def attack(result: Result) -> list[object]:
        battle = by_result.get(id(result))
        row: list[object] = [result.turn, state.area_name(result.area)]
        row += [team and state.team_name(team) for team in (result.attacker, result.defender)]
        row += [result.winner, ENDINGS[result.how], battle and battle.table]
        details = battle.details if battle else None
        return row + [details and details.steps_lost[side] for side in SIDES]

    headings = "Turn", "Area", "Attacker", "Defender", "Winner", "How", "Table"
    rows = (attack(event.result) for event in history.game.events(AttackDecided))
    yield "fights", table([*headings, "Attacker’s steps lost", "Defender’s steps lost"], rows)
    if history.options.secrets:
        heads = "Turn", "Area", "Round", "Volley", "Side", "Unit", "Die", "Added", "Hits"
        yield "dice", table(heads, (row for battle in fought for row in _dice(battle)))


def _dice(battle: Battle) -> Iterator[Sequence[object]]:
    for exchange in battle.details.exchanges if battle.details else ():
        volley = exchange.volley
        for side in SIDES:
            where = battle.result.turn, battle.area, volley.round, volley.kind, side
            if volley.source == "hits":
                yield *where, "Counted at the table", None, None, volley.hits[side]
            for throw in exchange.throws[side]:
                added = sums.added(throw.roll.terms, leading_plus=False)
                yield *where, throw.unit, throw.roll.die, added, throw.roll.hits
