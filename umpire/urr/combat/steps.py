"""Steps that are set from the counters on the table instead of by a volley."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.text.words import counted
from umpire.urr.base import Tap
from umpire.urr.combat import aliases
from umpire.urr.combat.fights import FightEvent, combatant
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Unit


def after_losses(state: State, losses: Mapping[str, int]) -> State:
    hit = {
        key: replace(state.units[key], steps=state.units[key].steps - lost)
        for key, lost in losses.items()
        if lost
    }
    return replace(state, units={**state.units, **hit}) if hit else state


def loss_line(state: State, unit: str, lost: int, name: str) -> str:
    left = state.units[unit].steps - lost
    fate = f" and has {left} left" if left > 0 else " and is destroyed"
    verb = "loses" if lost > 0 else "gets back"
    return f"{name} {verb} {counted(abs(lost), 'step')}{fate}."


class StepsCounted(FightEvent):
    tag = "steps_counted"
    losses: dict[str, int]

    def apply(self, state: State) -> State:
        return after_losses(state, self.losses)

    def tell(self, state: State) -> Iterator[Line]:
        for unit, lost in self.losses.items():
            yield self.line(loss_line(state, unit, lost, aliases.full_name(state, unit)), "detail")


def check_can_have(state: State, unit: Unit, steps: int) -> None:
    if steps > (full := state.kind_of(unit).steps):
        raise Refusal(f"{aliases.name(state, unit)} has at most {counted(full, 'step')}.")


def set_steps(tap: Tap, fight: Fight, steps_left: Mapping[str, int]) -> None:
    losses = {}
    for unit_id, steps in steps_left.items():
        _, unit = combatant(tap, fight, unit_id)
        check_can_have(tap.state, unit, steps)
        if steps != unit.steps:
            losses[unit.id] = unit.steps - steps
    if losses:
        tap.emit(StepsCounted(table=fight.table, fight=fight.id, losses=losses))
