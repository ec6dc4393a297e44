"""The Vales, which the umpires plan journeys on, and the journeys, each its own team's secret."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.mechanics.regions import Atlas, Border, Progress, Route
from umpire.packs.pictures import PictureView, Pin, picture_view
from umpire.urr.diplomacy import journeys, routes, travel_times, whereabouts
from umpire.urr.pack.diplomacy import Place, Terrain
from umpire.urr.state import State
from umpire.urr.state.travels import Kind, Sort, party

DETOURS_OFFERED = 2


@dataclass(frozen=True, slots=True)
class RegionView:
    id: str
    name: str
    called: str
    """Its name inside a sentence."""
    at: Place
    terrain: Terrain
    home_of: tuple[str, ...]
    pin: Pin | None


@dataclass(frozen=True, slots=True)
class TravellerView:
    sort: Sort
    id: str
    name: str
    team: str
    region: str
    known: bool
    """Whether the console knows that they are there, or only supposes so."""


@dataclass(frozen=True, slots=True)
class Timing:
    days: int
    week: int
    soon: bool
    """Whether that is in this week's strategic turn."""


@dataclass(frozen=True, slots=True)
class Trip:
    route: Route
    via: str | None
    timings: dict[Kind, Timing]


@dataclass(frozen=True, slots=True)
class ValesView:
    city_region: str
    regions: dict[str, RegionView]
    roads: tuple[Border, ...]
    rivers: tuple[tuple[Place, ...], ...]
    speeds: dict[Kind, int]
    days_a_week: int
    today: int
    horizon: int
    travellers: tuple[TravellerView, ...]
    """All who could set out."""
    picture: PictureView | None

    def trips(self, start: str, end: str) -> list[Trip]:
        """For one who leaves now: the shortest way, and the best few by way of another region."""
        atlas = Atlas.of(self.regions, self.roads)
        ways: dict[Route, str | None] = {atlas.shortest(start, end): None}
        for via in self.regions:
            route = atlas.shortest(start, end, [via])
            if len(set(route.regions)) == len(route.regions):
                ways.setdefault(route, via)
        best = sorted(ways, key=lambda route: route.length)[: 1 + DETOURS_OFFERED]
        return [
            Trip(route, ways[route], {kind: self._timing(route, kind) for kind in self.speeds})
            for route in best
        ]

    def _timing(self, route: Route, kind: Kind) -> Timing:
        days = Progress(route=route, speed=self.speeds[kind]).time_left
        arrives = self.today + days
        week = travel_times.week_of(arrives, self.days_a_week)
        return Timing(days, week, soon=arrives <= self.horizon)


@dataclass(frozen=True, slots=True)
class JourneyView:
    id: str
    team: str
    kind: Kind
    title: str
    who: str
    to: str
    ahead: tuple[str, ...]
    """The regions of its route, from the last that it has left."""
    share: float
    """How far it is along the road between the first two of them."""
    week: int
    due: bool
    field: str | None
    turned_back: bool
    why_not_turn_back: str | None
    by_route: str | None
    """The route that they pass through, by its name inside a sentence."""


def vales_view(state: State) -> ValesView:
    vales = state.pack.vales
    return ValesView(
        city_region=vales.city_region,
        regions={
            key: RegionView(key, r.name, vales.called(key), r.at, r.terrain, r.home_of, r.pin)
            for key, r in vales.regions.items()
        },
        roads=vales.roads,
        rivers=vales.rivers,
        speeds=vales.speeds,
        days_a_week=vales.days_a_week,
        today=travel_times.today(state),
        horizon=travel_times.horizon(state),
        travellers=tuple(_travellers(state)),
        picture=picture_view(state.pack.pictures, vales.map),
    )


def _travellers(state: State) -> Iterator[TravellerView]:
    gone = whereabouts.on_the_road(state)
    for each in party(state.units, state.engines, state.characters):
        found = whereabouts.piece(state, each)
        if whereabouts.can_travel(found) and each not in gone:
            region = whereabouts.likely_region(state, each)
            known = whereabouts.known_region(state, each) is not None
            yield TravellerView(each[0], found.id, found.name, found.team, region, known)


def journey_views(state: State, station: Station) -> Iterator[JourneyView]:
    for journey in whereabouts.under_way(state):
        if company := whereabouts.known_company(state, journey, station):
            progress = travel_times.so_far(state, journey)
            route, field = progress.route, journeys.field_ahead(state, journey)
            leg = min(progress.legs_done, len(route.legs) - 1)
            by = journey.by_route
            known = by and (journey.team == station.team or routes.is_known(state, station, by))
            yield JourneyView(
                id=journey.id,
                team=journey.team,
                kind=journey.kind,
                title=journeys.title(state, journey),
                who=whereabouts.in_words(state, company),
                to=state.pack.vales.called(journey.to),
                ahead=route.regions[leg:],
                share=progress.beyond / route.legs[leg] if progress.time_left else 1,
                week=journeys.arrival_week(state, journey),
                due=travel_times.is_due(state, journey),
                field=state.area_name(field) if field else None,
                turned_back=journey.turned_back,
                why_not_turn_back=journeys.why_not_turn_back(state, journey),
                by_route=routes.called(state.pack, by) if by and known else None,
            )
