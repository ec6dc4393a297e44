"""Opening the stacks at the table, and saying what each box held."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.lines import Line
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import Station
from umpire.text.words import counted
from umpire.urr.base import Tap, Token, UnitId
from umpire.urr.combat import aliases, results, volleys
from umpire.urr.combat.counters import Counter, take_as_they_are
from umpire.urr.combat.fights import FightEvent, TableCommand
from umpire.urr.combat.reserves import fill_lines
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Stack
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.rulings import RecordRuling


def sealed_boxes(state: State, fight: Fight) -> list[Stack]:
    return [s for side in SIDES for s in stacks.at(state, fight.area, side) if s.units is None]


class StacksOpened(FightEvent):
    tag = "stacks_opened"

    def apply(self, state: State) -> State:
        return state.with_fight(self.table, stage="boxes")

    def tell(self, state: State) -> Iterator[Line]:
        area = state.area_name(state.fights[self.table].area)
        yield self.line(f"the stacks for {area} are opened.")


class BoxOpened(FightEvent):
    tag = "box_opened"
    token: str
    units: tuple[str, ...]
    by_kind: bool = False

    def apply(self, state: State) -> State:
        if self.by_kind:
            earlier = state.fights[self.table].from_boxes
            state = state.with_fight(self.table, from_boxes=(*earlier, *self.units))
        state = stacks.placed(state, self.units, state.stacks[self.token].area)
        return state.with_stack(self.token, units=self.units)

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(f"box {self.token} holds {aliases.names(self.apply(state), self.units)}.")
        area = state.area_name(state.stacks[self.token].area)
        yield from stacks.covered_lines(state, self.units, f"In box {self.token} at {area}: ", "")


class FightBegan(FightEvent):
    tag = "fight_began"

    def apply(self, state: State) -> State:
        return state.with_fight(self.table, stage="fighting")

    def tell(self, state: State) -> Iterator[Line]:
        for side in SIDES:
            for unit in volleys.standing_aside(state, state.fights[self.table], side):
                name = aliases.full_name(state, unit.id)
                yield self.line(f"{name} stays out of the rounds.", "detail")


def _begin_when_all_is_open(tap: Tap, fight: Fight) -> None:
    if not sealed_boxes(tap.state, fight):
        fill_lines(tap, fight.table)
        tap.emit(FightBegan(table=fight.table, fight=fight.id))
        # A side that has only units which stand aside gives way at once.
        footings = {side: volleys.footing(tap.state, fight, side) for side in SIDES}
        ending = volleys.ending(footings, None, fight.round, tap.state.pack.combat)
        if ending and "withdrawn" in footings.values():
            results.conclude(tap, fight.area, *ending)


class OpenStacks(TableCommand):
    """Turn both sides' stacks face up on this table's screen."""

    tag = "open_stacks"
    label = "Open the stacks"

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap, "called")
        tap.emit(StacksOpened(table=self.table, fight=fight.id))
        tap.reveal()
        _begin_when_all_is_open(tap, fight)


class OpenBox(TableCommand):
    """Say what a troop box held. A table does not know the roster, so it gives kinds of unit."""

    tag = "open_box"
    label = "Open a box"

    token: Token
    counters: Annotated[tuple[Counter, ...], Field(max_length=100)] = ()
    """The units by kind. Those that the books lack are added. A made-up unit has the `type`
    `made-up` and all the other keys, and a further one of that kind needs only the `type`."""
    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()

    def check_fields(self) -> None:
        if bool(self.counters) == bool(self.units):
            raise ValueError("List what is in the box, either as counters or as units")

    def permit(self, state: State, station: Station) -> None:
        super().permit(state, station)
        if self.units and not station.sees_all:
            raise Forbidden("A table enters a box by kinds of unit. Only an umpire can name them.")

    def decide(self, tap: Tap) -> None:
        state, fight = tap.state, self.fight(tap, "boxes")
        box = next((box for box in sealed_boxes(state, fight) if box.token == self.token), None)
        if box is None:
            raise Refusal(f"No box marked {self.token} is waiting at this table.")
        stacks.check_units(tap, box.team, self.units)
        units = self.units or take_as_they_are(tap, box, self.counters)
        opened = {"token": box.token, "units": units, "by_kind": not self.units}
        tap.emit(BoxOpened(table=self.table, fight=fight.id, **opened))
        tap.reveal()
        _query_its_size(tap, box, len(units))
        _begin_when_all_is_open(tap, fight)


def _query_its_size(tap: Tap, box: Stack, held: int) -> None:
    state, rules = tap.state, tap.state.pack.combat
    if held > rules.stack_limit or stacks.size_of(held, rules) != box.size:
        prompts.ask(
            tap,
            f"Box {box.token} did not match its token",
            f"It held {counted(held, 'unit')} under a {box.size} token at "
            f"{state.area_name(box.area)}. The fight went on with what was in it.",
            prompts.form("Record a ruling", RecordRuling),
        )
