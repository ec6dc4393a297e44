"""A box that keeps its area without being opened. An umpire says afterwards what it held."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.immutable import without
from umpire.engine.lines import Line, private, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, Event, Tap, UnitId
from umpire.urr.forces import falling_back, ground, stacks
from umpire.urr.state import State
from umpire.urr.state.forces import Result, Side, UnopenedBox


class BoxLeftUnopened(Event):
    tag = "box_left_unopened"
    turn: int
    token: str

    def apply(self, state: State) -> State:
        box = UnopenedBox(self.turn, state.stacks[self.token])
        return replace(state, unopened_boxes={**state.unopened_boxes, box.id: box})


def note_those_that_stay(tap: Tap, result: Result) -> None:
    side: Side = "attack" if result.winner == "attack" else "defence"
    for stack in stacks.at(tap.state, result.area, side) if result.how != "dropped" else ():
        if stack.units is None:
            tap.emit(BoxLeftUnopened(turn=result.turn, token=stack.token))


def _is_on_the_map(state: State, box: UnopenedBox) -> bool:
    laid = state.stacks.get(box.stack.token)
    return box.turn == state.turn.number and laid == replace(box.stack, spent=True)


def in_words(state: State, box: UnopenedBox) -> str:
    return f"{box.stack.token} at {state.area_name(box.stack.area)}, turn {box.turn}"


def likely_contents(state: State, box: UnopenedBox) -> dict[str, tuple[str, ...]]:
    """By area, the team's free units in or beside the box's, where they would fit its token."""
    stack, rules = box.stack, state.pack.combat
    free = [u for u in stacks.free_units(state) if u.team == stack.team and box.may_hold(u)]
    areas = stack.area, *state.pack.borders[stack.area]
    groups = {area: tuple(unit.id for unit in free if unit.area == area) for area in areas}
    return {
        area: units
        for area, units in groups.items()
        if 0 < len(units) <= rules.stack_limit and stacks.size_of(len(units), rules) == stack.size
    }


class BoxAccountedFor(Event):
    tag = "box_accounted_for"
    box: str
    units: tuple[str, ...]
    moved: tuple[str, ...]
    """Those that the books still had somewhere else."""

    def premise(self, state: State) -> object:
        committed = stacks.stack_of(state).keys() & self.units
        return committed, _is_on_the_map(state, state.unopened_boxes[self.box])

    def apply(self, state: State) -> State:
        box = state.unopened_boxes[self.box]
        committed = stacks.stack_of(state)
        for unit in self.units:
            if unit in committed:
                state = state.with_unit(unit, came_from=box.stack.area)
        for unit in self.moved:
            state = state.with_unit(unit, area=box.stack.area, cut_off=False, placed_in=box.turn)
        if self.units and _is_on_the_map(state, box):
            state = state.with_stack(box.stack.token, units=self.units)
        return replace(state, unopened_boxes=without(state.unopened_boxes, self.box))

    def tell(self, state: State) -> Iterator[Line]:
        box = state.unopened_boxes[self.box]
        name, area = in_words(state, box), state.area_name(box.stack.area)
        if not self.units:
            yield private(f"The books stay as they are for box {name}.")
            return
        yield told(f"An umpire has said what was in box {name}.", box.stack.team)
        yield from stacks.covered_lines(state, self.units, f"In box {box.stack.token}: ", "")
        yield from stacks.covered_lines(state, self.moved, "", f": to {area}")


class AccountForBox(Command):
    """It won without being opened. Tick its units, and they stand where it won."""

    tag = "account_for_box"
    label = "Say what a box held"
    topic = "The map"

    box: Annotated[Id, Pick("unopened_boxes")]
    """A key of the view’s `storm.unopened_boxes`."""
    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()
    """Left out, the books stay as they are."""

    def decide(self, tap: Tap) -> None:
        state = tap.state
        if (box := state.unopened_boxes.get(self.box)) is None:
            raise Refusal("No such box is waiting. Somebody may have said already what it held.")
        area, team = box.stack.area, box.stack.team
        units, committed = stacks.living(state, self.units), stacks.stack_of(state)
        if _is_on_the_map(state, box):
            stacks.check_units(tap, team, self.units)
        elif strangers := [u.id for u in units if not ground.allied(state, team, u.team)]:
            names = stacks.unit_names(state, strangers)
            sentence = f"Only allies of {state.team_name(team)} share its box, and not {names}."
            tap.object(sentence, rule="stranger_in_box", about=strangers)
        # A unit that has been placed since stays there, unless it fell back to the wrong start.
        returned = (u for u in units if u.id in committed and committed[u.id].spent)
        misplaced = {unit.id for unit in returned if unit.area == unit.came_from}
        moved = tuple(u.id for u in units if box.may_hold(u) or u.id in misplaced)
        tap.emit(BoxAccountedFor(box=self.box, units=tuple(u.id for u in units), moved=moved))
        if moved and ground.is_barred(state, team, area):
            falling_back.seek_refuge(tap, area, team, moved)
