"""Each battle and siege that was settled, with its dice and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.report.rulers.history import History, Moment
from printables.report.tables import Table, table
from umpire.rulers.state.pieces import Pool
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


class Fight:
    def __init__(self, history: History, event: ConflictSettled, moment: Moment) -> None:
        state, winner = moment.before, event.verdict.winner
        it = state.conflicts[event.conflict]

        def armies(keys: Sequence[str]) -> list[str]:
            fit = conflicts.fit(state, keys) if history.options.secrets else ()
            return [state.travellers[army.id].name for army in fit]

        self.moment, self.turn, self.conflict, self.verdict = moment, state.turn, it, event.verdict
        besieged = state.locations.get(it.location or "")
        town = besieged.settlement if besieged else None
        unnamed = besieged and state.location_name(besieged.id)
        self.town = town.name if town and town.grade and town.name != unnamed else None
        """The besieged Settlement, if it is finished and has a name other than its Location's."""
        self.title = f"The {it.kind} of {self.town or it.place}"
        attack, defence = conflicts.realms(state, it)
        ours, theirs = it.pools or (None, None)
        defenders = ["Garrison"] if it.kind == "siege" else armies(it.defenders)
        self.attack = Side(attack, ours, winner == "attack", armies(it.attackers))
        self.defence = Side(defence, theirs, winner == "defence", defenders)
        self.sides = self.attack, self.defence
        self.is_by_ruling = event.verdict != warfare.proposal(state, it)
        """Whether the gamemaster named a result that no dice proposed."""
        self.success_from = state.pack.warfare.success_from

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
