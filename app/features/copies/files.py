"""Reading a game's file without changing it, and replacing one atomically."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

from app.console.folder import ALIVE, DATABASE, locked
from app.console.writer import local_now
from app.storage import keys, origin
from app.storage.database import cause_of, refuse_if_newer
from app.storage.journal import COLUMNS, Row
from app.storage.keys import Keyring
from app.system import private
from app.system.problems import Problem

SIDE_FILES = tuple(f"{DATABASE}-{ending}" for ending in ("wal", "shm", "journal"))
"""SQLite's own files, which belong to one database and would damage any other."""
UNFINISHED = f"{DATABASE}.part"
SET_ASIDE = "set-aside-"
"""How the name of a folder begins that holds a damaged file."""
SCRATCH, PRACTICE = "urr-scratch-", "urr-practice-"
"""How the names begin of the folders that hold a game in the system's temporary folder."""

FAILURES = sqlite3.Error, OSError, Problem


class Position(NamedTuple):
    """A copy's last entry. Its checksum, `seal`, tells it from another game's of that number."""

    seq: int = 0
    seal: int = 0


class ChecksumError(Problem):
    def __init__(self, seq: int) -> None:
        super().__init__(f"entry no. {seq} is damaged")


def reason(failure: Exception) -> str:
    """Why it failed, worded to follow a colon."""
    words = getattr(failure, "strerror", None) or cause_of(failure)
    if isinstance(failure, Problem):
        words = failure.cause
    return words[:1].lower() + words[1:].rstrip(".")


def game_file(folder: Path) -> Path:
    if not (folder / DATABASE).is_file():
        raise Problem(f"There is no game in {folder}.", "Name its folder with --data.")
    refuse_if_newer(folder / DATABASE)
    return folder / DATABASE


def has_game_files(folder: Path) -> bool:
    """True even if only SQLite's WAL is left, since that may hold entries."""
    return any((folder / name).exists() for name in (DATABASE, *SIDE_FILES))


def was_served(folder: Path) -> bool:
    """Only a copy that has been served can have entries or keys of its own."""
    return (folder / ALIVE).exists()


def connect(file: Path, mode: str) -> sqlite3.Connection:
    uri = f"{file.absolute().as_uri()}?mode={mode}"
    sql = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # Invalid UTF-8 then fails its entry's checksum, so that the error can name the entry.
    sql.text_factory = lambda text: text.decode(errors="replace")
    return sql


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Locked while it is in use, so that `erase_scratch` can tell it from one left behind."""
    with (
        TemporaryDirectory(prefix=SCRATCH, ignore_cleanup_errors=True) as name,
        locked(Path(name)),
    ):
        (path := Path(name, "game")).mkdir()
        yield path


def erase_scratch() -> None:
    """What a console that was killed has left in the temporary folder may hold names."""
    for prefix in SCRATCH, PRACTICE:
        for path in Path(gettempdir()).glob(f"{prefix}*"):
            with suppress(*FAILURES):
                if any(path.rglob(f"{DATABASE}*")):  # A new one may not be locked yet.
                    with locked(path):
                        pass
                    shutil.rmtree(path)


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection]:
    log, _, unfinished_write = (file.with_name(name) for name in SIDE_FILES)
    with ExitStack() as stack:
        if unfinished_write.exists():
            # A stick was pulled in mid-write. Reading would roll the file back, so read a copy.
            scratch = stack.enter_context(scratch_folder())
            with suppress(FileNotFoundError):
                shutil.copyfile(unfinished_write, scratch / unfinished_write.name)
                file = shutil.copyfile(file, scratch / file.name)
        # Change nothing: "rw" would checkpoint an existing WAL, and "ro" would leave a new one.
        # On a locked stick, SQLite must not even try to make one.
        without_a_log = "rw" if os.access(file.parent, os.W_OK) else "ro&immutable=1"
        yield stack.enter_context(closing(connect(file, "ro" if log.exists() else without_a_log)))


def keyring_in(folder: Path) -> Keyring | None:
    with suppress(*FAILURES), reading(folder / DATABASE) as sql:
        return Keyring.read(sql)
    return None


def change_keys(folder: Path, edit: Callable[[Keyring], Keyring]) -> None:
    """If the file cannot be changed, nothing is."""
    with suppress(*FAILURES), closing(connect(folder / DATABASE, "rw")) as sql:
        keys.change(sql, edit)


def position_of(sql: sqlite3.Connection) -> Position:
    last = sql.execute("SELECT seq, seal FROM entry ORDER BY seq DESC LIMIT 1").fetchall()
    return Position(*last[0]) if last else Position()


def contains(sql: sqlite3.Connection, position: Position) -> bool:
    """Whether this game has that entry, so that a copy ending there is an earlier state of it."""
    found = sql.execute("SELECT 1 FROM entry WHERE seq = ? AND seal = ?", position).fetchall()
    return bool(found) or position == Position()


def has_valid_checksum(row: Row) -> bool:
    try:
        return row.seal == row.checksum()
    except ValueError:  # Damage has turned a text into bytes.
        return False


def verify_checksums(sql: sqlite3.Connection) -> None:
    with closing(sql.execute(f"SELECT {COLUMNS} FROM entry ORDER BY seq")) as rows:
        for seq, row in enumerate(map(Row._make, rows), 1):
            if row.seq != seq or not has_valid_checksum(row):
                raise ChecksumError(seq)


def put_in_place(finished: Path, target: Path) -> None:
    """Renames a finished file or folder, and syncs the rename to disk."""
    finished.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def unused_name(path: Path) -> Path:
    number, free = 1, path
    while free.exists():
        number += 1
        free = path.with_name(f"{path.name}-{number}")
    return free


def stamp(folder: Path) -> object:
    """The sizes and times of a game's files, which change when anything writes to it."""
    found = (file.stat() for file in (folder / DATABASE, folder / SIDE_FILES[0]) if file.exists())
    return [(each.st_size, each.st_mtime_ns) for each in found]


def set_aside(folder: Path) -> Path:
    """Moves a game's files into a new folder inside its own, and gives that."""
    aside = unused_name(folder / f"{SET_ASIDE}{local_now():%Y-%m-%d-%H%M%S}")
    private.make_folder(aside)
    for name in DATABASE, *SIDE_FILES, ALIVE:
        if (folder / name).exists():
            (folder / name).rename(aside / name)
    return aside


class Summary(NamedTuple):
    """What can be said of the game in a folder without loading it."""

    game_id: str
    """When it was made, which is the same in all its copies."""
    last: Position
    follows: str | None


def summary(path: Path) -> Summary | None:
    """None if the folder has no game, or not even that much can be read."""
    with suppress(*FAILURES, UnicodeError), reading(path / DATABASE) as sql:
        settings = dict(sql.execute("SELECT name, value FROM setting"))
        for (made,) in sql.execute("SELECT at FROM entry WHERE seq = 1").fetchall():
            return Summary(str(made), position_of(sql), settings.get(origin.FOLLOWS))
    return None


def followed_by(copy: Path) -> list[Path]:
    """Where a mirror's or a follower's game was kept. On another laptop, nothing is there."""
    found = summary(copy)
    return [Path(found.follows)] if found and found.follows else []
