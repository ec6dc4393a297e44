"""What a bot has: one station's view, its commands, and a random generator of its own."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from umpire.engine.refusals import Forbidden, Malformed, Refusal
from umpire.engine.stations import Station

V = TypeVar("V")


class ConsoleProtocol(Protocol):
    """The part of the console that bots use, which is no more than a screen can."""

    @property
    def stations(self) -> Mapping[str, Station]: ...
    @property
    def state(self) -> Any:
        """Only for making each seat's handbook."""

    def view(self, station: Station) -> Any: ...
    def submit(self, station: Station, request: Mapping[str, Any]) -> int: ...


class Seat(Generic[V]):
    def __init__(
        self, console: ConsoleProtocol, station: Station, rng: Random, handbook: Any = None
    ) -> None:
        self.station = station
        self.rng = rng
        self.handbook = handbook
        """The rules as this station's players were given them before the day."""
        self._console = console
        self._ids = (f"bot-{station.id}-{rng.getrandbits(32):x}-{n}" for n in count())

    @property
    def view(self) -> V:
        """As it stands now."""
        view: V = self._console.view(self.station)
        return view

    def tap(self, tag: str, /, **fields: object) -> bool:
        """Send a command from this station. Returns whether the rules accept it."""
        return self.ask(self.station.id, tag, **fields)

    def ask(self, umpire: str, tag: str, /, **fields: object) -> bool:
        """Have that station enter it, as a player does who walks over to an umpire."""
        request = {"id": next(self._ids), "type": tag, **fields}
        try:
            self._console.submit(self._console.stations[umpire], request)
        except (Forbidden, Malformed):
            raise  # These mean a bug in the bot.
        except Refusal:
            return False
        return True


Bot = Callable[[Seat[Any]], Iterator[float]]
"""It yields the seconds until it wants to act again. It can be started at any point of a game."""
