"""The files in a game's folder, and the note of how far play had got."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

DATABASE = "game.sqlite"
ALIVE = "last-alive"
_ALIVE_FORMAT = b"%12d"
DOWNLOADED = "urr-backup-"
"""How the name of a downloaded backup's folder begins."""


def note_alive(path: Path, seq: int, now: datetime) -> None:
    with suppress(OSError):
        (path / ALIVE).touch()
        # Overwriting in place works on a full disk.
        with (path / ALIVE).open("r+b") as note:
            note.write(_ALIVE_FORMAT % seq)
    with suppress(OSError):
        os.utime(path / ALIVE, (now.timestamp(), now.timestamp()))


def furthest_entry(path: Path) -> int:
    """The last entry's number, as `note_alive` recorded it."""
    with suppress(OSError, ValueError):
        return int((path / ALIVE).read_bytes())
    return 0


def give_up_entries_after(path: Path, seq: int) -> None:
    """So that they no longer count as lost. The time stays, since it tells how long play paused."""
    with suppress(FileNotFoundError):
        stopped = (path / ALIVE).stat().st_mtime
        (path / ALIVE).write_bytes(_ALIVE_FORMAT % seq)
        os.utime(path / ALIVE, (stopped, stopped))


def games_inside(path: Path) -> list[Path]:
    """One folder down, or two for a download that Windows has unzipped."""
    found = (*path.glob(f"*/{DATABASE}"), *path.glob(f"*/{DOWNLOADED}*/{DATABASE}"))
    return sorted(file.parent for file in found)


def unwrapped(path: Path) -> Path:
    """Windows unzips a downloaded backup's folder into another folder of the same name."""
    inside = list(path.glob(f"{DOWNLOADED}*/{DATABASE}"))
    return inside[0].parent if len(inside) == 1 and not (path / DATABASE).exists() else path
