"""What a game tells the reader of cast lists, and what it is given in return."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from umpire.fields import Id, Model, Name
from umpire.tap import Command, S
from umpire.words import plain

UMPIRES_TEAM = "umpires"
"""The team of those who run the game."""
MAX_PLAYERS = 2_000


def name_key(name: str) -> str:
    """The same for one name, whatever its capitals, accents or spaces."""
    return " ".join(plain(name).split())


class Listing(Model):
    """A row of the organisers' list. A player with no team can be put in any."""

    player: Name
    team: Id | None
    role: Id | None = None


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    team: str
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Company:
    """The teams and roles that a list can name, by id."""

    teams: Mapping[str, tuple[str, ...]]
    """Its own name, and then whatever else people call it."""
    roles: Mapping[str, Part]


@dataclass(frozen=True)
class Casting(Generic[S]):
    company: Callable[[S], Company]
    load: Callable[[Sequence[Listing]], Command[S]]
    table: Callable[[S], Iterable[Sequence[str]]]
    """The cast as it stands, header first, for a spreadsheet."""
