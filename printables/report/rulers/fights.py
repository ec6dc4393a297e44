"""Each battle and siege that was settled, with its dice and what came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.report.rulers.history import History, Moment, Span
from printables.report.tables import Table, table
from umpire.rulers.state.pieces import Conflict, Pool, Verdict
from umpire.rulers.war import conflicts, warfare
from umpire.rulers.war.warfare import ConflictSettled
from umpire.text.words import listed


@dataclass(frozen=True, slots=True)
class Side:
    realms: Sequence[str]
    """Whose troops they were. The wild has none."""
    pool: Pool | None
    won: bool
    troops: Sequence[str]
    """Its Garrison, or with secrets the names of its Armies."""

    @property
    def realm(self) -> str | None:
        return next(iter(self.realms), None)

    def name(self, history: History) -> str:
        return listed(map(history.name, self.realms)) or history.name(None)


@dataclass(frozen=True, slots=True)
class Fight:
    turn: int
    conflict: Conflict
    town: str | None
    """The besieged Settlement, if it is finished and has a name other than its Location's."""
    attack: Side
    defence: Side
    verdict: Verdict
    is_by_ruling: bool
    """Whether the gamemaster named a result that no dice proposed."""
    success_from: int
    moment: Moment

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attack, self.defence

    @property
    def title(self) -> str:
        return f"The {self.conflict.kind} of {self.town or self.conflict.place}"

    @property
    def dice(self) -> int:
        return sum(side.pool.size for side in self.sides if side.pool)

    @property
    def result(self) -> str:
        if self.verdict.winner == "nobody":
            return "A stand-off"
        if self.verdict.result is None:
            return "Taken"
        loser = "Attackers" if self.defence.won else "Defenders"
        return f"{loser} {self.verdict.result.title()}"


def fights(history: History, span: Span) -> Iterator[Fight]:
    for event, moment in span.each(ConflictSettled):
        yield _fight(history, event, moment)


def _fight(history: History, event: ConflictSettled, moment: Moment) -> Fight:
    state, winner = moment.before, event.verdict.winner
    it = state.conflicts[event.conflict]
    ours, theirs = it.pools or (None, None)

    def armies(keys: Sequence[str]) -> list[str]:
        fit = conflicts.fit(state, keys) if history.options.secrets else ()
        return [state.travellers[army.id].name for army in fit]

    besieged = state.locations.get(it.location or "")
    town = besieged.settlement if besieged else None
    unnamed = besieged and state.location_name(besieged.id)
    defenders = ["Garrison"] if it.kind == "siege" else armies(it.defenders)
    attack, defence = conflicts.realms(state, it)
    return Fight(
        turn=state.turn,
        conflict=it,
        town=town.name if town and town.grade and town.name != unnamed else None,
        attack=Side(attack, ours, winner == "attack", armies(it.attackers)),
        defence=Side(defence, theirs, winner == "defence", defenders),
        verdict=event.verdict,
        is_by_ruling=event.verdict != warfare.proposal(state, it),
        success_from=state.pack.warfare.success_from,
        moment=moment,
    )


def as_table(history: History, fought: Sequence[Fight]) -> Table:
    def cells(side: Side) -> Sequence[object]:
        it = side.pool
        rolled = (it.size, " ".join(map(str, it.dice)), it.successes) if it else (None,) * 3
        return side.name(history), ", ".join(side.troops), *rolled

    def row(it: Fight) -> Sequence[object]:
        both = *cells(it.attack), *cells(it.defence)
        return it.turn, it.title, it.conflict.place, *both, it.result, it.is_by_ruling

    each = "", "’s troops", "’s Might", "’s dice", "’s successes"
    sides = [f"{side}{what}" for side in ("Attacker", "Defender") for what in each]
    return table(["Turn", "Conflict", "Place", *sides, "Result", "By a ruling"], map(row, fought))
