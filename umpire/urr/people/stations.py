"""Each player's own station, which follows them from team to team."""

from collections.abc import Mapping
from functools import lru_cache

from umpire.engine.cast import MAX_PLAYERS, UMPIRES_TEAM
from umpire.engine.stations import Station, player_station
from umpire.urr.state import State


@lru_cache(maxsize=2 * MAX_PLAYERS)  # Every check-in asks for all of them again.
def _station(player: str, name: str, team: str | None, role: str | None) -> Station:
    return Station(player_station(player), "player", name, team, player=player, character=role)


def player_stations(state: State) -> Mapping[str, Station]:
    """Only a role opens a team's pages: whoever waits for one may yet be sent to the other side."""
    stations = (
        _station(player.id, player.name, player.team if player.role else None, player.role)
        for player in state.players.values()
        if player.team != UMPIRES_TEAM
    )
    return {station.id: station for station in stations}
