"""Moving units without a fight: about the map, on to it from the Vales, and into empty ground."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id, Pick
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import counted, listed
from umpire.urr.base import AreaId, Command, EngineId, Event, PlaceId, Tap, UnitId
from umpire.urr.combat import results
from umpire.urr.diplomacy import routes, whereabouts
from umpire.urr.forces import ground, obstacles, stacks, traits
from umpire.urr.siege import bombardment, engines
from umpire.urr.state import State, travels
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Engine
from umpire.urr.time import dating
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.announcements import Announce
from umpire.urr.umpiring.prompts import TurnNumber


class Moved(Event):
    tag = "moved"
    units: tuple[str, ...]
    engines: tuple[str, ...]
    to: str | None
    late: bool = False
    """It happened in an earlier turn, so this turn's reach counts from where it ends."""

    def apply(self, state: State) -> State:
        starts = {unit: state.units[unit].area for unit in self.units}
        starts |= {engine: state.engines[engine].area for engine in self.engines}
        set_out = state.set_out_from if self.late else {**starts, **state.set_out_from}
        movers = travels.party(self.units, self.engines)
        for unit in self.units:
            state = state.with_unit(unit, area=self.to, cut_off=False, placed_in=state.turn.number)
        for engine in self.engines:
            state = state.with_engine(engine, area=self.to)
        # A stay at the city keeps its day, for whoever marches on in the same week.
        moved = state.travels.off_the_road if self.to else state.travels.forgetting
        return replace(state, set_out_from=set_out, travels=moved(movers))

    def tell(self, state: State) -> Iterator[Line]:
        to = state.area_name(self.to)
        units = [state.units[unit] for unit in self.units]
        hauled = [state.engines[engine] for engine in self.engines]
        for team in dict.fromkeys([*(u.team for u in units), *(e.team for e in hauled)]):
            number = sum(unit.team == team for unit in units)
            what = [counted(number, "unit")] if number else []
            what += [engine.name for engine in hauled if engine.team == team]
            text = f"{state.team_name(team).does('move')} {listed(what)} to {to}."
            yield told(text, team)
        yield from stacks.covered_lines(state, self.units, "", f": to {to}")


def _arrivals(state: State, teams: Sequence[str]) -> int:
    """This turn's arrivals, so that a large force is noticed even if it comes a few at a time."""
    moved = (unit for unit in state.units.values() if unit.id in state.set_out_from)
    seen = (unit for unit in moved if unit.team in teams and not routes.came_by(state, unit))
    return sum(bool(unit.area and not state.set_out_from[unit.id]) for unit in seen)


def _offer_a_sighting(tap: Tap, before: State, units: Sequence[Unit], area: str) -> None:
    units = [unit for unit in units if not routes.came_by(before, unit)]
    state, teams = tap.state, list(dict.fromkeys(unit.team for unit in units if not unit.area))
    earlier = _arrivals(before, teams)
    arriving = sum(not unit.area and not ground.sets_out_from(before, unit) for unit in units)
    large = earlier < state.pack.combat.large_force <= earlier + arriving
    # Recorded, so that undoing an earlier arrival does not undo this move.
    if tap.choose("sighting", lambda: large):
        names = listed(state.team_name(team) for team in teams)
        news = f"Scouts have seen a large force of {names} near {state.area_name(area)}."
        way = prompts.sends("Announce the sighting", Announce(text=news))
        prompts.ask(tap, "Scouts have something to report", news, way)


