"""Who is at a screen, which decides what they see and what they may do."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

Role = Literal["game", "umpire", "table", "team", "player", "door", "hall", "console"]

GAME_UMPIRE: frozenset[Role] = frozenset({"game"})
UMPIRES: frozenset[Role] = GAME_UMPIRE | {"umpire"}
TABLES: frozenset[Role] = UMPIRES | {"table"}
TEAMS: frozenset[Role] = UMPIRES | {"team"}
CONSOLE_ONLY: frozenset[Role] = frozenset({"console"})

ANY_PLAYER = "player-"
"""The prefix of every player's station id."""


@dataclass(frozen=True, slots=True)
class Station:
    id: str
    role: Role
    name: str
    team: str | None = None
    table: int | None = None
    player: str | None = None
    """The id of the person whose page it is. Its `team` is theirs, and changes with a recast."""
    character: str | None = None
    """The id of that person's role."""
    chief: str = "game umpire"
    """The game's word for whoever runs it, such as “game umpire”."""
    handovers: int = 0
    """How often it has changed hands in play. When this changes, so does its key."""

    @property
    def sees_all(self) -> bool:
        return self.role in UMPIRES

    @property
    def only_reads(self) -> bool:
        """Acting for a team takes the team's own key."""
        return self.role == "player"

    @property
    def reads_as(self) -> "Station":
        """Whose view and log it shares. A player has their team's, or with none, the public's."""
        return _reader(self.team) if self.player else self

    def knows_team(self, team: str) -> bool:
        return self.sees_all or self.team == team

    def knows_table(self, table: int) -> bool:
        return self.sees_all or self.table == table


GAME = Station("game", "game", "Game umpire")
UMPIRE = Station("umpire", "umpire", "Umpire")
HALL = Station("hall", "hall", "Hall")
DOOR = Station("door", "door", "Door")
CONSOLE = Station("console", "console", "The console")
"""The author of what happens by itself. It has no key and no screen."""


@cache
def _reader(team: str | None) -> Station:
    return Station(team_station(team) if team else ANY_PLAYER, "player", "A player", team=team)


def handed_over(before: Mapping[str, Station], after: Mapping[str, Station]) -> set[str]:
    """The stations that are gone or have changed hands, whose old keys must stop working."""
    return {
        key
        for key, was in before.items()
        if key not in after or after[key].handovers != was.handovers
    }


def team_station(team: str) -> str:
    return f"team-{team}"


def player_station(player: str) -> str:
    return f"{ANY_PLAYER}{player}"


def table_station(table: int) -> str:
    return f"table-{table}"
