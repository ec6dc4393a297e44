"""What a game supplies as its bots, and the loop that runs each when it is due."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic

from app.bots.seats import Bot, ConsoleProtocol, Seat
from umpire.engine.stations import Station
from umpire.engine.tap import S

MIN_DELAY_S = 0.5
"""Between two steps of a bot, so that none can keep the clock from moving."""


@dataclass(frozen=True)
class Bots(Generic[S]):
    bot_for: Callable[[Station], Bot | None]
    is_finished: Callable[[S], bool]
    summary: Callable[[S], Mapping[str, object]]
    """The `turns`, `fights` and `winner` of a finished game."""
    is_worth_joining: Callable[[S], bool]
    """Whether a demo should open at this point."""
    handbook: Callable[[S, Station], object] = lambda state, station: None
    """What a station knows of the pack without a screen, such as the prices."""
    highlight: str = "busy moment"
    """The name for a moment that is worth joining, as in “On to the next storm”."""
    fighting: Callable[[S], Collection[str]] | None = None
    """The stations that have a fight now, which the demo offers to visitors."""


class BotRunner:
    """Each station's bot, and when it next wants to act. Times are in seconds, from any start."""

    def __init__(self, console: ConsoleProtocol, bots: Bots[S], seed: int) -> None:
        self._console, self._seed = console, seed
        self._bot_for, self._handbook = bots.bot_for, bots.handbook
        self._rngs: dict[str, Random] = {}
        self._running: dict[str, Iterator[float]] = {}
        self._due: dict[str, float] = {}
        self._assign_bots()

    @property
    def next_due(self) -> float:
        return min(self._due.values())

    def act(self, time: float, taken: Collection[str] = ()) -> None:
        """Step each bot that is due. One whose station is `taken` by a person restarts later."""
        if self._console.stations is not self._stations:
            self._assign_bots()
        for key in taken:
            self._running.pop(key, None)
        for key, due in self._due.items():
            if due <= time and key not in taken:
                if key not in self._running:
                    self._running[key] = self._bots[key](self._seat(key))
                self._due[key] = time + max(next(self._running[key]), MIN_DELAY_S)

    def _assign_bots(self) -> None:
        """Stations come and go, as when the number of tables is changed in play."""
        self._stations = self._console.stations
        found = {key: self._bot_for(station) for key, station in self._stations.items()}
        self._bots = {key: bot for key, bot in found.items() if bot}
        self._due = {key: self._due.get(key, 0.0) for key in self._bots}
        for key in self._bots:
            self._rngs.setdefault(key, Random(f"{self._seed} {key}"))

    def _seat(self, key: str) -> Seat[object]:
        station = self._console.stations[key]
        handbook = self._handbook(self._console.state, station)
        return Seat(self._console, station, self._rngs[key], handbook)
