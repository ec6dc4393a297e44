"""The gamemaster's laptop, the shared display, and a phone for each player."""

from umpire.engine.stations import Station, team_station
from umpire.rulers.state import State

CHIEF = "gamemaster"
GAMEMASTER = Station("game", "game", "Gamemaster", chief=CHIEF)
DISPLAY = Station("hall", "hall", "Display", chief=CHIEF)


def ruler_of(state: State, realm: str) -> Station:
    """A Realm's station. The gamemaster's Realms have no key, but their views are made alike."""
    name, handovers = state.realm_name(realm), state.handovers.get(realm, 0)
    return Station(team_station(realm), "team", name, team=realm, chief=CHIEF, handovers=handovers)


def stations(state: State) -> dict[str, Station]:
    rulers = (ruler_of(state, realm) for realm in state.players)
    return {station.id: station for station in (GAMEMASTER, DISPLAY, *rulers)}
