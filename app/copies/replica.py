"""A folder that is kept current batch by batch: on the mirror's stick, or the second laptop."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from app import database, folder
from app.console import local_now
from app.copies import files
from app.copies.batches import INDEXED_BY, Batch
from app.copies.files import BrokenSeal, Mark
from app.folder import ALIVE, DATABASE

SENT_WHOLE = "stationkey", "setting"


class Replica:
    """Between batches its file is closed and unlocked, ready to be pulled out or served."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.mark = Mark()
        self.set_aside: str | None = None
        """What was found in the folder and moved, in a sentence."""
        self._file = path / DATABASE
        self._as_left: object = None
        self._sent_whole: object = None

    def catch_up(self, fetch: Callable[[Mark], Batch]) -> int:
        """By one batch. Gives how many entries it still lacks."""
        if self._as_left != self._stamp():
            with folder.locked(self.path):
                self._look_afresh()
        batch = fetch(self.mark)
        batch.check(self.mark)
        sent_whole = batch.stationkey, batch.setting
        if self._as_left != self._stamp():  # Taking the lock would make a pulled stick's folder.
            return batch.last
        if batch.diverged or batch.entry or sent_whole != self._sent_whole:
            with folder.locked(self.path):
                if self._as_left != self._stamp():  # It was served for a moment meanwhile.
                    return batch.last
                if batch.diverged:
                    self._move_aside("another game, or entries that this one lacks")
                else:
                    self._write(batch)
                    self._sent_whole = sent_whole
                self._as_left = self._stamp()
        return batch.last - self.mark.seq

    def _stamp(self) -> object:
        """Changes when anybody touches the copy."""
        found = (file.stat() for file in (self._file, self.path / files.BESIDE[0]) if file.exists())
        return [(each.st_size, each.st_mtime_ns) for each in found]

    def _look_afresh(self) -> None:
        self.mark, self._sent_whole = Mark(), None
        if self._file.exists():
            if (mark := _mark_if_sound(self._file)) is None:
                self._move_aside("a damaged game")
            else:
                self.mark = mark
        self._as_left = self._stamp()

    def _move_aside(self, what: str) -> None:
        aside = files.unused(self.path / f"set-aside-{local_now():%Y-%m-%d-%H%M%S}")
        aside.mkdir(mode=0o700)
        for name in DATABASE, *files.BESIDE, ALIVE:
            if (self.path / name).exists():
                (self.path / name).rename(aside / name)
        self.mark, self._sent_whole = Mark(), None
        self.set_aside = f"The folder held {what}. That is now in {aside}."

    def _write(self, batch: Batch) -> None:
        is_new = not self._file.exists()
        file = self.path / files.UNFINISHED if is_new else self._file
        if is_new:
            for name in files.UNFINISHED, f"{files.UNFINISHED}-journal", *files.BESIDE, ALIVE:
                (self.path / name).unlink(missing_ok=True)
        with closing(files.connect(file, "rwc" if is_new else "rw")) as sql, sql:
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
            mark = files.mark_of(sql)
        if is_new:
            files.put_in_place(file, self._file)
        self.mark = mark


def _mark_if_sound(file: Path) -> Mark | None:
    """A stick that merely fails to answer raises instead."""
    try:
        with closing(files.connect(file, "rw")) as sql:
            if sql.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                return None
            files.check_seals(sql)
            return files.mark_of(sql)
    except BrokenSeal:
        return None
    except sqlite3.DatabaseError as error:
        if database.is_damage(error):
            return None
        raise
