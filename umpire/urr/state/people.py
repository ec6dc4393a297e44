"""The parts of the state that are people: players, characters and their duels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from umpire.engine.cast import Listing
from umpire.engine.fields import Model
from umpire.mechanics.assignment import Pin
from umpire.mechanics.sums import Source
from umpire.urr.pack.terms import Power

Cause = Literal["duel", "raid", "riot", "ruling"]
Duellist = Literal["a", "b"]
DuelSwitch = Literal[
    "magic", "loathsome", "thinks_great", "great", "will_not_start", "will_finish", "guard"
]


@dataclass(frozen=True, slots=True)
class Death:
    at: float
    turn: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Succession:
    """How a role came into play by a recast."""

    dead: str
    turn: int


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    team: str | None = None
    role: str | None = None
    present: bool = False
    listed: Listing | None = None
    """Their row of the last list that was loaded. A walk-in has none."""
    past: tuple[str, ...] = ()
    given: tuple[str | None, str | None] | None = None
    """If their seat is only proposed, the team and role that the list or the organiser gave."""
    pinned: Pin | None = None
    died_in: str | None = None
    """Once they are recast, the team of their first character to die."""


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    team: str
    powers: tuple[Power, ...]
    status: Literal["playing", "spare", "dead", "replaced"]
    """`dead` while its player waits for a recast, and `replaced` once they have a new role."""
    injured: bool = False
    captor: str | None = None
    out_until: int = 0
    """The last turn that they sit out."""
    death: Death | None = None
    succession: Succession | None = None

    @property
    def seems_in_play(self) -> bool:
        """As other teams see it: they learn of a death only when its player is recast."""
        return self.status in ("playing", "dead")


class DuelRoll(Model):
    stage: Literal["test", "fight"]
    source: Source
    dice: dict[Duellist, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Duel:
    id: str
    station: str
    characters: Mapping[Duellist, str]
    switches: Mapping[Duellist, tuple[DuelSwitch, ...]]
    stage: Literal["test", "fight", "verdict", "over"] = "test"
    rolls: tuple[DuelRoll, ...] = ()
    loser: Duellist | None = None
    outcome: str | None = None
