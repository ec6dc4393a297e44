"""Declaring a route: who may call it, and its bodies, since most read and write their own JSON."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeVar

from fastapi import APIRouter, Depends

from app.web.dependencies import game_umpire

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
    takes: Body | None
    gives: Body | None
    """None for a redirection."""


DESCRIPTIONS: dict[Callable[..., object], Description] = {}


class Router(APIRouter):
    def on(
        self, route: str, caller: Caller, *, takes: Body | None = None, gives: Body | None = None
    ) -> Callable[[Endpoint], Endpoint]:
        """Declare a route such as `GET /healthz`. The first line of its docstring is its summary.

        A route for `game` is guarded here. The others ask for their station themselves.
        """
        method, path = route.split()
        guards = [Depends(game_umpire)] if caller == "game" else []

        def add(endpoint: Endpoint) -> Endpoint:
            DESCRIPTIONS[endpoint] = Description(caller, takes, gives)
            self.add_api_route(path, endpoint, methods=[method], dependencies=guards)
            return endpoint

        return add
