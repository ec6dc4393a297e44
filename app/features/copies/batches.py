"""What a copy is sent to catch up: the rows after its last entry, the keys and the settings."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Lock

from pydantic import BaseModel, ConfigDict, ValidationError

from app.features.copies import files
from app.features.copies.files import ChecksumError, Position
from app.storage.database import FORMAT_VERSION
from app.storage.journal import COLUMNS, Row
from app.system.problems import Problem

MAX_ENTRIES = 200
MAX_CHARACTERS = 1_000_000
LOCAL_SETTINGS = "host", "address", "divergences"
"""The port is not among them, since the printed cards name it."""
INDEXED_BY = {"retraction": "undone_by", "readership": "seq", "posting": "seq"}


class Batch(BaseModel):
    """Each list holds rows of the table of that name. No table name comes from the sender."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: int
    last: int
    """The game's last entry, which may be some batches further on."""
    diverged: bool
    """The copy's last entry is not in this game, so no entries are sent."""
    stationkey: list[tuple[str, str, str]]
    setting: list[tuple[str, str]]
    entry: list[Row] = []
    retraction: list[tuple[int, int]] = []
    readership: list[tuple[int, str]] = []
    posting: list[tuple[str, int, int, int, str, str, int, str]] = []

    def check(self, after: Position) -> None:
        if self.format != FORMAT_VERSION:
            raise Problem("the two laptops have different versions of Urr Console")
        for seq, row in enumerate(self.entry, after.seq + 1):
            if row.seq != seq or not files.has_valid_checksum(row):
                raise ChecksumError(seq)


Fetch = Callable[[Position], Batch]
"""Asks a game for what comes after a copy's last entry."""


class Feed:
    """Reads batches, off the event loop. Its connection still works if the file is deleted."""

    def __init__(self, file: Path) -> None:
        self._lock = Lock()
        self._sql = files.connect(file, "ro")
        files.position_of(self._sql)

    def after(self, position: Position) -> Batch:
        with self._lock, self._sql as sql:
            sql.execute("BEGIN")
            try:
                return read(sql, position)
            except ValidationError:
                raise Problem("the game’s file is damaged") from None

    def close(self) -> None:
        with self._lock:
            self._sql.close()


def read(sql: sqlite3.Connection, position: Position) -> Batch:
    diverged = not files.contains(sql, position)
    entries = [] if diverged else _entries_after(sql, position.seq)
    indexes = {
        table: sql.execute(
            f"SELECT * FROM {table} WHERE {column} BETWEEN ? AND ?",
            (entries[0].seq, entries[-1].seq),
        ).fetchall()
        for table, column in INDEXED_BY.items()
        if entries
    }
    settings = sql.execute("SELECT name, value FROM setting ORDER BY name").fetchall()
    return Batch(
        format=FORMAT_VERSION,
        last=files.position_of(sql).seq,
        diverged=diverged,
        stationkey=sql.execute("SELECT * FROM stationkey ORDER BY station").fetchall(),
        setting=[row for row in settings if row[0] not in LOCAL_SETTINGS],
        entry=entries,
        **indexes,
    )


def _entries_after(sql: sqlite3.Connection, seq: int) -> list[Row]:
    query = f"SELECT {COLUMNS} FROM entry WHERE seq > ? ORDER BY seq LIMIT {MAX_ENTRIES}"
    entries, size = [], 0
    with closing(sql.execute(query, (seq,))) as rows:
        for row in rows:
            entries.append(Row._make(row))
            size += sum(len(value) for value in row if isinstance(value, str))
            if size > MAX_CHARACTERS:
                break
    return entries
