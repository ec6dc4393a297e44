"""A cast list’s rows, and the teams and roles that a game lets such a list name."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Generic
from unicodedata import category

from pydantic import Field

from umpire.engine.fields import MAX_NAME, Flag, Id, Model, Name
from umpire.engine.tap import Command, S
from umpire.text.words import as_seen, plain

UMPIRES_TEAM = "umpires"
"""The team of those who run the game."""
MAX_PLAYERS = 2_000

_NOT_A_NAME = re.compile(r"[\W\d_]*|tb[acd]|n/a|#.*[!?]|#n/a")
_GARBLED = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\N{REPLACEMENT CHARACTER}]|Ã[\xa1-\xbf]")
_IF_GIVEN = Field(exclude_if=lambda value: not value)


def name_key(name: str) -> str:
    """A name without its capitals, accents, spaces or invisible marks, for matching."""
    return " ".join("".join(each for each in plain(name) if category(each) != "Cf").split())


def fault_of(name: str) -> str | None:
    """Why this cannot be a player's name. Walk-ins are checked too, so an exported cast loads."""
    if _NOT_A_NAME.fullmatch(as_seen(name)):
        return "The player has no name. Give one with letters in it."
    if len(name) > MAX_NAME:
        return f"The player’s name is longer than {MAX_NAME} characters."
    if _GARBLED.search(" ".join(name.split())):
        return "The player’s name has garbled characters. Type it again."
    return None


class Listing(Model):
    """A row of the organisers' list. A player with no team can be put in any."""

    player: Name
    team: Id | None = None
    role: Id | None = None
    wishes: Annotated[tuple[Id, ...], Field(max_length=24), _IF_GIVEN] = ()
    """The teams that they would like, the best first."""
    friends: Annotated[tuple[Name, ...], Field(max_length=10), _IF_GIVEN] = ()
    """Others on the list with whom they would like to be."""
    would_lead: Annotated[Flag, _IF_GIVEN] = False
    """Whether they would like a key role."""
    pronouns: Annotated[Name | None, _IF_GIVEN] = None
    """For their badge."""
    no_photos: Annotated[Flag, _IF_GIVEN] = False
    """Whether their badge asks people not to photograph them."""


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    team: str
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CastOptions:
    """The teams and roles that a list can name, by id."""

    teams: Mapping[str, tuple[str, ...]]
    """Each team's own name, and then whatever else people call it."""
    roles: Mapping[str, Part]
    players: Mapping[str, Listing] = field(default_factory=dict)
    """The last row of each player who is already in the cast, by `name_key`."""
    played_by: Mapping[str, str] = field(default_factory=dict)
    """By role, the name of its player."""
    headcounts: Mapping[str | None, int] = field(default_factory=dict)
    """By team, how many are in it now, whatever their rows say."""


@dataclass(frozen=True, slots=True)
class CastList:
    listings: Sequence[Listing]
    has_roles: bool
    """Whether the list has a column of roles. Without one, nobody loses a role."""
    notes: Sequence[str]
    """How the file was read. They quote its headings, and none of its other cells."""


@dataclass(frozen=True)
class Casting(Generic[S]):
    options: Callable[[S], CastOptions]
    load: Callable[[CastList], Command[S]]
    table: Callable[[S], Iterable[Sequence[str]]]
    """The cast as it stands, header first, for a spreadsheet."""
