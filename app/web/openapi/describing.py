"""What a route says of itself, where FastAPI cannot tell: most read and write their own JSON."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeVar

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])


class OfTheGame(Enum):
    """A body whose shape depends on which game is played."""

    COMMAND = auto()
    STATE = auto()
    QUESTION = auto()
    ODDS = auto()


Body = type | Mapping[str, object] | OfTheGame | str
"""A model, an object's fields with their types, or the media type of what is not JSON."""
Caller = Literal["anybody", "station", "umpires", "game"]


@dataclass(frozen=True, slots=True)
class Description:
    caller: Caller
    takes: Body | None = None
    gives: Body | None = None
    """None for a redirection."""


DESCRIPTIONS: dict[Callable[..., object], Description] = {}


def described(
    caller: Caller, *, takes: Body | None = None, gives: Body | None = None
) -> Callable[[Endpoint], Endpoint]:
    """The first line of the route's docstring is its summary."""

    def note(endpoint: Endpoint) -> Endpoint:
        DESCRIPTIONS[endpoint] = Description(caller, takes, gives)
        return endpoint

    return note
