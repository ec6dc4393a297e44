"""A game's folder: making it, opening it, and keeping a second console out of it."""

from app.console.folder.game import GameFolder
from app.console.folder.layout import (
    ALIVE,
    DATABASE,
    DOWNLOADED,
    furthest_entry,
    games_inside,
    give_up_entries_after,
    unwrapped,
)
from app.console.folder.locks import LOCKS, AlreadyRunning, locked
from app.console.folder.opening import (
    create,
    for_reading,
    opened,
    opened_for_command,
    stored_game,
    wait_for_a_starting_console,
)
from app.console.folder.source import NO_FILES, readable

__all__ = [
    "ALIVE",
    "DATABASE",
    "DOWNLOADED",
    "LOCKS",
    "NO_FILES",
    "AlreadyRunning",
    "GameFolder",
    "create",
    "for_reading",
    "furthest_entry",
    "games_inside",
    "give_up_entries_after",
    "locked",
    "opened",
    "opened_for_command",
    "readable",
    "stored_game",
    "unwrapped",
    "wait_for_a_starting_console",
]
