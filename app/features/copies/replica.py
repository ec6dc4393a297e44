"""A folder that is kept current batch by batch: on the mirror's stick, or the second laptop."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from app.console import folder
from app.console.folder import ALIVE, DATABASE
from app.console.writer import local_now
from app.features.copies import divergence, files
from app.features.copies.batches import INDEXED_BY, Batch, Fetch
from app.features.copies.divergence import ON_THE_OTHER_LAPTOP, Divergence
from app.features.copies.files import ChecksumError, Position
from app.storage import database, origin
from app.storage.keys import Keyring
from app.system import private, shell
from app.system.problems import Problem

REPLACED_TABLES = "stationkey", "setting"


class FolderConflict(Problem):
    """The folder holds entries that the game lacks, so nothing is written to it."""

    def __init__(self, cause: str, diverged: Divergence | None = None, advice: str = "") -> None:
        super().__init__(cause, advice)
        self.diverged = diverged
        """Set if the folder holds the same game. `ours` are the folder's entries."""


class Replica:
    """Between batches its file is closed and unlocked, ready to be pulled out or served."""

    def __init__(self, path: Path, on_keys_found: Callable[[Keyring], None]) -> None:
        """If the copy has been served, `on_keys_found` gets its keys before they are replaced."""
        self.path = path
        self._on_keys_found = on_keys_found
        self.position = Position()
        self.set_aside: str | None = None
        """A message that says where a damaged copy was moved."""
        self._file = path / DATABASE
        self._has_written = False
        self._conflict: FolderConflict | None = None
        self._last_stamp: object = None
        self._keys_and_settings: object = None

    def catch_up(self, fetch: Fetch) -> int:
        """Copies one batch. Returns how many entries are still to come."""
        if self._last_stamp != files.stamp(self.path):
            with folder.locked(self.path):
                self._inspect(fetch)
        if self._conflict:
            raise self._conflict.with_traceback(None)
        batch = fetch(self.position)
        batch.check(self.position)
        keys_and_settings = batch.stationkey, batch.setting
        if batch.diverged:  # The first laptop has gone back to a backup, so look again.
            self._last_stamp = None
        if self._last_stamp != files.stamp(
            self.path
        ):  # Taking the lock would make a pulled stick's folder.
            return batch.last
        if batch.entry or keys_and_settings != self._keys_and_settings:
            with folder.locked(self.path):
                if self._last_stamp != files.stamp(self.path):  # A console has just opened it.
                    return batch.last
                self._write(batch)
                self._keys_and_settings, self._last_stamp = (
                    keys_and_settings,
                    files.stamp(self.path),
                )
        return batch.last - self.position.seq

    def _inspect(self, fetch: Fetch) -> None:
        self.position, self._keys_and_settings, self._conflict = Position(), None, None
        if files.has_game_files(self.path):
            is_intact = self._file.exists() and _is_intact(self._file)
            found = files.summary(self.path)
            self.position = found.last if found else Position()
            if found and files.was_served(self.path):
                self._report_keys(fetch)
            if found is None and not self._has_written:
                self._conflict = FolderConflict(
                    f"{self.path} holds a game that cannot be read, and is left as it is."
                )
            elif found and fetch(found.last).diverged:
                self._conflict = self._describe_conflict(fetch)
            elif found and is_intact:
                private.restrict(self._file)
            else:
                self._move_aside()
        self._last_stamp = files.stamp(self.path)

    def _report_keys(self, fetch: Fetch) -> None:
        try:
            with files.reading(self._file) as sql:
                ring = Keyring.read(sql)
                first = Position(
                    *sql.execute("SELECT seq, seal FROM entry WHERE seq = 1").fetchone()
                )
        except sqlite3.DatabaseError as error:
            if database.is_damage(error):
                return
            raise
        if not fetch(first).diverged:  # Never send these keys to a different game.
            self._on_keys_found(ring)

    def _describe_conflict(self, fetch: Fetch) -> FolderConflict:
        diverged = divergence.between(self.path, fetch, ON_THE_OTHER_LAPTOP)
        if diverged is None:
            return another_game_in(self.path)
        message = f"{self.path} has entries that this game lacks, and is left as it is."
        return FolderConflict(message, diverged)

    def _move_aside(self) -> None:
        aside = files.set_aside(self.path)
        self.position = Position()
        self.set_aside = f"The folder held a damaged copy of this game. That is now in {aside}."

    def _write(self, batch: Batch) -> None:
        is_new = not self._file.exists()
        file = self.path / files.UNFINISHED if is_new else self._file
        if is_new:
            for name in files.UNFINISHED, f"{files.UNFINISHED}-journal", ALIVE:
                (self.path / name).unlink(missing_ok=True)
            private.make_file(file)
        with closing(files.connect(file, "rw")) as sql, sql:
            for pragma in "journal_mode = DELETE", "synchronous = EXTRA", "fullfsync = ON":
                sql.execute(f"PRAGMA {pragma}")
            sql.execute("BEGIN IMMEDIATE")
            if is_new:
                database.make_tables(sql)
            for table in REPLACED_TABLES:
                sql.execute(f"DELETE FROM {table}")
            for table in "entry", *INDEXED_BY, *REPLACED_TABLES:
                if rows := getattr(batch, table):
                    placeholders = ", ".join("?" * len(rows[0]))
                    sql.executemany(f"INSERT INTO {table} VALUES ({placeholders})", rows)
            database.raise_format(sql)
            origin.mark_as_replica(sql, local_now())
            position = files.position_of(sql)
        if is_new:
            files.put_in_place(file, self._file)
        self.position, self._has_written = position, True


def another_game_in(path: Path) -> FolderConflict:
    """It names the other game in a folder, and the command that resumes it."""
    with files.reading(path / DATABASE) as sql:
        first = "SELECT json_extract(commands, '$[0].pack.name'), at FROM entry WHERE seq = 1"
        ((name, made),) = sql.execute(first).fetchall()
        last = files.position_of(sql)
    command = shell.command_for(path, "serve")
    for game in set(files.followed_by(path)) - {path.resolve()}:
        with suppress(*files.FAILURES), files.reading(game / DATABASE) as sql:
            if files.contains(sql, last):
                stick = shell.quote(str(path.absolute()))
                command = f"{shell.command_for(game, 'serve')} --mirror {stick}"
    begun = f"{datetime.fromisoformat(made).astimezone():%H:%M on %d %B %Y}"
    cause = (
        f"{path} holds another game, and is left as it is. That game is “{name}”, made at {begun}, "
        f"and goes up to entry no. {last.seq}."
    )
    return FolderConflict(cause, advice=f"To carry on with it:\n  {command}")


def _is_intact(file: Path) -> bool:
    """False if the file is corrupt. An I/O error is raised, since the file may be fine."""
    try:
        with closing(files.connect(file, "rw")) as sql:
            files.verify_checksums(sql)
            return sql.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except ChecksumError:
        return False
    except sqlite3.DatabaseError as error:
        if database.is_damage(error):
            return False
        raise
