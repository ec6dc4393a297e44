"""Units that lose steps, regain them or are gone, outside a fight."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import Subject, counted
from umpire.urr.base import Command, Event, Tap, UnitIds
from umpire.urr.combat.steps import after_losses, loss_line
from umpire.urr.forces import stacks
from umpire.urr.forces.falling_back import UnitsLost
from umpire.urr.forces.troops import Reason, Several
from umpire.urr.state import State


class StepsChanged(Event):
    tag = "steps_changed"
    losses: dict[str, int]

    def apply(self, state: State) -> State:
        return after_losses(state, self.losses)

    def tell(self, state: State) -> Iterator[Line]:
        for unit, lost in self.losses.items():
            text = loss_line(state, unit, lost, state.unit_name(unit))
            yield told(text, state.units[unit].team, weight="covered")


def change_steps(tap: Tap, changes: Mapping[str, int]) -> None:
    """No unit goes below nothing, or above its full strength."""
    losses = {}
    for key, change in changes.items():
        unit = tap.state.units[key]
        steps = min(max(unit.steps + change, 0), tap.state.kind_of(unit).steps)
        if steps != unit.steps:
            losses[key] = unit.steps - steps
    tap.emit(StepsChanged(losses=losses))


class UnitsRuledOn(Event):
    tag = "units_ruled_on"
    units: tuple[str, ...]
    what: str
    reason: str

    def tell(self, state: State) -> Iterator[Line]:
        for team, number in Counter(state.units[unit].team for unit in self.units).items():
            units = Subject(f"{counted(number, 'unit')} of {state.team_name(team)}", number > 1)
            text = f"{self.reason.rstrip('.')}: {units.does('are')} {self.what}."
            yield told(text, team)


class ChangeSteps(Command):
    """Harm or heal units outside a volley: by magic, poison or a fire."""

    tag = "change_steps"
    label = "Harm or heal units"
    topic = "Effects"

    reason: Reason
    change: Annotated[Literal["harm", "heal"], Field(title="What it does")]
    steps: Annotated[Several, Field(title="Steps for each unit")] = 1
    units: UnitIds

    def decide(self, tap: Tap) -> None:
        living = stacks.living(tap.state, self.units)
        if self.change == "heal" and all(u.steps == tap.state.kind_of(u).steps for u in living):
            raise Refusal("There is nothing to heal: no step has been lost.")
        units = tuple(unit.id for unit in living)
        what = f"{self.change}ed by {counted(self.steps, 'step')}"
        tap.emit(UnitsRuledOn(units=units, what=what, reason=self.reason))
        change_steps(tap, dict.fromkeys(units, self.steps * (1 if self.change == "heal" else -1)))


class RemoveUnits(Command):
    """They mutiny, disband or are wiped out, and are gone for good."""

    tag = "remove_units"
    label = "Remove units"
    topic = "Troops"

    reason: Reason
    units: UnitIds

    def decide(self, tap: Tap) -> None:
        # A button on the umpires' list may name some that have been destroyed since.
        left = [key for key in self.units if tap.state.unit(key).steps]
        units = tuple(unit.id for unit in stacks.living(tap.state, left or self.units))
        tap.emit(UnitsRuledOn(units=units, what="gone", reason=self.reason))
        tap.emit(UnitsLost(units=units))
