"""The sockets. Each change is drawn once per audience, and no screen ever waits for another."""

import asyncio
import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic_core import to_jsonable_python

from app.folder import GameFolder
from app.screens import Screen
from umpire.entries import Entry
from umpire.stations import Station

Frame = dict[str, Any]

logger = logging.getLogger(__name__)


class Outbox:
    """What one socket has yet to be sent. The newest wins, so it never grows."""

    def __init__(self) -> None:
        self._frame: Frame = {}
        self._ready = asyncio.Event()

    def put(self, frame: Frame) -> None:
        if "fragments" in self._frame and "fragments" in frame:
            frame = frame | {"fragments": self._frame["fragments"] | frame["fragments"]}
        self._frame |= frame
        self._ready.set()

    async def take(self) -> str:
        await self._ready.wait()
        self._ready.clear()
        frame, self._frame = self._frame, {}
        return json.dumps(frame, separators=(",", ":"))


class Audience:
    """The sockets that are sent the same: a page's fragments, or with no page, the view."""

    def __init__(self, folder: GameFolder, station: Station, screen: Screen | None) -> None:
        self.station = station
        self.outboxes: set[Outbox] = set()
        self._console = folder.console
        self._screen = screen
        self._view: object = None if screen else self._console.view(station)
        if screen:
            screen.whole_page()

    def everything(self) -> Frame:
        if self._screen:
            return {"fragments": dict(self._screen.fragments)}
        return {"state": to_jsonable_python(self._console.view(self.station))}

    def update(self, news: bool) -> None:
        """`news` is whether its log has grown, which is a change even if nothing else is."""
        changes = self._changes()
        if changes or news:
            for outbox in self.outboxes:
                outbox.put({"seq": self._console.seq, **changes})

    def _changes(self) -> Frame:
        if self._screen:
            fragments = self._screen.changes()
            return {"fragments": fragments} if fragments else {}
        before, self._view = self._view, self._console.view(self.station)
        return {} if self._view == before else {"state": to_jsonable_python(self._view)}


class Hub:
    def __init__(self, folder: GameFolder, addresses: list[str]) -> None:
        self._folder = folder
        self._addresses = addresses
        self._audiences: dict[object, Audience] = {}
        self._unsent: list[Entry[Any]] = []
        folder.console.listeners.append(self._on_entry)

    @contextmanager
    def subscription(self, station: Station, focus: Mapping[str, str]) -> Iterator[Outbox]:
        self.broadcast()
        key = station.id, tuple(sorted(focus.items()))
        if key not in self._audiences:
            screen = (
                Screen(self._folder, self._addresses, station, focus) if "page" in focus else None
            )
            self._audiences[key] = Audience(self._folder, station, screen)
        audience, outbox = self._audiences[key], Outbox()
        outbox.put({"seq": self._folder.console.seq, **audience.everything()})
        audience.outboxes.add(outbox)
        try:
            yield outbox
        finally:
            audience.outboxes.discard(outbox)
            if not audience.outboxes:
                del self._audiences[key]

    def broadcast(self, even_if_quiet: bool = False) -> None:
        entries, self._unsent = self._unsent, []
        if not entries and not even_if_quiet:
            return
        lines = [line for entry in entries for line in entry.lines]
        for audience in self._audiences.values():
            try:
                audience.update(news=any(line.is_for(audience.station) for line in lines))
            except Exception:
                # One screen that cannot be drawn must not freeze the rest of the hall.
                logger.exception("The screen of %s could not be drawn", audience.station.name)

    def _on_entry(self, entry: Entry[Any]) -> None:
        """Left for the loop's next turn, so that the umpire's answer goes out first."""
        if self._audiences:
            self._unsent.append(entry)
            asyncio.get_running_loop().call_soon(self.broadcast)
