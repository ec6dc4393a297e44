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
from app.features.copies.files import BrokenSeal, Mark
from app.storage import database, origin
from app.storage.keys import Keyring
from app.system import private, shell
from app.system.problems import Problem

SENT_WHOLE = "stationkey", "setting"


class Occupied(Problem):
    """The folder holds entries that the game lacks, so nothing is written to it."""

    def __init__(self, message: str, diverged: Divergence | None = None) -> None:
        super().__init__(message)
        self.diverged = diverged
        """Seen from the folder, if it holds the same game."""


class Replica:
    """Between batches its file is closed and unlocked, ready to be pulled out or served."""

    def __init__(self, path: Path, hand_back: Callable[[Keyring], None]) -> None:
        """If the copy has been served, `hand_back` gets its keys before they are written over."""
        self.path = path
        self._hand_back = hand_back
        self.mark = Mark()
        self.set_aside: str | None = None
        """Where a damaged copy was moved, in a sentence."""
        self._file = path / DATABASE
        self._has_written = False
        self._occupied: Occupied | None = None
        self._as_left: object = None
        self._sent_whole: object = None

    def catch_up(self, fetch: Fetch) -> int:
        """By one batch. Gives how many entries it still lacks."""
        if self._as_left != self._stamp():
            with folder.locked(self.path):
                self._look_afresh(fetch)
        if self._occupied:
            raise self._occupied.with_traceback(None)
        batch = fetch(self.mark)
        batch.check(self.mark)
        sent_whole = batch.stationkey, batch.setting
        if batch.diverged:  # The first laptop has gone back to a backup, so look again.
            self._as_left = None
        if self._as_left != self._stamp():  # Taking the lock would make a pulled stick's folder.
            return batch.last
        if batch.entry or sent_whole != self._sent_whole:
            with folder.locked(self.path):
                if self._as_left != self._stamp():  # It was served for a moment meanwhile.
                    return batch.last
                self._write(batch)
                self._sent_whole, self._as_left = sent_whole, self._stamp()
        return batch.last - self.mark.seq

    def _stamp(self) -> object:
        """Changes when anybody touches the copy."""
        found = (file.stat() for file in (self._file, self.path / files.BESIDE[0]) if file.exists())
        return [(each.st_size, each.st_mtime_ns) for each in found]

    def _look_afresh(self, fetch: Fetch) -> None:
        self.mark, self._sent_whole, self._occupied = Mark(), None, None
        if files.has_game_files(self.path):
            is_sound = self._file.exists() and _is_sound(self._file)
            found = files.summary(self.path)
            self.mark = found.last if found else Mark()
            if found and files.was_served(self.path):
                self._hand_back_keys(fetch)
            if found is None and not self._has_written:
                self._occupied = Occupied(
                    f"{self.path} holds a game that cannot be read, and is left as it is."
                )
            elif found and fetch(found.last).diverged:
                self._occupied = self._why_not(fetch)
            elif found and is_sound:
                private.restrict(self._file)
            else:
                self._move_aside()
        self._as_left = self._stamp()

    def _hand_back_keys(self, fetch: Fetch) -> None:
        try:
            with files.reading(self._file) as sql:
                ring = Keyring.read(sql)
                first = Mark(*sql.execute("SELECT seq, seal FROM entry WHERE seq = 1").fetchone())
        except sqlite3.DatabaseError as error:
            if database.is_damage(error):
                return
            raise
        if not fetch(first).diverged:  # Another game is not told these keys.
            self._hand_back(ring)

    def _why_not(self, fetch: Fetch) -> Occupied:
        diverged = divergence.between(self.path, fetch, ON_THE_OTHER_LAPTOP)
        if diverged is None:
            return Occupied(another_game_in(self.path))
        message = f"{self.path} has entries that this game lacks, and is left as it is."
        return Occupied(message, diverged)

    def _move_aside(self) -> None:
        aside = files.unused(self.path / f"set-aside-{local_now():%Y-%m-%d-%H%M%S}")
        private.make_folder(aside)
        for name in DATABASE, *files.BESIDE, ALIVE:
            if (self.path / name).exists():
                (self.path / name).rename(aside / name)
        self.mark = Mark()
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
            for table in SENT_WHOLE:
                sql.execute(f"DELETE FROM {table}")
            for table in "entry", *INDEXED_BY, *SENT_WHOLE:
                if rows := getattr(batch, table):
                    blanks = ", ".join("?" * len(rows[0]))
                    sql.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
            database.raise_format(sql)
            origin.mark_as_replica(sql, local_now())
            mark = files.mark_of(sql)
        if is_new:
            files.put_in_place(file, self._file)
        self.mark, self._has_written = mark, True


def another_game_in(path: Path) -> str:
    """Which game it is, and the command that carries on with it."""
    with files.reading(path / DATABASE) as sql:
        first = "SELECT json_extract(commands, '$[0].pack.name'), at FROM entry WHERE seq = 1"
        ((name, made),) = sql.execute(first).fetchall()
        last = files.mark_of(sql)
    command = shell.about(path, "serve")
    for game in set(files.followed_by(path)) - {path.resolve()}:
        with suppress(*files.FAILURES), files.reading(game / DATABASE) as sql:
            if files.holds(sql, last):
                command = (
                    f"{shell.about(game, 'serve')} --mirror {shell.typed(str(path.absolute()))}"
                )
    begun = f"{datetime.fromisoformat(made).astimezone():%H:%M on %d %B %Y}"
    return (
        f"{path} holds another game, and is left as it is. That game is “{name}”, made at {begun}, "
        f"and goes up to entry no. {last.seq}. To carry on with it:\n  {command}"
    )


def _is_sound(file: Path) -> bool:
    """A stick that merely fails to answer raises instead."""
    try:
        with closing(files.connect(file, "rw")) as sql:
            files.check_seals(sql)
            return sql.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except BrokenSeal:
        return False
    except sqlite3.DatabaseError as error:
        if database.is_damage(error):
            return False
        raise