class MoveUnits(dating.DatedCommand):
    """To an area, or off the map. With “take it”, they also take ground that nobody defends."""

    tag = "move_units"
    label = "Move units"
    topic = "The map"

    to: PlaceId
    take: Annotated[Flag, Field(title="Take it")] = False
    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()
    engines: Annotated[tuple[EngineId, ...], Field(max_length=100)] = ()

    def check_fields(self) -> None:
        if not self.units and (self.take or not self.engines):
            raise ValueError("Tick the units that move")

    def decide(self, tap: Tap) -> None:
        self.march(tap)

    def march(self, tap: Tap, leaving_at: str | None = None) -> None:
        """With `leaving_at`, they leave the map in that area, and not at its edge."""
        before, to = dating.then(tap), tap.state.place(self.to)
        before.check_not_over()
        units = stacks.living(before, self.units)
        hauled = [engines.intact(before, key) for key in dict.fromkeys(self.engines)]
        self._check_free(tap, units)
        traits.check_controlled(tap, (unit.id for unit in units))
        whereabouts.check_not_on_the_road(tap, travels.party(self.units, self.engines))
        pieces: list[Unit | Engine] = [*units, *hauled]
        goal = leaving_at or to
        self._check_ground(tap, [p for p in pieces if not leaving_at or p.area != goal], goal)
        moving = (piece for piece in pieces if piece.area != to)
        obstacles.check(tap, ((p.team, ground.stands_at(before, p)) for p in moving), goal)
        movers, hauls = tuple(unit.id for unit in units), tuple(engine.id for engine in hauled)
        tap.emit(Moved(units=movers, engines=hauls, to=to, late=bool(tap.for_turn)))
        for engine in (engine for engine in hauled if engine.area != to):
            if bombardment.has_fired(before, engine):
                sentence = f"{engine.name} has fired this week, so it cannot also move."
                tap.object(sentence, rule="hauled_after_firing", about=[engine.id])
            bombardment.HAULS.spend(tap, engine.id)
        if to:
            _offer_a_sighting(tap, before, units, to)
        if self.take:
            self._take(tap, units, to)

    def _check_free(self, tap: Tap, units: Sequence[Unit]) -> None:
        stacks.check_no_token_on(tap.state, (unit.id for unit in units))
        committed = stacks.stack_of(tap.state)
        if fought := [unit.id for unit in units if unit.id in committed]:
            names = stacks.unit_names(tap.state, fought)
            sentence = f"This turn’s move is already spent for {names}."
            tap.warn(sentence, "Map clean-up", rule="move_spent", about=fought)

    def _check_ground(self, tap: Tap, movers: Sequence[Unit | Engine], to: str | None) -> None:
        state, place = dating.then(tap), tap.state.area_name(to)
        if far := [mover for mover in movers if not ground.can_reach(state, mover, to)]:
            tap.warn(
                ground.out_of_reach(listed(mover.name for mover in far), place),
                "The map umpires allow it",
                rule="move_out_of_reach",
                about=[(mover.id, to) for mover in far],
            )
        if not all(ground.finds_way(state, mover.team, mover, to) for mover in movers):
            tap.warn(ground.no_way(place), "They found a way", rule="no_way_to_move", about=[to])
        if to and not self.take and any(ground.is_barred(state, m.team, to) for m in movers):
            holder = str(state.ground[to].holder)
            sentence = f"{place} is held by {state.team_name(holder)}, so going in is an attack."
            tap.warn(sentence, "They are let in", rule="move_is_an_attack", about=[(to, holder)])

    def _take(self, tap: Tap, units: Sequence[Unit], area: str | None) -> None:
        state, place, team = dating.then(tap), tap.state.area_name(area), units[0].team
        if area is None or ground.allied(state, team, state.ground[area].holder):
            raise Refusal(f"There is nothing to take in {place}. Just move there.")
        if not all(ground.allied(state, team, unit.team) for unit in units):
            raise Refusal("Only allies take ground together. Move each side by itself.")
        if area in stacks.attacked_areas(state) or stacks.at(state, area, "defence"):
            raise Refusal(f"Tokens lie on {place}, and will settle who holds it.")
        there = (unit for unit in state.units.values() if unit.area == area and unit.steps)
        if state.turn.kind == "tactical" or state.pack.wall_at(area):
            sentence = f"{place} is taken only by laying a token on it, in a storm."
            tap.warn(sentence, "Nobody opposes them", rule="taken_by_token")
        elif any(not ground.allied(state, team, unit.team) for unit in there):
            sentence = f"{place} is not empty. If they will fight, lay tokens."
            tap.warn(sentence, "They give way", rule="area_not_empty")
        elif holder := state.ground[area].holder:
            sentence = f"{state.team_name(holder)} may want to defend {place}. If so, lay tokens."
            tap.warn(sentence, "They give way", rule="may_be_defended", about=[holder])
        results.occupy(tap, area, team)


class ForceExpected(Event):
    tag = "force_expected"
    team: str
    area: str
    turn: int

    def tell(self, state: State) -> Iterator[Line]:
        team, area = state.team_name(self.team), state.area_name(self.area)
        yield told(f"{team} will march on to {area} in turn {self.turn}.", self.team)


class ExpectForce(Command):
    """A party says that it will come in from the Vales. The umpires are reminded in that turn."""

    tag = "expect_force"
    label = "A force is on its way"
    topic = "The map"

    to: AreaId
    turn: Annotated[TurnNumber, Field(title="Arriving in")]
    units: Annotated[
        tuple[Annotated[Id, Pick("units_away")], ...], Field(min_length=1, max_length=100)
    ]

    def decide(self, tap: Tap) -> None:
        state, units = tap.state, stacks.living(tap.state, self.units)
        prompts.check_to_come(state, self.turn)
        if present := [unit.id for unit in units if unit.area]:
            raise Refusal(f"{state.unit_name(present[0])} is already on the map.")
        team = units[0].team
        if any(unit.team != team for unit in units):
            raise Refusal("Give notice for one team at a time.")
        tap.emit(ForceExpected(team=team, area=self.to, turn=self.turn))
        prompts.ask(
            tap,
            f"{state.team_name(team).does('arrive')} in turn {self.turn}",
            f"{counted(len(units), 'unit')}, making for {state.area_name(self.to)}.",
            prompts.sends("They arrive", MoveUnits(to=self.to, units=self.units)),
            prompts.form("Somewhere else", MoveUnits, team=team),
            turn=self.turn,
        )
