"""Who is expected, and where to send them: all that the Door knows of the cast."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from umpire.engine.cast import UMPIRES_TEAM, name_key
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class Arrival:
    id: str
    name: str
    present: bool
    team: str | None
    waits_for: Literal["role", "orders"] | None
    """Why they must see the game umpire first. An umpire waits for orders."""


def arrivals(state: State) -> Iterator[Arrival]:
    """Everybody is shown as before any death, since a recast would tell of it."""
    for player in sorted(state.players.values(), key=lambda player: name_key(player.name)):
        arrival, team = partial(Arrival, player.id, player.name, player.present), player.team
        if player.died_in or player.role:
            yield arrival(player.died_in or team, None)
        else:
            yield arrival(None, "orders") if team == UMPIRES_TEAM else arrival(team, "role")
