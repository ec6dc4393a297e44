"""Whether a game's file is a copy, of which folder, and how old its keys are.

A key that is replaced in a game still works in a copy that was made earlier.
"""

import sqlite3
from datetime import datetime
from pathlib import Path

from app.storage.database import Settings

HOME = "home"
"""The folder in which the file was last opened."""
FOLLOWS = "follows"
"""In a mirror or on a second laptop: the folder of the game that it copies."""
COPIED_AT = "copied_at"
"""When the copy was made. Cleared once the game umpire has kept or replaced its keys."""


def mark_as_copy(copy: sqlite3.Connection, now: datetime) -> None:
    """A copy of a copy keeps the earlier time."""
    copy.execute(
        "INSERT INTO setting VALUES (?, ?) "
        "ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE value = ''",
        (COPIED_AT, now.isoformat()),
    )


def mark_as_replica(copy: sqlite3.Connection, now: datetime) -> None:
    mark_as_copy(copy, now)
    copy.execute(
        "REPLACE INTO setting SELECT ?, value FROM setting WHERE name = ?", (FOLLOWS, HOME)
    )


def note_opening(
    settings: Settings, path: Path, last_entry_at: datetime, played_elsewhere: bool
) -> None:
    """Detects a folder that was copied by hand, since it is opened at a new path.

    Version 1.0 stored no path, so its file counts as a copy if it was played in another folder.
    """
    here, home = str(path.resolve()), settings.get(HOME)
    is_copy = home != here if home else played_elsewhere
    if is_copy and not settings.get(COPIED_AT):
        settings.set(COPIED_AT, last_entry_at.isoformat())
    settings.set(HOME, here)


def old_keys_warning(settings: Settings) -> str | None:
    if not (copied_at := settings.get(COPIED_AT)):
        return None
    when = datetime.fromisoformat(copied_at).astimezone()
    return (
        f"This game is a copy, and its keys are as old as {when:%H:%M on %d %B %Y}. "
        "A code that was replaced after that may work again here."
    )
