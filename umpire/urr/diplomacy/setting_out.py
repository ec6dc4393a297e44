"""An army or an envoy sets out across the Vales."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from umpire.engine.fields import Flag, Id, Pick
from umpire.engine.immutable import find
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.mechanics.regions import Progress, Route
from umpire.urr.base import CharacterId, EngineId, Event, Tap, UnitId
from umpire.urr.diplomacy import journeys, routes, travel_times, whereabouts
from umpire.urr.forces import stacks, traits
from umpire.urr.magic import conditions
from umpire.urr.pack.terms import VALES
from umpire.urr.people import characters
from umpire.urr.siege import engines
from umpire.urr.state import State
from umpire.urr.state.people import Character
from umpire.urr.state.travels import Journey, Kind, Traveller, only, party
from umpire.urr.time import dating

RegionId = Annotated[Id, Pick("regions")]
CharacterIds = Annotated[tuple[CharacterId, ...], Field(max_length=20)]


class JourneyBegan(Event):
    tag = "journey_began"
    journey: Journey

    def apply(self, state: State) -> State:
        travels = state.travels.off_the_road(self.journey.travellers)
        return replace(state, travels=travels.with_journey(self.journey))

    def tell(self, state: State) -> Iterator[Line]:
        journey, vales = self.journey, state.pack.vales
        who = whereabouts.in_words(state, journey.travellers)
        start, goal = vales.called(journey.progress.route.regions[0]), vales.called(journey.to)
        title, timing = journeys.title(state, journey), journeys.timing(state, journey)
        way = journeys.by_way_of(state, journey)
        text = f"{title} ({who}) sets out from {start} for {goal}{way}: {timing}."
        yield journeys.line(state, journey, text)
        units = only("unit", journey.travellers)
        yield from stacks.covered_lines(state, units, "On the road: ", "")


class SetOut(dating.DatedCommand):
    topic = "The Vales"
    kind: ClassVar[Kind]

    start: Annotated[RegionId | None, Field(title="From, if not where the console has them")] = None
    """Left out, it is where the first of the travellers is."""
    to: RegionId
    via: Annotated[RegionId | None, Field(title="By way of")] = None

    def send(self, tap: Tap, travellers: tuple[Traveller, ...]) -> None:
        state, vales = dating.then(tap), tap.state.pack.vales
        state.check_not_over()
        _team_of(state, travellers)
        start = self.start or whereabouts.likely_region(state, travellers[0])
        route = vales.atlas.shortest(start, self.to, [self.via] if self.via else [])
        for each in travellers:
            _check_ready(tap, each, start)
        if start == self.to:
            raise Refusal(f"They would start in {vales.called(start)}. Pick somewhere else to go.")
        _depart(tap, self.kind, travellers, route)


def _team_of(state: State, travellers: Sequence[Traveller]) -> str:
    team, *others = {whereabouts.piece(state, each).team for each in travellers}
    if others:
        raise Refusal("A journey is one team’s. Send each team’s people by themselves.")
    return team


def _depart(
    tap: Tap,
    kind: Kind,
    travellers: tuple[Traveller, ...],
    way: Route,
    by_route: str | None = None,
    outward: bool = False,
) -> None:
    state = dating.then(tap)
    traits.check_controlled(tap, only("unit", travellers))
    # Whoever has travelled already this week has only the rest of it.
    rested = (stay.since for each, stay in state.travels.stays.items() if each in travellers)
    journey = Journey(
        id=tap.new_id,
        team=_team_of(state, travellers),
        kind=kind,
        travellers=travellers,
        progress=Progress(route=way, speed=state.pack.vales.speeds[kind]),
        set_out=max([travel_times.today(state), *rested]),
        # Recorded, so that the journey is not tied to their earlier moves about the map.
        left=tap.choose("left", lambda: _by_area(state, travellers)),
        by_route=by_route,
        outward=outward,
    )
    on_the_map = [each for each in travellers if whereabouts.area_of(state, each)]
    leaving_at = routes.inner_end(state.pack, by_route) if by_route and outward else None
    journeys.move(tap, on_the_map, VALES, leaving_at)
    tap.emit(JourneyBegan(journey=journey))


def _able(
    state: State, units: Sequence[str], hauled: Sequence[str], people: Sequence[str]
) -> tuple[Traveller, ...]:
    return party(
        [unit.id for unit in stacks.living(state, units)],
        [engines.intact(state, key).id for key in hauled],
        [state.playing(key).id for key in people],
    )


def _check_ready(tap: Tap, traveller: Traveller, start: str) -> None:
    state, vales, found = tap.state, tap.state.pack.vales, whereabouts.piece(tap.state, traveller)
    if journey := whereabouts.on_the_road(state).get(traveller):
        raise Refusal(
            f"{found.name} is on the road to {vales.called(journey.to)}. "
            "That journey must first arrive, or be called off."
        )
    if isinstance(found, Character) and (why := characters.why_held_up(state, found)):
        tap.warn(f"{found.name} {why}.", "They are free to go", rule=why.rule, about=[found.id])
    if isinstance(found, Character) and (bar := conditions.why_barred(state, found, "travel")):
        tap.warn(bar, "They are free to go", rule=bar.rule, about=[found.id])
    if (known := whereabouts.known_region(state, traveller)) and known != start:
        _warn_elsewhere(tap, traveller, known, start)


def _warn_elsewhere(tap: Tap, traveller: Traveller, region: str, start: str) -> None:
    vales, found = tap.state.pack.vales, whereabouts.piece(tap.state, traveller)
    tap.warn(
        f"{found.name} is in {vales.called(region)}, and not in {vales.called(start)}.",
        "They have got there since",
        rule="starts_elsewhere",
        about=[(found.id, region, start)],
    )


def _by_area(state: State, travellers: Sequence[Traveller]) -> dict[str, tuple[Traveller, ...]]:
    areas = {each: area for each in travellers if (area := whereabouts.area_of(state, each))}
    return {area: tuple(each for each in areas if areas[each] == area) for area in areas.values()}


class SendArmy(SetOut):
    """Units and engines march to a region, with any characters who go along."""

    tag = "send_army"
    label = "Send an army"
    kind = "army"

    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()
    """They and the engines are all one team’s."""
    engines: Annotated[tuple[EngineId, ...], Field(max_length=100)] = ()
    characters: CharacterIds = ()

    def check_fields(self) -> None:
        if not self.units and not self.engines:
            raise ValueError("Tick the units that march")

    def decide(self, tap: Tap) -> None:
        self.send(tap, _able(tap.state, self.units, self.engines, self.characters))


class SendEnvoy(SetOut):
    """Characters ride to a region without troops, and so faster than an army."""

    tag = "send_envoy"
    label = "Send an envoy"
    kind = "envoy"

    characters: CharacterIds = ()
    """At least one."""

    def check_fields(self) -> None:
        if not self.characters:
            raise ValueError("Tick who goes")

    def decide(self, tap: Tap) -> None:
        self.send(tap, party(characters=[tap.state.playing(key).id for key in self.characters]))


class TakeRoute(dating.DatedCommand):
    """Troops or characters set out through a route. They arrive as any other journey does."""

    tag = "take_route"
    label = "Go through a route"

    route: Id
    """A key of `routes.toml`."""
    outward: Flag = False
    """From the city to the route’s region, instead of the other way."""
    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()
    engines: Annotated[tuple[EngineId, ...], Field(max_length=100)] = ()
    characters: CharacterIds = ()
    """With no units or engines, they go at an envoy’s speed."""

    def check_fields(self) -> None:
        if not (self.units or self.engines or self.characters):
            raise ValueError("Tick who goes")

    def decide(self, tap: Tap) -> None:
        state, vales = dating.then(tap), tap.state.pack.vales
        state.check_not_over()
        route = find(state.pack.routes, self.route, "route")
        travellers = _able(tap.state, self.units, self.engines, self.characters)
        routes.check_open(tap, self.route, _team_of(state, travellers))
        way = Route(
            regions=(route.region, vales.city_region), legs=(route.days * vales.army_speed,)
        )
        way = way.backwards() if self.outward else way
        for each in travellers:
            _check_ready(tap, each, way.regions[0])
            _check_at_home(tap, each, way.regions[0])
        kind: Kind = "army" if self.units or self.engines else "envoy"
        _depart(tap, kind, travellers, way, self.route, self.outward)


def _check_at_home(tap: Tap, traveller: Traveller, start: str) -> None:
    """Troops that have never marched are at home, which may be far from a route's mouth."""
    state = tap.state
    if traveller[0] == "character" or whereabouts.known_region(state, traveller):
        return
    if (home := whereabouts.likely_region(state, traveller)) != start:
        _warn_elsewhere(tap, traveller, home, start)
