"""The copies of a running game, and when each is made. All of this runs on the event loop."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from app.console.writer import Console
from app.features.copies import divergence
from app.features.copies.backups import Backup, Backups
from app.features.copies.batches import Feed
from app.features.copies.divergence import Divergence
from app.features.copies.mirror import Mirror
from app.storage.database import Settings
from umpire.engine.entries import Entry

AGAIN_AFTER_S = 5


class Follower(NamedTuple):
    """The second laptop, when it last asked."""

    seq: int
    heard: float


class Copies:
    backups: Backups
    feed: Feed

    def __init__(self, console: Console[Any], settings: Settings) -> None:
        self.console = console
        self.divergences = divergence.stored(settings)
        self._settings = settings
        self.mirror: Mirror | None = None
        self.follower: Follower | None = None
        self.is_keeping = False
        self._turn = console.game.turn(console.state)
        self._looked_at, self._was_over = console.seq, self._is_over()
        self._occasion, self._asked_at = "", 0.0
        self._making: Future[Backup | None] | None = None

    @contextmanager
    def keeping(self) -> Iterator[None]:
        file = self.console.database.file
        self.backups, self.feed = Backups(file), Feed(file)
        with closing(self.feed), closing(self.backups):
            self.console.listeners.append(self._on_entry)
            self.console.keys.listeners.append(self._on_revoked_key)
            self.is_keeping = True
            if self.mirror:
                self.mirror.start(self.feed)
            try:
                yield
            finally:
                self.console.listeners.remove(self._on_entry)
                self.console.keys.listeners.remove(self._on_revoked_key)
                self._mind_the_end()
                if self.mirror:
                    self.mirror.stop()

    def back_up(self, occasion: str) -> Future[Backup | None]:
        self._occasion, self._asked_at = occasion, time.monotonic()
        self._making = self.backups.make(occasion, self.console.now())
        return self._making

    async def until_backed_up(self) -> None:
        if self._making:
            await asyncio.shield(asyncio.wrap_future(self._making))

    def note(self, found: Divergence) -> None:
        self._keep(divergence.merged(self.divergences, [found]))

    def settle(self, after: int) -> None:
        settled = {"settled": True}
        self._keep(
            [d.model_copy(update=settled) if d.after == after else d for d in self.divergences]
        )

    def tend(self, file_is_gone: bool) -> None:
        """Once a second."""
        self._mind_the_end()
        if self.mirror and (occupied := self.mirror.occupied) and occupied.diverged:
            self.note(occupied.diverged.seen_from_the_other(f"in {self.mirror.path}"))
        if self._making and not self._making.done():
            return
        if self.backups.trouble:
            if time.monotonic() - self._asked_at > AGAIN_AFTER_S:
                self.back_up(self._occasion)
        elif file_is_gone:
            latest = self.backups.latest
            if latest is None or latest.seq != self.console.seq or self._occasion != "rescue":
                self.back_up("rescue")

    def _keep(self, divergences: list[Divergence]) -> None:
        if divergences != self.divergences:
            self.divergences = divergences
            divergence.store(self._settings, divergences)

    def _on_revoked_key(self) -> None:
        """Making a backup also brings the keys of the earlier ones up to date."""
        self.back_up("new key")

    def _on_entry(self, _: Entry[Any]) -> None:
        before, self._turn = self._turn, self.console.game.turn(self.console.state)
        if self._turn > before:
            self.back_up(f"end of turn {before}")

    def _mind_the_end(self) -> None:
        if self._looked_at != self.console.seq:
            self._looked_at, was_over = self.console.seq, self._was_over
            self._was_over = self._is_over()
            if self._was_over and not was_over:
                self.back_up("end of the game")

    def _is_over(self) -> bool:
        return self.console.game.over(self.console.state)
