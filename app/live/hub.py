"""The sockets. Each change is drawn once per audience, and no screen ever waits for another."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from app.console.writer import Console
from app.live.outbox import Frame, Outbox
from app.live.screens import Screens
from umpire.engine.entries import Entry
from umpire.engine.refusals import Refusal
from umpire.engine.stations import Station, handed_over

MAX_SOCKETS = 1_000
ROLES_BY_PRIORITY = "table", "game", "umpire", "hall", "door", "team", "player"

logger = logging.getLogger(__name__)


class Full(Refusal):
    """No socket is left for this station."""


class Audience:
    """Sockets that get the same frames: one page's fragments, or with no page, the view."""

    def __init__(
        self, console: Console[Any], screens: Screens, station: Station, focus: Mapping[str, str]
    ) -> None:
        self.outboxes: set[Outbox] = set()
        self.is_behind = False
        self._console, self._screens, self._focus = console, screens, focus
        self._open_as(station)
        self.last_sent = self._seq

    def _open_as(self, station: Station) -> None:
        screen = self._screens.open(station, self._focus) if "page" in self._focus else None
        self._parts = {} if screen else self._console.view(station).parts()
        if screen:
            screen.whole_page()
        self.station, self._screen = station, screen

    @property
    def has_news(self) -> bool:
        """Whether its log has a new entry. That needs a frame even if the view is the same."""
        return self._seq != self.last_sent

    @property
    def _seq(self) -> int:
        return self._console.log(self.station).seq

    def everything(self) -> Frame:
        if self._screen:
            return Frame(seq=self._seq, fragments=self._screen.fragments)
        return Frame(seq=self._seq, state=self._console.view(self.station).parts())

    def catch_up(self, now: datetime | None = None) -> None:
        if not self.is_behind or not (station := self._console.station(self.station.id)):
            return
        self.is_behind = False
        try:
            if station == self.station:
                changes = self._changes(now)
            else:  # Such as a player who is recast. Nothing that was drawn for them is kept.
                self._open_as(station)
                changes = self.everything()
        except Exception:
            # One screen that cannot be drawn must not freeze the rest of the hall.
            logger.exception("The screen of %s could not be drawn", self.station.name)
            for outbox in self.outboxes if station != self.station else ():
                outbox.hang_up()  # Or it would go on as the station that it no longer is.
            return
        if changes or self.has_news:
            self.last_sent = self._seq
            frame = Frame({"seq": self.last_sent} | changes)
            for outbox in self.outboxes:
                outbox.put(frame)

    def _changes(self, now: datetime | None) -> dict[str, Any]:
        if self._screen:
            fragments = self._screen.changes(now)
            return {"fragments": fragments} if fragments else {}
        before, self._parts = self._parts, self._console.view(self.station, now).parts()
        changed = {k: v for k, v in self._parts.items() if v is not before[k] and v != before[k]}
        # The time left never causes a frame by itself, but every frame has it afresh.
        return {"state": changed | {"turn": self._parts["turn"]}} if changed else {}


class Hub:
    def __init__(self, console: Console[Any], screens: Screens) -> None:
        self._console, self._screens = console, screens
        self._audiences: dict[object, Audience] = {}
        self._sockets: dict[str, list[Outbox]] = {}
        self._broadcasting: asyncio.Task[None] | None = None
        self._queue: list[Audience] = []
        self._stations, self._players = console.stations, console.player_stations
        console.listeners.append(self._on_entry)

    def has_audience(self, station: Station, focus: Mapping[str, str]) -> bool:
        return _key(station, focus) in self._audiences

    @contextmanager
    def subscription(
        self, station: Station, focus: Mapping[str, str], outbox: Outbox
    ) -> Iterator[Audience]:
        key = _key(station, focus)
        self._make_room_for(station)
        audience = self._audiences.get(key) or Audience(
            self._console, self._screens, station, focus
        )
        audience.catch_up()
        outbox.put(audience.everything())
        self._audiences[key] = audience
        self._sockets.setdefault(station.id, []).append(outbox)
        audience.outboxes.add(outbox)
        try:
            yield audience
        finally:
            audience.outboxes.remove(outbox)
            if outbox in self._sockets[station.id]:
                self._sockets[station.id].remove(outbox)
            if not audience.outboxes:
                audience.is_behind = False
                del self._audiences[key]

    def hang_up_on(self, station: str, but: set[Outbox]) -> None:
        for outbox in set(self._sockets.get(station, ())) - but:
            outbox.hang_up()

    def refresh(self, concerns: Callable[[Station], bool] = lambda _: True) -> None:
        """It sends on the event loop's next pass, so that the tap's answer goes out first."""
        for audience in self._audiences.values():
            audience.is_behind |= concerns(audience.station)
        behind = (audience for audience in self._audiences.values() if audience.is_behind)
        self._queue = sorted(behind, key=_priority, reverse=True)
        if self._queue and (self._broadcasting is None or self._broadcasting.done()):
            self._broadcasting = asyncio.create_task(self._broadcast())

    def _on_entry(self, entry: Entry[Any]) -> None:
        before, self._stations = self._stations, self._console.stations
        players, self._players = self._players, self._console.player_stations
        left = () if players is self._players else players.keys() - self._players.keys()
        for station in handed_over(before, self._stations).union(left):
            self.hang_up_on(station, but=set())
        self.refresh()

    async def _broadcast(self) -> None:
        """It yields after each audience, so that a new tap is taken at once."""
        queue, now = None, None
        while self._queue:
            await self._screens.ready()
            if not self._queue:
                return
            if queue is not self._queue:
                queue, now = self._queue, self._console.now()
            self._queue.pop().catch_up(now)
            await asyncio.sleep(0)

    def _make_room_for(self, station: Station) -> None:
        """At the limit, the station with most sockets loses its newest, so none is shut out."""
        if sum(map(len, self._sockets.values())) >= MAX_SOCKETS:
            most = max(self._sockets.values(), key=len)
            if len(most) <= len(self._sockets.get(station.id, ())) + 1:
                raise Full(f"The console keeps at most {MAX_SOCKETS:,} screens open. Close one.")
            most.pop().hang_up()


def _key(station: Station, focus: Mapping[str, str]) -> object:
    return station.id, tuple(sorted(focus.items()))


def _priority(audience: Audience) -> tuple[bool, int, int]:
    """Screens that show the new entry go first, and then those that changed most recently."""
    recency = 0 if audience.has_news else -audience.last_sent
    return not audience.has_news, recency, ROLES_BY_PRIORITY.index(audience.station.role)
