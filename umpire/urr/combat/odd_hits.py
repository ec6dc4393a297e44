"""Hits spread evenly, and the owner of the units hit may move the odd ones."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.urr.base import Tap, UnitId
from umpire.urr.combat import aliases
from umpire.urr.combat.fights import FightEvent, TableCommand, combatant
from umpire.urr.combat.rounds import fresh_volley
from umpire.urr.combat.steps import after_losses
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Side


def _exposed(state: State, fight: Fight, side: Side) -> dict[str, int]:
    """The hits on each of a side's units that fought in the fresh volley and are still standing."""
    volley = fresh_volley(fight)
    units = (unit.id for unit in stacks.units_at(state, fight.area, side) if unit.steps)
    return {unit: volley.losses[unit] for unit in units if volley and unit in volley.losses}


def could_take_hit(state: State, fight: Fight, side: Side, unit: str) -> list[str]:
    """The units that this one's odd hit could move to, with the spread still even."""
    volley = fresh_volley(fight)
    taken = volley.losses.get(unit, 0) if volley else 0
    return [other for other, lost in _exposed(state, fight, side).items() if lost == taken - 1]


class HitMoved(FightEvent):
    tag = "hit_moved"
    source: str
    to: str

    def apply(self, state: State) -> State:
        *earlier, volley = state.fights[self.table].volleys
        change = {self.source: -1, self.to: 1}
        losses = volley.losses | {u: volley.losses.get(u, 0) + n for u, n in change.items()}
        volleys = (*earlier, volley.model_copy(update={"losses": losses}))
        return after_losses(state, change).with_fight(self.table, volleys=volleys)

    def tell(self, state: State) -> Iterator[Line]:
        source, to = aliases.full_name(state, self.source), aliases.full_name(state, self.to)
        yield self.line(f"a hit moves from {source} to {to}.")


class MoveHit(TableCommand):
    """The owner of the units hit chooses where an odd hit of the last volley falls."""

    tag = "move_hit"
    label = "Move a hit"

    source: Annotated[UnitId, Field(alias="from")]
    to: UnitId

    def decide(self, tap: Tap) -> None:
        state, fight = tap.state, self.fight(tap, "fighting", "decided")
        side, source = combatant(tap, fight, self.source)
        _, target = combatant(tap, fight, self.to)
        volley, name = fresh_volley(fight), aliases.name(state, source)
        if volley is None or not volley.losses.get(source.id):
            raise Refusal(f"{name} has no hit from the last volley that can still move.")
        if source.steps == state.kind_of(source).steps:
            raise Refusal(f"{name} has been healed since, so has no hit left to move.")
        if target is source or target.id not in _exposed(state, fight, side):
            raise Refusal("A hit moves only to a standing unit of the same side in that volley.")
        if target.id not in could_take_hit(state, fight, side, source.id):
            sentence = "Hits spread evenly, so only an odd one can move, to a unit with one fewer."
            tap.object(sentence, rule="even_hits")
        tap.emit(HitMoved(table=self.table, fight=fight.id, source=source.id, to=target.id))
