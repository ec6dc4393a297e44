"""What a player has read before the day: the public rules, and the team's own sheet."""

from umpire.engine.stations import Station
from umpire.urr.forces import ground
from umpire.urr.pack.terms import Allegiance
from umpire.urr.siege import projects
from umpire.urr.state import State

OTHER: dict[Allegiance, Allegiance] = {"prince": "urr", "urr": "prince"}


class Handbook:
    def __init__(self, state: State, station: Station) -> None:
        pack = state.pack
        self.combat, self.food, self.hiring = pack.combat, pack.food, pack.hiring
        self.vales, self.meetings = pack.vales, pack.meetings
        unlimited = (key for key, kind in pack.siege.engines.items() if kind.most is None)
        self.buildable = [key for key in unlimited if not projects.takes_magic(state, key)]
        self.city = pack.panic.besieged_team
        self.leaders = {side: ground.leader(state, side) for side in OTHER}
        self.roles = {
            team: [key for key, role in pack.roles.items() if role.team == team and not role.spare]
            for team in pack.teams
        }
        """By team, the roles that are not spares."""
        self.own = pack.teams.get(station.team or "")
