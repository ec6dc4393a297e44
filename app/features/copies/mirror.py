"""The current copy on a USB stick. Only its own thread touches the stick, which may hang."""

import logging
import os
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from app.console.folder import AlreadyRunning
from app.features.copies import files
from app.features.copies.batches import Feed
from app.features.copies.replica import FolderConflict, Replica
from app.storage.keys import Keyring
from app.system.problems import Problem

POLL_S = 0.4
HUNG_AFTER_S = 10
FINAL_SYNC_S = 1
PATH_FILE = "mirror.txt"
"""Holds the mirror's path. It is outside the database, so that it survives damage to that."""
MOUNT_POINTS = "/Volumes", "/media", "/media/*", "/run/media/*", "/mnt", "/mnt/*"

logger = logging.getLogger(__name__)


def noted_in(game: Path) -> Path | None:
    with suppress(OSError, ValueError):
        if noted := (game / PATH_FILE).read_text(encoding="utf-8"):
            return Path(noted)
    return None


class Mirror:
    def __init__(self, path: Path, game: Path) -> None:
        if os.path.realpath(path) == os.path.realpath(game):
            raise Problem("The mirror cannot be the game’s own folder. Name one on a USB stick.")
        self.path = path.absolute()
        self.name = str(self.path)
        """What Ready calls it."""
        self.keys_found: list[Keyring] = []
        """Keyrings from a stick that was served elsewhere, waiting for the event loop to merge."""
        self.replica = Replica(self.path, self.keys_found.append)
        self.entries_behind: int | None = None
        """As of the last sync that succeeded."""
        self.conflict: FolderConflict | None = None
        """Set while the stick holds something that must not be overwritten."""
        self.is_on_the_laptop = False
        self.has_looked = Event()
        """Set once the first sync has ended, well or badly."""
        self._game = game
        self._own_disks = {place.stat().st_dev for place in (game, Path(game.absolute().anchor))}
        self._was_used = noted_in(game) == self.path
        self._was_on_a_stick = False
        self._failure: str | None = None
        self._busy_since: float | None = None
        self._stopping = Event()
        self._thread: Thread | None = None

    @property
    def error(self) -> str | None:
        since = self._busy_since
        if since is not None and time.monotonic() - since > HUNG_AFTER_S:
            return "the stick does not answer"
        return self._failure

    def start(self, feed: Feed) -> None:
        self._thread = Thread(target=self._sync_loop, args=[feed], name="mirror", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Its thread syncs once more, and ends."""
        self._stopping.set()

    def wait_for_last_sync(self) -> None:
        if self._thread and not self.error:
            self._thread.join(FINAL_SYNC_S)

    def is_reachable(self) -> bool:
        """False if the stick is out, so that its path is not recreated on the laptop's disk."""
        if self.path.is_dir():
            return not (self._was_on_a_stick and self._is_on_own_disk(self.path))
        parent = self.path.parent
        if not parent.is_dir():
            return False
        if any(map(parent.match, MOUNT_POINTS)) and not os.path.ismount(parent):
            return False
        return not (self._was_used and self._is_on_own_disk(parent))

    def _is_on_own_disk(self, place: Path) -> bool:
        return place.stat().st_dev in self._own_disks

    def _sync_loop(self, feed: Feed) -> None:
        while True:
            is_last = self._stopping.is_set()
            self._busy_since = time.monotonic()
            failure = self._sync_once(feed)
            self.conflict = failure if isinstance(failure, FolderConflict) else None
            self._failure = str(failure) if failure else None
            self._busy_since = None
            self.has_looked.set()
            if is_last:
                return
            if self._failure or not self.entries_behind:
                self._stopping.wait(POLL_S)

    def _sync_once(self, feed: Feed) -> FolderConflict | str | None:
        try:
            if not self.is_reachable():
                return "the stick is not there"
            self.entries_behind = self.replica.catch_up(feed.after)
            self.is_on_the_laptop = self._is_on_own_disk(self.path)
        except AlreadyRunning:
            return "another console is using that folder"
        except FolderConflict as conflict:
            return conflict
        except files.FAILURES as failure:
            return files.reason(failure)
        except Exception:
            if not self._failure:
                logger.exception("The mirror could not be written, and will be tried again")
            return "the console has a fault"
        self._was_on_a_stick |= not self.is_on_the_laptop
        if not self._was_used:
            self._was_used = True
            with suppress(OSError):
                (self._game / PATH_FILE).write_text(str(self.path), encoding="utf-8")
        return None
