"""What an amendment cannot take away from a game that is under way."""

from collections.abc import Iterator
from itertools import pairwise

from umpire.urr.pack import Pack
from umpire.urr.pack.diplomacy import Vales
from umpire.urr.setup.starting import starting_ground
from umpire.urr.state import State


def dropped(state: State, new: Pack) -> Iterator[str]:
    """What the game in play relies on, and the new pack lacks."""
    old = state.pack
    yield from (team.name for key, team in old.teams.items() if key not in new.teams)
    yield from (s.name for key, s in old.combat.switches.items() if key not in new.combat.switches)
    yield from (e.name for key, e in old.siege.engines.items() if key not in new.siege.engines)
    yield from (f"table {table}" for table in state.fights if table not in new.tables)
    yield from _dropped_from_the_vales(state, new.vales)
    for key, kind in old.unit_types.items():
        if key not in new.unit_types:
            yield kind.name
        elif new.unit_types[key].steps < kind.steps:
            yield f"steps from {kind.name}"
    old_ground, new_ground = starting_ground(old), starting_ground(new)
    for key, area in old.areas.items():
        if key not in new.areas:
            yield area.name
        elif new_ground[key].wall_steps != old_ground[key].wall_steps:
            yield f"the wall that {area.name} started with"


def _dropped_from_the_vales(state: State, new: Vales) -> Iterator[str]:
    old, travelled = state.pack.vales, state.travels.regions()
    yield from (old.called(key) for key in sorted(travelled - new.regions.keys()))
    routes = (journey.progress.route.regions for journey in state.travels.journeys.values())
    for one, other in dict.fromkeys(leg for route in routes for leg in pairwise(route)):
        if {one, other} <= new.regions.keys() and other not in new.atlas.neighbours[one]:
            yield f"the road from {old.called(one)} to {old.called(other)}"
    if travelled and (new.city_region, new.days_a_week) != (old.city_region, old.days_a_week):
        yield "the city or the length of week that journeys were planned by"
