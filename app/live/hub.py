"""The sockets. Each change is drawn once per audience, and no screen ever waits for another."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from app.live.outbox import Frame, Outbox
from app.live.screens import Screen
from app.live.venue import Venue
from umpire.engine.entries import Entry
from umpire.engine.refusals import Refusal
from umpire.engine.stations import Station, handed_over

MAX_SOCKETS = 1_000
FIRST_TO_LAST = "table", "game", "umpire", "hall", "team"

logger = logging.getLogger(__name__)


class Full(Refusal):
    """No socket is left for this station."""


class Audience:
    """The sockets that are sent the same: a page's fragments, or with no page, the view."""

    def __init__(self, venue: Venue, station: Station, focus: Mapping[str, str]) -> None:
        self.station = station
        self.outboxes: set[Outbox] = set()
        self.is_behind = False
        self._console = venue.console
        self.last_sent = self._seq
        self._screen = Screen(venue, station, focus) if "page" in focus else None
        self._parts = {} if self._screen else self._console.view(station).parts()
        if self._screen:
            self._screen.whole_page()

    @property
    def has_news(self) -> bool:
        """Whether it has read or made an entry, which is a change even if nothing else is."""
        return self._seq != self.last_sent

    @property
    def _seq(self) -> int:
        return self._console.log(self.station).seq

    def everything(self) -> Frame:
        if self._screen:
            return Frame(seq=self._seq, fragments=self._screen.fragments)
        return Frame(seq=self._seq, state=self._console.view(self.station).parts())

    def catch_up(self, now: datetime | None = None) -> None:
        if not self.is_behind or self.station.id not in self._console.stations:
            return
        self.is_behind = False
        try:
            changes = self._changes(now)
        except Exception:
            # One screen that cannot be drawn must not freeze the rest of the hall.
            logger.exception("The screen of %s could not be drawn", self.station.name)
            return
        if changes or self.has_news:
            self.last_sent = self._seq
            frame = Frame(seq=self.last_sent, **changes)
            for outbox in self.outboxes:
                outbox.put(frame)

    def _changes(self, now: datetime | None) -> dict[str, Any]:
        if self._screen:
            fragments = self._screen.changes(now)
            return {"fragments": fragments} if fragments else {}
        before, self._parts = self._parts, self._console.view(self.station, now).parts()
        changed = {k: v for k, v in self._parts.items() if v is not before[k] and v != before[k]}
        # The time left is no change by itself, but it is never sent stale.
        return {"state": changed | {"turn": self._parts["turn"]}} if changed else {}


class Hub:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._audiences: dict[object, Audience] = {}
        self._sockets: dict[str, list[Outbox]] = {}
        self._round: asyncio.Task[None] | None = None
        self._queue: list[Audience] = []
        self._stations = venue.console.stations
        venue.console.listeners.append(self._on_entry)

    def has_audience(self, station: Station, focus: Mapping[str, str]) -> bool:
        return _key(station, focus) in self._audiences

    @contextmanager
    def subscription(
        self, station: Station, focus: Mapping[str, str], outbox: Outbox
    ) -> Iterator[Audience]:
        key = _key(station, focus)
        self._make_room_for(station)
        audience = self._audiences.get(key) or Audience(self._venue, station, focus)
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
        """On the loop's next turn, so that the umpire's answer goes out first."""
        for audience in self._audiences.values():
            audience.is_behind |= concerns(audience.station)
        behind = (audience for audience in self._audiences.values() if audience.is_behind)
        self._queue = sorted(behind, key=_precedence, reverse=True)
        if self._queue and (self._round is None or self._round.done()):
            self._round = asyncio.create_task(self._go_round())

    def _on_entry(self, entry: Entry[Any]) -> None:
        before, self._stations = self._stations, self._venue.console.stations
        for station in handed_over(before, self._stations):
            self.hang_up_on(station, but=set())
        self.refresh()

    async def _go_round(self) -> None:
        """A tap that comes in meanwhile is taken at once, and puts the tables first again."""
        queue, now = None, None
        while self._queue:
            if queue is not self._queue:
                queue, now = self._queue, self._venue.console.now()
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
    return station, tuple(sorted(focus.items()))


def _precedence(audience: Audience) -> tuple[bool, int, int]:
    """Those who were told of the entry wait for it. Of the rest, the lately changed may have."""
    recency = 0 if audience.has_news else -audience.last_sent
    return not audience.has_news, recency, FIRST_TO_LAST.index(audience.station.role)
