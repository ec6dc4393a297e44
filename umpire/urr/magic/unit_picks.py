"""The units that a spell destroys or moves, which an umpire picks once the cards are known."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id
from umpire.engine.refusals import Refusal
from umpire.text.words import counted
from umpire.urr.base import Command, PlaceId, Tap, UnitId
from umpire.urr.economy.books import Transfer
from umpire.urr.forces import casualties, ground, stacks
from umpire.urr.forces.falling_back import UnitsLost
from umpire.urr.forces.marching import Moved
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import UnitPick, Way
from umpire.urr.umpiring import prompts

Units = Annotated[tuple[UnitId, ...], Field(max_length=100)]


def may_be_picked(state: State, pick: UnitPick, unit: Unit) -> bool:
    return ground.allied(state, pick.team, unit.team) if pick.moves else unit.team == pick.team


def instruction(state: State, pick: UnitPick) -> str:
    units, team = counted(pick.count, "unit"), state.team_name(pick.team)
    if pick.moves:
        return f"“{pick.name}” moves up to {units} of {team} or of an ally."
    return f"“{pick.name}” destroys up to {units} of {team}."


def carry_out(tap: Tap, pick: UnitPick, named: Sequence[str]) -> None:
    """On as many of those named as it reaches. With none, or nowhere to go, an umpire is asked."""
    units = [tap.state.units[key] for key in named if tap.state.units[key].steps]
    if units and (pick.to or not pick.moves):
        _work_on(tap, pick, units[: pick.count])
    else:
        ways = [Way(label="Pick the units", opens={"page": "magic"})]
        ways += [prompts.form("It carries something else", Transfer)] * pick.moves
        title, text = "A spell’s units are yours to pick", instruction(tap.state, pick)
        prompts.ask(tap, title, text, *ways, job="magic", secret=True, pick=pick)


def _work_on(tap: Tap, pick: UnitPick, units: Sequence[Unit]) -> None:
    keys = tuple(unit.id for unit in units)
    if not pick.moves:
        tap.emit(casualties.UnitsRuledOn(units=keys, what="destroyed", reason=pick.name))
        tap.emit(UnitsLost(units=keys))
        return
    # As `late`, so that a unit's reach in this turn counts from where it has landed.
    tap.emit(Moved(units=keys, engines=(), to=tap.state.place(str(pick.to)), late=True))
    if hurt := {u.id: pick.steps - u.steps for u in units if 0 < pick.steps < u.steps}:
        casualties.change_steps(tap, hurt)


class PickUnits(Command):
    """Say which units a spell destroys or moves, in answer to its prompt."""

    tag = "pick_units"
    label = "Pick a spell’s units"

    prompt: Id
    units: Annotated[Units, Field(min_length=1)]
    to: PlaceId | None = None
    """Where they are moved, if the spell has not said."""

    def decide(self, tap: Tap) -> None:
        state, prompt = tap.state, tap.state.prompts.get(self.prompt)
        state.check_not_over()
        if prompt is None or prompt.pick is None:
            raise Refusal("No spell is waiting for those units. Somebody may have picked already.")
        pick = prompt.pick.model_copy(update={"to": self.to or prompt.pick.to})
        units = stacks.living(state, self.units)
        if pick.moves:
            if pick.to is None:
                raise Refusal(f"Say where “{pick.name}” moves them.")
            stacks.check_no_token_on(state, self.units)
        if len(units) > pick.count or not all(may_be_picked(state, pick, u) for u in units):
            tap.warn(instruction(state, pick), "So ruled", rule="units_picked", about=self.units)
        _work_on(tap, pick, units)
        tap.emit(prompts.PromptSettled(id=self.prompt))
