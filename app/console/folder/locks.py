"""Keeping a second console out of a game's folder."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from app.console import packs
from app.console.folder.layout import DATABASE, furthest_entry, games_inside
from app.storage import database
from app.system import private, shell
from app.system.problems import Problem

LOCKS = CONSOLE_LOCK, OPENING_LOCK = "console.lock", "opening.lock"
LONGEST_OPENING_S = 30


class AlreadyRunning(Problem):
    """Another console holds the folder."""


def locked(path: Path) -> AbstractContextManager[None]:
    """Lock the folder. A second console is refused at once."""
    return _lock(path, CONSOLE_LOCK, wait_s=0)


def opening_lock(path: Path, event: str | None) -> AbstractContextManager[None]:
    """Only one process opens the folder at a time, so that none finds a game half made."""
    if not (path / DATABASE).exists():
        _refuse_to_hide_a_game(path)
    if event is not None:
        packs.read(event)  # A faulty pack should not leave a half-made folder behind.
    return _lock(path, OPENING_LOCK, wait_s=LONGEST_OPENING_S)


def _refuse_to_hide_a_game(path: Path) -> None:
    """Refuse to start a new game where the user probably meant to resume an existing one."""
    if furthest_entry(path) > 1:
        raise database.Damaged(path / DATABASE, "is missing. A new game needs another folder.")
    if inside := [shell.command_for(game, "serve") for game in games_inside(path)]:
        raise Problem(
            f"There is no game in {path} itself, but there is in a folder inside it.",
            "\n  ".join(["A new game needs a folder of its own. To resume a game:", *inside]),
        )


@contextmanager
def _lock(path: Path, name: str, wait_s: float) -> Iterator[None]:
    """The operating system holds the lock, so a crash releases it."""
    if path.is_file():
        raise Problem(
            f"{path} is a file, so it cannot be used. Name a folder. "
            "If it is a downloaded backup, unzip it first."
        )
    database.refuse_if_newer(path / DATABASE)
    lock = FileLock(path / name, timeout=wait_s)
    try:
        private.make_folder(path)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"A console is already running the game in {path}. Use its screens, or stop it first."
        ) from None
    except OSError as error:
        raise Problem(f"The folder {path} cannot be used: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
