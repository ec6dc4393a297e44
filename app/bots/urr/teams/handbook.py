"""What a player has read before the day: the public rules, and the team's own sheet."""

from dataclasses import dataclass
from typing import Self

from umpire.engine.stations import Station
from umpire.urr.forces import ground
from umpire.urr.pack.diplomacy import Meetings, Vales
from umpire.urr.pack.fighting import Combat
from umpire.urr.pack.forces import Team
from umpire.urr.pack.supplies import Food, Hiring
from umpire.urr.pack.terms import Allegiance
from umpire.urr.siege import projects
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class Handbook:
    combat: Combat
    food: Food
    hiring: Hiring
    vales: Vales
    meetings: Meetings
    storm_phase: str
    buildable: tuple[str, ...]
    city: str
    leaders: dict[Allegiance, str]
    roles: dict[str, tuple[str, ...]]
    """By team, the roles that are not spares."""
    own: Team | None

    @classmethod
    def of(cls, state: State, station: Station) -> Self:
        pack = state.pack
        engines = pack.siege.engines
        return cls(
            combat=pack.combat,
            food=pack.food,
            hiring=pack.hiring,
            vales=pack.vales,
            meetings=pack.meetings,
            storm_phase=pack.turns.storm_phase,
            buildable=tuple(
                key
                for key, kind in engines.items()
                if kind.most is None and not projects.takes_magic(state, key)
            ),
            city=pack.panic.besieged_team,
            leaders={"prince": ground.leader(state, "prince"), "urr": ground.leader(state, "urr")},
            roles={
                team: tuple(
                    k for k, role in pack.roles.items() if role.team == team and not role.spare
                )
                for team in pack.teams
            },
            own=pack.teams.get(station.team or ""),
        )
