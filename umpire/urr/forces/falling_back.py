"""Where the losers go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.text.words import counted, listed
from umpire.urr.base import Command, Event, PlaceId, Tap
from umpire.urr.forces import ground, stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Unit


def refuges(state: State, area: str, team: str | None) -> list[str]:
    """The neighbouring areas of a team's side, the deepest in the city first."""
    neighbours = reversed(state.pack.borders[area])
    return [other for other in neighbours if ground.allied(state, team, state.ground[other].holder)]


def cut_off(state: State) -> dict[str, list[Unit]]:
    """By area, the beaten units that had nowhere to go."""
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
    at: str | None = None
    """Where they fought. None leaves them where they stand."""

    def apply(self, state: State) -> State:
        for unit in self.units:
            state = state.with_unit(unit, cut_off=True, area=self.at or state.units[unit].area)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        area = state.area_name(self.at or state.units[self.units[0]].area)
        return self.lines(state, f"cut off at {area}, with nowhere to fall back to")


class UnitsLost(UnitsEvent):
    tag = "units_lost"

    def apply(self, state: State) -> State:
        for unit in self.units:
            state = state.with_unit(unit, steps=0, cut_off=False)
        return state

    def tell(self, state: State) -> Iterator[Line]:
        return self.lines(state, "lost")


def attackers_fall_back(tap: Tap, area: str) -> None:
    _return_to_start(tap, area, [u for u in stacks.units_at(tap.state, area, "attack") if u.steps])
    _reroute_earlier_losers(tap, area)


def defenders_fall_back(tap: Tap, area: str, attacker: str, chosen: str | None = None) -> None:
    """To a neighbouring area of their side: the one chosen, or else the likeliest."""
    _reroute_earlier_losers(tap, area)
    state = tap.state
    defender = stacks.team_at(state, area, "defence")
    if chosen and chosen not in refuges(state, area, defender):
        name = state.area_name(chosen)
        sentence = f"{name} is not a neighbouring area of the defender’s side."
        tap.warn(sentence, "They slip away", rule="not_a_refuge", about=[chosen])
    for team, units in _driven_out(state, area, attacker).items():
        seek_refuge(tap, area, team, units, chosen if team == defender else None)


def seek_refuge(
    tap: Tap, area: str, team: str, units: Sequence[str], chosen: str | None = None
) -> None:
    likeliest = partial(next, iter(refuges(tap.state, area, team)), None)
    if refuge := chosen or tap.choose(f"refuge:{area}:{team}", likeliest):
        tap.emit(FellBack(units=tuple(units), to=refuge))
    else:
        _cut_off(tap, area, units)


def _return_to_start(tap: Tap, area: str, attackers: Sequence[Unit]) -> None:
    """Each goes back to where it came from, unless another side now holds that."""
    for origin in dict.fromkeys(unit.came_from for unit in attackers):
        together = [unit for unit in attackers if unit.came_from == origin]
        barred = [u.id for u in together if ground.is_barred(tap.state, u.team, origin)]
        if free := tuple(unit.id for unit in together if unit.id not in barred):
            tap.emit(FellBack(units=free, to=origin))
        if barred:
            _cut_off(tap, area, barred)


def _cut_off(tap: Tap, area: str, units: Sequence[str]) -> None:
    """Those that stay out of a fight's rounds are never caught: they break out."""
    breaking_out = [unit for unit in units if tap.state.table_trait(tap.state.units[unit])]
    for unit in breaking_out:
        nearest = partial(_nearest_ground, tap.state, area, tap.state.units[unit].team)
        tap.emit(FellBack(units=(unit,), to=tap.choose(f"way out:{area}:{unit}", nearest)))
    if caught := tuple(unit for unit in units if unit not in breaking_out):
        elsewhere = any(tap.state.units[unit].area != area for unit in caught)
        tap.emit(CutOff(units=caught, at=area if elsewhere else None))


def _nearest_ground(state: State, area: str, team: str) -> str | None:
    """The nearest other area of the team's side, or with none the Vales."""
    reached = [area]
    for here in reached:
        if ours := [other for other in refuges(state, here, team) if other != area]:
            return ours[0]
        reached += [other for other in state.pack.borders[here] if other not in reached]
    return None


def _reroute_earlier_losers(tap: Tap, area: str) -> None:
    """A turn's fights happen at once, so the order in which they end decides nothing.

    Whoever has fallen back into this area, which is now the enemy's, falls back afresh from their
    own fight.
    """
    for stack in tap.state.stacks.values():
        state = tap.state
        holds_its_area = ground.allied(state, stack.team, state.ground[stack.area].holder)
        if not stack.spent or stack.area == area or holds_its_area:
            continue
        units = (state.units[key] for key in stack.units or ())
        here = [u for u in units if u.steps and u.area == area and u not in _engaged(state, area)]
        if caught := [unit for unit in here if ground.is_barred(state, unit.team, area)]:
            if stack.side == "attack":
                _cut_off(tap, stack.area, [unit.id for unit in caught])
            else:
                seek_refuge(tap, stack.area, stack.team, [unit.id for unit in caught])


def _engaged(state: State, area: str) -> list[Unit]:
    return [unit for side in SIDES for unit in stacks.units_at(state, area, side)]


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
        yield private(f"The units cut off at {state.area_name(self.area)} {fate}: {who}.")


class RuleOnCutOff(Command):
    """Beaten units had nowhere to fall back to. Say what becomes of them."""

    tag = "rule_on_cut_off"
    label = "Rule on cut-off units"
    topic = "The map"

    area: Annotated[Id, Pick("cut_off"), Field(title="Cut off at")]
    fate: Literal["escape", "lost"]
    to: Annotated[PlaceId | None, Field(title="If they escape, to")] = None

    def check_fields(self) -> None:
        if self.fate == "escape" and self.to is None:
            raise ValueError("Say where they escape to")

    def decide(self, tap: Tap) -> None:
        units = tuple(unit.id for unit in cut_off(tap.state).get(self.area, ()))
        if not units:
            raise Refusal(f"Nobody is cut off at {tap.state.area_name(self.area)}.")
        lost = self.fate == "lost"
        to = None if lost else tap.state.place(str(self.to))
        tap.emit(CutOffRuled(area=self.area, lost=lost, to=to))
        tap.emit(UnitsLost(units=units) if lost else FellBack(units=units, to=to))
