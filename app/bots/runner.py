"""A game's bots, and keeping their turns."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic

from app.bots.seats import Bot, Seat, Stage
from umpire.engine.stations import Station
from umpire.engine.tap import S

SHORTEST_S = 0.5
"""Of a bot's naps, so that none can keep the clock from moving."""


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
    """What is worth joining, as in “On to the next storm”."""
    fighting: Callable[[S], Collection[str]] | None = None
    """The stations that have a fight, in a game where people come to the demo for one."""


class BotRunner:
    """Each station's bot, and when it next wants to act. Times are in seconds, from any start."""

    def __init__(self, stage: Stage, bots: Bots[S], seed: int) -> None:
        self._stage, self._seed = stage, seed
        self._bot_for, self._handbook = bots.bot_for, bots.handbook
        self._chances: dict[str, Random] = {}
        self._playing: dict[str, Iterator[float]] = {}
        self._due: dict[str, float] = {}
        self._cast()

    @property
    def next_due(self) -> float:
        return min(self._due.values())

    def act(self, time: float, taken: Collection[str] = ()) -> None:
        """Those who are due. A bot whose station a person has taken starts afresh afterwards."""
        if self._stage.stations is not self._stations:
            self._cast()
        for key in taken:
            self._playing.pop(key, None)
        for key, due in self._due.items():
            if due <= time and key not in taken:
                if key not in self._playing:
                    self._playing[key] = self._bots[key](self._seat(key))
                self._due[key] = time + max(next(self._playing[key]), SHORTEST_S)

    def _cast(self) -> None:
        """Stations come and go, as when the number of tables is changed in play."""
        self._stations = self._stage.stations
        found = {key: self._bot_for(station) for key, station in self._stations.items()}
        self._bots = {key: bot for key, bot in found.items() if bot}
        self._due = {key: self._due.get(key, 0.0) for key in self._bots}
        for key in self._bots:
            self._chances.setdefault(key, Random(f"{self._seed} {key}"))

    def _seat(self, key: str) -> Seat[object]:
        station = self._stage.stations[key]
        handbook = self._handbook(self._stage.state, station)
        return Seat(self._stage, station, self._chances[key], handbook)
