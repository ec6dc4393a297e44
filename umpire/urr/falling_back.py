"""Where the losers go."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.fields import Id, Pick
from umpire.lines import Line, private
from umpire.refusals import Refusal
from umpire.stations import UMPIRES, team_station
from umpire.urr import ground, stacks
from umpire.urr.base import AreaId, Command, Event, Tap
from umpire.urr.state import Side, State, Unit


def refuges(state: State, area: str) -> list[str]:
    """The neighbouring areas of the defender's side, the deepest in the city first."""
    team = stacks.team_at(state, area, "defence")
    neighbours = reversed(state.pack.borders[area])
    return [other for other in neighbours if ground.allied(state, team, state.ground[other].holder)]


def cut_off(state: State) -> dict[str, list[Unit]]:
    """By area, the beaten defenders who had nowhere to go."""
    stranded: dict[str, list[Unit]] = {}
    for unit in state.units.values():
        if unit.cut_off and unit.area:
            stranded.setdefault(unit.area, []).append(unit)
    return stranded


class UnitsEvent(Event):
    units: tuple[str, ...]

    def lines(self, state: State, what: str) -> Iterator[Line]:
        """Covered, since these units may have come from a stack that was never opened."""
        for team in dict.fromkeys(state.units[unit].team for unit in self.units):
            names = stacks.unit_names(state, (u for u in self.units if state.units[u].team == team))
            text = f"{state.team_name(team)} {names}: {what}."
            yield private(text, team_station(team), weight="covered")


class FellBack(UnitsEvent):
    tag = "fell_back"
    to: str | None

    def apply(self, state: State) -> State:
        for unit in self.units:
            state = state.with_unit(unit, area=self.to, cut_off=False)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        return self.lines(state, f"back to {state.area_name(self.to)}")


class CutOff(UnitsEvent):
    tag = "cut_off"

    def apply(self, state: State) -> State:
        for unit in self.units:
            state = state.with_unit(unit, cut_off=True)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        return self.lines(state, "cut off, with nowhere to fall back to")


class UnitsLost(UnitsEvent):
    tag = "units_lost"

    def apply(self, state: State) -> State:
        for unit in self.units:
            state = state.with_unit(unit, steps=0, cut_off=False)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        return self.lines(state, "lost")


def fall_back(tap: Tap, area: str, side: Side, defender_goes_to: str | None) -> None:
    """An attacker goes back to where he came from, a defender to a neighbour of his side."""
    state = tap.state
    units = [unit for unit in stacks.units_at(state, area, side) if unit.steps]
    if side == "attack":
        for origin in dict.fromkeys(unit.came_from for unit in units):
            together = tuple(unit.id for unit in units if unit.came_from == origin)
            tap.emit(FellBack(units=together, to=origin))
    elif units:
        options = refuges(state, area)
        if defender_goes_to and defender_goes_to not in options:
            name = state.area_name(defender_goes_to)
            tap.warn(f"{name} is not a neighbouring area of the defender’s side.", "They slip away")
        refuge = defender_goes_to or tap.choose(f"refuge:{area}", lambda: next(iter(options), None))
        ids = tuple(unit.id for unit in units)
        tap.emit(FellBack(units=ids, to=refuge) if refuge else CutOff(units=ids))


class CutOffRuled(Event):
    tag = "cut_off_ruled"
    area: str
    to: str | None

    def tell(self, state: State) -> Iterator[Line]:
        fate = f"escape to {state.area_name(self.to)}" if self.to else "are lost"
        yield private(f"The defenders cut off at {state.area_name(self.area)} {fate}.")


class RuleOnCutOff(Command):
    """Beaten defenders had no neighbouring area to fall back to. Say what becomes of them."""

    tag = "rule_on_cut_off"
    label = "Rule on cut-off defenders"
    stations = UMPIRES
    topic = "The storm"

    area: Annotated[Id, Pick("cut_off"), Field(title="Cut off at")]
    fate: Literal["escape", "lost"]
    to: Annotated[AreaId | None, Field(title="If they escape, to")] = None

    @model_validator(mode="after")
    def _an_escape_goes_somewhere(self) -> Self:
        if self.fate == "escape" and self.to is None:
            raise ValueError("Say where they escape to")
        return self

    def decide(self, tap: Tap) -> None:
        units = tuple(unit.id for unit in cut_off(tap.state).get(self.area, ()))
        if not units:
            raise Refusal(f"Nobody is cut off at {tap.state.area_name(self.area)}.")
        to = self.to if self.fate == "escape" else None
        tap.emit(CutOffRuled(area=self.area, to=to))
        tap.emit(FellBack(units=units, to=to) if to else UnitsLost(units=units))
