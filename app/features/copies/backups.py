"""Snapshots of a game. Each gets its final name only once it is complete and checked."""

import io
import os
import re
import shutil
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from app.console import folder
from app.console.folder import ALIVE, DATABASE
from app.console.writer import local_now
from app.features.copies import files
from app.storage import origin
from app.storage.keys import Keyring
from app.system import private, shell
from app.system.problems import Problem

BACKUPS = "backups"
MAX_KEPT = 30
RESERVED_BYTES = 5_000_000
"""A backup must not take the last room on the disk from the taps."""

_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-([a-z\d-]+)-entry-(\d+)(-\d+)?")


@dataclass(frozen=True, order=True, slots=True)
class Backup:
    at: datetime
    seq: int
    occasion: str
    path: Path


def list_in(game: Path) -> list[Backup]:
    """Oldest first."""
    found = []
    for path in (game / BACKUPS).glob("*"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                at = datetime.strptime(name[1], _TIME).astimezone()
                found.append(Backup(at, int(name[3]), name[2].replace("-", " "), path))
    return sorted(found)


def revoke_keys_in(game: Path, ring: Keyring) -> None:
    """Bring the keys of a game's backups up to date. A backup that fails is tried next time."""
    for backup in list_in(game):
        private.restrict(backup.path / DATABASE)
        files.change_keys(backup.path, lambda theirs: theirs.merged(ring))


class Backups:
    """Makes a running game's backups one at a time, with its own thread and connection."""

    def __init__(self, file: Path) -> None:
        self._game = file.parent
        self.latest = max(list_in(self._game), default=None)
        self.error: str | None = None
        self._thread = ThreadPoolExecutor(1, "backups")
        self._sql = files.connect(file, "ro")
        files.position_of(self._sql)  # Opens the file now, so that it survives deletion.

    def make(self, occasion: str, now: datetime) -> Future[Backup | None]:
        """On failure the result is None, and `error` says why."""
        return self._thread.submit(self._make_now, occasion, now.astimezone())

    def zipped(self, name: str, now: datetime) -> Future[bytes]:
        return self._thread.submit(self._zipped, name, now)

    def close(self) -> None:
        self._thread.shutdown()
        self._sql.close()

    def _make_now(self, occasion: str, now: datetime) -> Backup | None:
        unfinished = self._game / BACKUPS / "backup.part"
        try:
            revoke_keys_in(self._game, Keyring.read(self._sql))
            shutil.rmtree(unfinished, ignore_errors=True)
            private.make_folder(unfinished)
            seq = _copy(self._sql, unfinished / files.UNFINISHED, now)
            files.put_in_place(unfinished / files.UNFINISHED, unfinished / DATABASE)
            name = f"{now:{_TIME}}-{occasion.replace(' ', '-')}-entry-{seq}"
            path = files.unused_name(unfinished.with_name(name))
            files.put_in_place(unfinished, path)
        except files.FAILURES as failure:
            shutil.rmtree(unfinished, ignore_errors=True)
            self.error = files.reason(failure)
            return None
        self.latest, self.error = Backup(now, seq, occasion, path), None
        for old in list_in(self._game)[:-MAX_KEPT]:
            if old.path != path:
                self._discard(old.path)
        return self.latest

    def _discard(self, old: Path) -> None:
        """Deletes a backup, unless it has been served or has entries that this game lacks."""
        with suppress(*files.FAILURES):
            found = files.summary(old)
            if found and files.contains(self._sql, found.last) and not files.was_served(old):
                for name in DATABASE, *folder.LOCKS:
                    (old / name).unlink(missing_ok=True)
                old.rmdir()  # Fails, as it should, if the user has put a file there.

    def _zipped(self, name: str, now: datetime) -> bytes:
        """All in memory, so that a game can be taken off a full disk."""
        with closing(sqlite3.connect(":memory:")) as copy:
            self._sql.backup(copy)
            files.verify_checksums(copy)
            with copy:
                origin.mark_as_copy(copy, now)
            whole = copy.serialize()
        zipped = io.BytesIO()
        with ZipFile(zipped, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(f"{name}/{DATABASE}", whole)
        return zipped.getvalue()


def write_to(out: Path, game: Path) -> int:
    """`urr backup`. Returns the number of the last entry copied."""
    file = files.game_file(game)
    if out.resolve() == game.resolve():
        raise Problem("A backup cannot go in the game’s own folder. Name another with --out.")
    with folder.locked(out):
        earlier = _position_in(out)
        unfinished = out / files.UNFINISHED
        try:
            unfinished.unlink(missing_ok=True)
            with files.reading(file) as sql:
                if not files.contains(sql, earlier):
                    raise Problem(
                        f"{out} holds another game, or a later state of this one, and is left as "
                        "it is. Name another folder with --out."
                    )
                seq = _copy(sql, unfinished, local_now())
            for name in *files.SIDE_FILES, ALIVE:
                (out / name).unlink(missing_ok=True)
            files.put_in_place(unfinished, out / DATABASE)
        except (sqlite3.Error, OSError, files.ChecksumError) as failure:
            verify = shell.command_for(game, "verify")
            raise Problem(
                f"No backup was made: {files.reason(failure)}. “{verify}” checks the game’s file."
            ) from None
        finally:
            unfinished.unlink(missing_ok=True)
    return seq


def _position_in(out: Path) -> files.Position:
    if not files.has_game_files(out):
        return files.Position()
    try:
        with files.reading(out / DATABASE) as sql:
            return files.position_of(sql)
    except sqlite3.Error:
        raise Problem(
            f"{out} holds a game that cannot be read, and is left as it is. "
            "Name another folder with --out."
        ) from None


def _copy(sql: sqlite3.Connection, file: Path, now: datetime) -> int:
    size = sql.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchall()[0]
    if shutil.disk_usage(file.parent).free < size[0] * size[1] + RESERVED_BYTES:
        raise OSError("the disk is too full")
    private.make_file(file)
    sql.execute("VACUUM INTO ?", (str(file.absolute()),))
    with closing(files.connect(file, "rw")) as copy:
        files.verify_checksums(copy)
        origin.mark_as_copy(copy, now)
        seq = files.position_of(copy).seq
    with file.open("r+b") as written:
        os.fsync(written.fileno())
    return seq
