"""What lies at each site, and the routes that a station knows of."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.urr.diplomacy import routes, whereabouts
from umpire.urr.economy import books
from umpire.urr.pack.goods import CROPS
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Engine


@dataclass(frozen=True, slots=True)
class RouteView:
    id: str
    name: str
    called: str
    """Its name inside a sentence."""
    text: str
    course: str
    """Where it runs and how long it takes, in words."""
    owner: str
    region: str
    area: str
    open_to: tuple[str, ...]
    """Besides its owner. Another team finds only itself here."""
    waiting: dict[str, str]
    """By team, the troops that have come through it and are still inside, in words."""


def at_sites(state: State) -> dict[str, list[str]]:
    """By landmark or area, in words. An area's own crops are in the market's `fields`."""
    found: dict[str, list[str]] = {}
    for good, sites in state.lying.items():
        for site, amount in sites.items():
            if amount and (good != CROPS or site in state.pack.landmarks):
                words = books.counted(state.pack, amount, "food" if good == CROPS else good)
                found.setdefault(site, []).append(words)
    return found


def route_views(state: State, station: Station) -> Iterator[RouteView]:
    pack = state.pack
    for key, route in pack.routes.items():
        if routes.is_known(state, station, key):
            seen = [t for t in pack.teams if station.knows_team(route.owner) or t == station.team]
            yield RouteView(
                id=key,
                name=route.name,
                called=routes.called(pack, key),
                text=route.text,
                course=routes.in_words(pack, key),
                owner=route.owner,
                region=route.region,
                area=routes.inner_end(pack, key),
                open_to=tuple(
                    t for t in seen if t != route.owner and routes.may_use(state, key, t)
                ),
                waiting=dict(_waiting(state, station, key)),
            )


def _waiting(state: State, station: Station, route: str) -> Iterator[tuple[str, str]]:
    pieces: list[Unit | Engine] = [*state.units.values(), *state.engines.values()]
    inside = [
        piece
        for piece in pieces
        if not piece.area and station.knows_team(piece.team) and whereabouts.can_travel(piece)
        if routes.came_by(state, piece) == route
    ]
    for team in dict.fromkeys(piece.team for piece in inside):
        yield (
            team,
            whereabouts.in_words(state, [routes.traveller(p) for p in inside if p.team == team]),
        )
