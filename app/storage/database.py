"""The one SQLite file of a game: opening it, so that no commit is ever lost."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from app.system import shell
from app.system.problems import Problem

FORMAT_VERSION = 2
"""Raise it whenever an older console could not read all that this one may store."""

DiskError = sqlite3.DatabaseError
"""A full disk or a damaged file."""
_NO_ROOM = {
    "SQLITE_FULL": "the disk is full",
    # SQLite reports a quota, or no room for the WAL's index, only as a failed write.
    "SQLITE_IOERR_WRITE": "the disk is full, or takes no more writing",
    "SQLITE_IOERR_SHMOPEN": "the disk is full, or takes no more writing",
    "SQLITE_IOERR_SHMSIZE": "the disk is full, or takes no more writing",
}
_DAMAGE = "SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_IOERR_SHORT_READ"


@dataclass(frozen=True)
class Database:
    file: Path
    sql: sqlite3.Connection


class Damaged(Problem):
    """The game's file, or an entry in it, is damaged."""

    def __init__(self, file: Path, how: str) -> None:
        verify = shell.command_for(file.parent, "verify")
        super().__init__(
            f"{file} {how}", f"“{verify}” says more, and names the newest good backup."
        )
        self.how = how


def refuse_if_newer(file: Path) -> None:
    """Opens the file read-only, so that a newer console finds its folder unchanged."""
    has_a_log = file.with_name(f"{file.name}-wal").exists()
    uri = f"{file.absolute().as_uri()}?mode=ro{'' if has_a_log else '&immutable=1'}"
    # A missing or damaged file is reported later, when it is opened for use.
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as sql:
        check_format(Database(file, sql))


def check_format(database: Database) -> None:
    file = database.file
    if (version := _format_of(database.sql)) > FORMAT_VERSION:
        raise Problem(
            f"{file} was made by a newer Urr Console, in format {version}. This one reads up "
            f"to format {FORMAT_VERSION}, and has changed nothing. Upgrade to open it."
        )


@contextmanager
def connected(file: Path) -> Iterator[Database]:
    refuse_if_newer(file)
    try:
        # A game may be opened in one thread and played in another, but never in two at once.
        with closing(sqlite3.connect(file, check_same_thread=False)) as sql:
            _make_durable(sql)
            _prepare(sql, file)
            yield Database(file, sql)
    except DiskError as error:
        if _code_of(error) in _NO_ROOM:
            raise Problem(
                f"The game in {file.parent} cannot be opened: {cause_of(error)}. "
                "Nothing is lost. Free some room, and start again."
            ) from None
        raise Damaged(file, f"cannot be opened as a game: {cause_of(error)}.") from None


def cause_of(error: Exception) -> str:
    return _NO_ROOM.get(_code_of(error)) or str(error)


def is_damage(error: Exception) -> bool:
    """Whether the file is corrupt, rather than on a disk that is full, busy or gone."""
    return isinstance(error, Damaged) or _code_of(error).startswith(_DAMAGE)


def _code_of(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")


def make_tables(sql: sqlite3.Connection) -> None:
    """Runs in the caller's transaction, so that a file has all its tables or none."""
    from app.storage import tables  # Slow to import, and a restart has no need of it.

    for statement in tables.statements():
        sql.execute(statement)
    raise_format(sql)


def raise_format(sql: sqlite3.Connection) -> None:
    """Call it when adding entries. Until then, an older console can still open the file."""
    if _format_of(sql) < FORMAT_VERSION:
        sql.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _format_of(sql: sqlite3.Connection) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    return version


def _make_durable(sql: sqlite3.Connection) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        sql.execute(f"PRAGMA {pragma}")


def _prepare(sql: sqlite3.Connection, file: Path) -> None:
    # Find a corrupt page now, rather than when a query reaches it in the middle of play.
    if sql.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Damaged(file, "is damaged.")
    if not _format_of(sql):
        with sql:
            sql.execute("BEGIN IMMEDIATE")
            if not _format_of(sql):  # Another command may have got there first.
                make_tables(sql)


class Settings:
    """The few facts about a game's folder that are not part of play."""

    def __init__(self, database: Database) -> None:
        self._sql = database.sql
        self._values: dict[str, str] = dict(self._sql.execute("SELECT name, value FROM setting"))

    def get(self, name: str) -> str | None:
        return self._values.get(name)

    def set(self, name: str, value: str) -> None:
        """An unchanged value is not written, so that a game resumes even on a full disk."""
        if value != self.get(name):
            with self._sql as sql:
                sql.execute("REPLACE INTO setting (name, value) VALUES (?, ?)", (name, value))
            self._values[name] = value
