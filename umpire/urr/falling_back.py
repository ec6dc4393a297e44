"""Where the losers go."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.fields import Id, Pick
from umpire.lines import Line, private
from umpire.refusals import Refusal
from umpire.stations import UMPIRES
from umpire.urr import ground, stacks
from umpire.urr.base import Command, Event, PlaceId, Tap
from umpire.urr.pieces import SIDES, Unit
from umpire.urr.state import State
from umpire.words import counted, listed


def refuges(state: State, area: str, team: str | None) -> list[str]:
    """The neighbouring areas of a team's side, the deepest in the city first."""
    neighbours = reversed(state.pack.borders[area])
    return [other for other in neighbours if ground.allied(state, team, state.ground[other].holder)]


def cut_off(state: State) -> dict[str, list[Unit]]:
    """By area, the beaten defenders who had nowhere to go."""
    stranded: dict[str, list[Unit]] = {}
    for unit in state.units.values():
        if unit.cut_off and unit.area and unit.steps:
            stranded.setdefault(unit.area, []).append(unit)
    return stranded


def in_words(state: State, units: list[Unit]) -> str:
    numbers = Counter(unit.team for unit in units).items()
    return listed(f"{counted(n, 'unit')} of {state.team_name(team)}" for team, n in numbers)


class UnitsEvent(Event):
    units: tuple[str, ...]

    def lines(self, state: State, what: str) -> Iterator[Line]:
        """Covered, since these units may have come from a stack that was never opened."""
        return stacks.covered_lines(state, self.units, "", f": {what}")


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


def attackers_fall_back(tap: Tap, area: str) -> None:
    """Each to where he came from."""
    units = [unit for unit in stacks.units_at(tap.state, area, "attack") if unit.steps]
    for origin in dict.fromkeys(unit.came_from for unit in units):
        together = tuple(unit.id for unit in units if unit.came_from == origin)
        tap.emit(FellBack(units=together, to=origin))


def defenders_fall_back(tap: Tap, area: str, attacker: str, chosen: str | None = None) -> None:
    """To a neighbouring area of their side: the one chosen, or else the likeliest."""
    state = tap.state
    defender = stacks.team_at(state, area, "defence")
    if chosen and chosen not in refuges(state, area, defender):
        name = state.area_name(chosen)
        tap.warn(f"{name} is not a neighbouring area of the defender’s side.", "They slip away")
    for team, units in _driven_out(state, area, attacker).items():
        likeliest = partial(next, iter(refuges(state, area, team)), None)
        refuge = (team == defender and chosen) or tap.choose(f"refuge:{area}:{team}", likeliest)
        tap.emit(FellBack(units=tuple(units), to=refuge) if refuge else CutOff(units=tuple(units)))


def _driven_out(state: State, area: str, attacker: str) -> dict[str, list[str]]:
    """The defenders, and any other foes of the attacker who stood by, by the team they follow."""
    defender = stacks.team_at(state, area, "defence")
    attackers, defenders = (stacks.units_at(state, area, side) for side in SIDES)
    groups: dict[str, list[str]] = {}
    for unit in state.units.values():
        if unit.area != area or not unit.steps or unit in attackers:
            continue
        if defender and (unit in defenders or ground.allied(state, unit.team, defender)):
            groups.setdefault(defender, []).append(unit.id)
        elif not ground.allied(state, unit.team, attacker):
            groups.setdefault(unit.team, []).append(unit.id)
    return groups


class CutOffRuled(Event):
    tag = "cut_off_ruled"
    area: str
    lost: bool
    to: str | None

    def tell(self, state: State) -> Iterator[Line]:
        fate = "are lost" if self.lost else f"escape to {state.area_name(self.to)}"
        who = in_words(state, cut_off(state)[self.area])
        yield private(f"The defenders cut off at {state.area_name(self.area)} {fate}: {who}.")


class RuleOnCutOff(Command):
    """Beaten defenders had no neighbouring area to fall back to. Say what becomes of them."""

    tag = "rule_on_cut_off"
    label = "Rule on cut-off defenders"
    stations = UMPIRES
    topic = "The map"

    area: Annotated[Id, Pick("cut_off"), Field(title="Cut off at")]
    fate: Literal["escape", "lost"]
    to: Annotated[PlaceId | None, Field(title="If they escape, to")] = None

    @model_validator(mode="after")
    def _an_escape_goes_somewhere(self) -> Self:
        if self.fate == "escape" and self.to is None:
            raise ValueError("Say where they escape to")
        return self

    def decide(self, tap: Tap) -> None:
        units = tuple(unit.id for unit in cut_off(tap.state).get(self.area, ()))
        if not units:
            raise Refusal(f"Nobody is cut off at {tap.state.area_name(self.area)}.")
        lost = self.fate == "lost"
        to = None if lost else tap.state.place(str(self.to))
        tap.emit(CutOffRuled(area=self.area, lost=lost, to=to))
        tap.emit(UnitsLost(units=units) if lost else FellBack(units=units, to=to))
