"""The copies of a running game, and when each is made. All of this runs on the event loop."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread
from typing import Any, NamedTuple

from app.console.writer import Console
from app.features.copies import divergence, stick_mirror
from app.features.copies.backups import Backup, Backups
from app.features.copies.batches import Feed
from app.features.copies.divergence import Divergence
from app.features.copies.mirror import Mirror
from app.features.copies.stick_mirror import StickMirror
from app.storage.database import Settings
from app.storage.keys import Keyring
from app.system import sticks
from app.system.sticks import Stick
from umpire.engine.entries import Entry

RETRY_AFTER_S = 5
LIST_STICKS_EVERY_S = 1
FIRST_LOOK_S = 2


class Follower(NamedTuple):
    """The second laptop's last entry, and the time of its last request."""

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
        self.sticks: list[Stick] = []
        """Those that are plugged in, but for one that the game itself is on."""
        self.follower: Follower | None = None
        self.is_running = False
        self._path = console.database.file.parent
        self._former_mirrors: list[Mirror] = []
        self._turn = console.game.turn(console.state)
        self._checked_seq, self._was_over = console.seq, self._is_over()
        self._occasion, self._requested_at = "", 0.0
        self._pending: Future[Backup | None] | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        file = self.console.database.file
        self.backups, self.feed = Backups(file), Feed(file)
        with closing(self.feed), closing(self.backups):
            self.console.listeners.append(self._on_entry)
            self.console.keys.listeners.append(self._on_revoked_key)
            self.is_running = True
            self.mirror = self.mirror or StickMirror.remembered(self._path)
            if self.mirror:
                self.mirror.start(self.feed)
            if isinstance(self.mirror, StickMirror):
                # A key that was revoked on the stick must not open the first screen.
                self.mirror.has_looked.wait(FIRST_LOOK_S)
            try:
                yield
            finally:
                self.console.listeners.remove(self._on_entry)
                self.console.keys.listeners.remove(self._on_revoked_key)
                self._back_up_if_just_ended()
                if self.mirror:
                    self.mirror.stop()
                    self.mirror.wait_for_last_sync()

    @contextmanager
    def listing_sticks(self) -> Iterator[None]:
        """In a thread that nothing waits for, since a failing stick may hang it."""
        done, game = Event(), self._path.resolve()

        def keep_listing() -> None:
            while not done.is_set():
                with suppress(OSError):
                    found = sticks.plugged_in()
                    self.sticks = [each for each in found if not game.is_relative_to(each.path)]
                done.wait(LIST_STICKS_EVERY_S)

        Thread(target=keep_listing, name="sticks", daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def mirror_to(self, stick: Stick, afresh: bool = False) -> None:
        name = stick_mirror.folder_name(next(self.console.journal.rows("seq = 1")))
        self.stop_mirroring()
        self.mirror = StickMirror.chosen(self._path, stick, name, afresh)
        self.mirror.start(self.feed)

    def stop_mirroring(self) -> None:
        stick_mirror.forget(self._path)
        if self.mirror:
            self.mirror.stop()
            self._former_mirrors.append(self.mirror)
        self.mirror = None

    def keys_found(self) -> Iterator[Keyring]:
        """Each is given once. A mirror that was stopped may have found one in its last sync."""
        for mirror in filter(None, [*self._former_mirrors, self.mirror]):
            while mirror.keys_found:
                yield mirror.keys_found.pop()

    def back_up(self, occasion: str) -> Future[Backup | None]:
        self._occasion, self._requested_at = occasion, time.monotonic()
        self._pending = self.backups.make(occasion, self.console.now())
        return self._pending

    async def wait_for_backup(self) -> None:
        if self._pending:
            await asyncio.shield(asyncio.wrap_future(self._pending))

    def note(self, found: Divergence) -> None:
        self._save_divergences(divergence.merged(self.divergences, [found]))

    def settle(self, after: int) -> None:
        settled = {"settled": True}
        self._save_divergences(
            [d.model_copy(update=settled) if d.after == after else d for d in self.divergences]
        )

    def poll(self, file_is_gone: bool) -> None:
        """Called once a second, to note divergences and to make any backup that is due."""
        self._back_up_if_just_ended()
        if self.mirror and (conflict := self.mirror.conflict) and conflict.diverged:
            self.note(conflict.diverged.swapped(f"in {self.mirror.path}"))
        if self._pending and not self._pending.done():
            return
        if self.backups.error:
            if time.monotonic() - self._requested_at > RETRY_AFTER_S:
                self.back_up(self._occasion)
        elif file_is_gone:
            latest = self.backups.latest
            if latest is None or latest.seq != self.console.seq or self._occasion != "rescue":
                self.back_up("rescue")

    def _save_divergences(self, divergences: list[Divergence]) -> None:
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

    def _back_up_if_just_ended(self) -> None:
        if self._checked_seq != self.console.seq:
            self._checked_seq, was_over = self.console.seq, self._was_over
            self._was_over = self._is_over()
            if self._was_over and not was_over:
                self.back_up("end of the game")

    def _is_over(self) -> bool:
        return self.console.game.over(self.console.state)
