"""Opening the stacks at the table, and saying what each box held."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.fields import Amount, Id, Model
from umpire.lines import Line
from umpire.refusals import Forbidden, Refusal
from umpire.stations import Station
from umpire.things import find
from umpire.urr import stacks
from umpire.urr.base import Tap, Token, UnitId
from umpire.urr.fights import FightEvent, TableCommand
from umpire.urr.pieces import SIDES, Fight, Stack, Unit
from umpire.urr.reserves import fill_lines
from umpire.urr.state import State
from umpire.urr.steps import set_steps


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

    def apply(self, state: State) -> State:
        state = stacks.placed(state, self.units, state.stacks[self.token].area)
        return state.with_stack(self.token, units=self.units)

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(f"box {self.token} holds {stacks.unit_names(state, self.units)}.")


class FightBegan(FightEvent):
    tag = "fight_began"

    def apply(self, state: State) -> State:
        return state.with_fight(self.table, stage="fighting")


def _begin_when_all_is_open(tap: Tap, fight: Fight) -> None:
    if not sealed_boxes(tap.state, fight):
        fill_lines(tap, fight.table)
        tap.emit(FightBegan(table=fight.table, fight=fight.id))


class OpenStacks(TableCommand):
    """Turn both sides' stacks face up on this table's screen."""

    tag = "open_stacks"
    label = "Open the stacks"

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap, "called")
        tap.emit(StacksOpened(table=self.table, fight=fight.id))
        _begin_when_all_is_open(tap, fight)


class Counter(Model):
    """A piece of cardboard from a box. Without `steps`, it has as many as the books say."""

    type: Id
    steps: Amount | None = None


class OpenBox(TableCommand):
    """Say what a troop box held. A table does not know the roster, so it gives kinds of unit."""

    tag = "open_box"
    label = "Open a box"

    token: Token
    counters: Annotated[tuple[Counter, ...], Field(max_length=100)] = ()
    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()

    @model_validator(mode="after")
    def _has_counters_or_units(self) -> Self:
        if bool(self.counters) == bool(self.units):
            raise ValueError("List what is in the box, either as counters or as units")
        return self

    def permit(self, state: State, station: Station) -> None:
        super().permit(state, station)
        if self.units and not station.sees_all:
            raise Forbidden("A table enters a box by kinds of unit. Only an umpire can name them.")

    def decide(self, tap: Tap) -> None:
        state, fight = tap.state, self.fight(tap, "boxes")
        box = next((box for box in sealed_boxes(state, fight) if box.token == self.token), None)
        if box is None:
            raise Refusal(f"No box marked {self.token} is waiting at this table.")
        units = self.units or tuple(tap.choose("units", partial(self._match, tap, box)))
        stacks.check_units(tap, box.team, units)
        if (size := stacks.size_of(len(units), state.pack.combat)) != box.size:
            tap.warn(
                f"A stack of {len(units)} takes a {size} token, but {box.token} is {box.size}. "
                "Count again, or have an umpire enter it.",
                "The wrong token was laid",
            )
        tap.emit(BoxOpened(table=self.table, fight=fight.id, token=box.token, units=units))
        steps = zip(units, self.counters, strict=False)
        set_steps(tap, fight, {unit: counter.steps for unit, counter in steps if counter.steps})
        _begin_when_all_is_open(tap, fight)

    def _match(self, tap: Tap, box: Stack) -> list[str]:
        """For each counter, the team's free unit that is most like it and stands nearest."""
        state = tap.state
        free = [unit for unit in stacks.free_units(state) if unit.team == box.team]
        matched = {}
        # Counters that show their steps pick first, since the others fit any unit of their kind.
        for place, counter in sorted(enumerate(self.counters), key=lambda c: -(c[1].steps or 0)):
            kind = find(state.unit_types, counter.type, "kind of unit")
            candidates = [unit for unit in free if unit.type == counter.type]
            if not candidates:
                way = "add them under More, Troops" if tap.station.sees_all else "ask an umpire"
                raise Refusal(
                    f"The books do not have that many {kind.name.lower()} free for "
                    f"{state.team_name(box.team)}. Count again, or {way}."
                )
            matched[place] = min(candidates, key=partial(_unlikeness, state, box.area, counter))
            free.remove(matched[place])
        return [matched[place].id for place in sorted(matched)]


def _unlikeness(state: State, area: str, counter: Counter, unit: Unit) -> tuple[int, ...]:
    steps_off = abs(unit.steps - counter.steps) if counter.steps else 0
    return steps_off, unit.area != area, unit.area not in state.pack.borders[area], -unit.steps
