"""Walls that are battered, breached and mended."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Name
from umpire.engine.immutable import changed
from umpire.engine.lines import Line, private, public, told
from umpire.engine.refusals import Refusal
from umpire.text.words import counted
from umpire.urr.base import Command, Event, Tap, UnitId, WallId
from umpire.urr.forces import ground, stacks
from umpire.urr.forces.troops import Several
from umpire.urr.siege import panic
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.time import dating, timetable
from umpire.urr.time.allowances import Allowance, check_strategic
from umpire.urr.umpiring.announcements import announce

REPAIRS = Allowance("repair")


def steps_of(state: State, area: str) -> tuple[int, int]:
    """Those left, and those of the whole wall."""
    name, wall = state.area_name(area), state.pack.wall_at(area)
    if wall is None:
        raise Refusal(f"{name} is not a wall.")
    return state.ground[area].wall_steps or 0, wall.steps


def name_of_standing(state: State, area: str) -> str:
    """The name of a wall that has steps to lose."""
    if not steps_of(state, area)[0]:
        raise Refusal(f"{state.area_name(area)} is already breached.")
    return state.area_name(area)


def name_of_damaged(state: State, area: str) -> str:
    """The name of a wall that has steps to gain."""
    left, whole = steps_of(state, area)
    if left == whole:
        raise Refusal(f"{state.area_name(area)} is already whole.")
    return state.area_name(area)


class WallChanged(Event):
    tag = "wall_changed"
    area: str
    steps: int

    def apply(self, state: State) -> State:
        steps = (state.ground[self.area].wall_steps or 0) + self.steps
        return replace(state, ground=changed(state.ground, self.area, wall_steps=steps))

    def tell(self, state: State) -> Iterator[Line]:
        change = f"{'gains' if self.steps > 0 else 'loses'} {counted(abs(self.steps), 'step')}"
        yield public(f"{state.area_name(self.area)} {change}.")


def change_wall(tap: Tap, area: str, by: int) -> None:
    left, whole = steps_of(tap.state, area)
    steps = min(max(left + by, 0), whole)
    if steps != left:
        tap.emit(WallChanged(area=area, steps=steps - left))
    if left and not steps:
        announce(tap, f"{tap.state.area_name(area)} is breached!")
        panic.after_a_breach(tap, area)


class WallRuledOn(Event):
    tag = "wall_ruled_on"
    reason: str

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"Why: {self.reason}", weight="detail")


class ChangeWall(Command):
    """For a dragon, a spell, a mine, or a shot that was rolled without the console."""

    tag = "change_wall"
    label = "Damage or mend a wall"
    topic = "Effects"

    reason: Annotated[Name, Field(title="Why")]
    wall: WallId
    change: Annotated[Literal["damage", "mend"], Field(title="What it does")] = "damage"
    steps: Several = 1

    def decide(self, tap: Tap) -> None:
        (name_of_damaged if self.change == "mend" else name_of_standing)(tap.state, self.wall)
        tap.emit(WallRuledOn(reason=self.reason))
        change_wall(tap, self.wall, self.steps * (1 if self.change == "mend" else -1))


def repairs_left(state: State, unit: Unit) -> int:
    weeks = timetable.weeks_from(state.turn.week, state.pack.turns)
    allowed = state.kind_of(unit).repairs * weeks if unit.steps else 0
    return max(allowed - REPAIRS.spent(state, unit.id), 0)


class MasonsWorked(Event):
    tag = "masons_worked"
    unit: str
    wall: str

    def tell(self, state: State) -> Iterator[Line]:
        text = f"{state.unit_name(self.unit)} works on {state.area_name(self.wall)}."
        yield told(text, state.units[self.unit].team)


class RepairWall(dating.DatedCommand):
    """A unit of masons mends as many steps as its week's work allows."""

    tag = "repair_wall"
    label = "Repair a wall"

    wall: WallId
    unit: UnitId

    def decide(self, tap: Tap) -> None:
        state, (unit,) = dating.then(tap), stacks.living(tap.state, [self.unit])
        name, (left, whole) = name_of_damaged(state, self.wall), steps_of(state, self.wall)
        state.check_not_over()
        if not (a_week := state.kind_of(unit).repairs):
            raise Refusal(f"{state.unit_name(unit.id)} cannot repair walls.")
        if not repairs_left(state, unit):
            sentence = f"{state.unit_name(unit.id)} has done this week’s work."
            tap.object(sentence, rule="repairs_spent")
        check_strategic(tap, "Repairs")
        ground.check_open(tap, unit.team, self.wall)
        if not ground.has_way(state, unit.team, unit.area, self.wall):
            tap.warn(ground.no_way(name), "They found a way", rule="no_way_to_wall")
        steps = min(repairs_left(state, unit) or a_week, whole - left)
        REPAIRS.spend(tap, unit.id, steps)
        tap.emit(MasonsWorked(unit=unit.id, wall=self.wall))
        change_wall(tap, self.wall, steps)
