"""The games that the console can run. Nothing else in `app` knows one from another."""

from collections.abc import Mapping
from typing import Any

from printables.documents import Kit
from printables.urr import kit as urr_kit
from umpire.game import Game
from umpire.stations import Role
from umpire.urr.game import URR

GAMES: dict[str, Game[Any]] = {game.id: game for game in (URR,)}
KITS: dict[str, Kit[Any]] = {URR.id: urr_kit.KIT}
DEFAULT_EVENT = URR.id

_WEEK = ("upkeep", "market", "magic", "raids", "siege", "diplomacy", "panic")

PAGES: dict[str, Mapping[Role, tuple[str, ...]]] = {
    URR.id: {
        "game": (
            "game",
            "umpire",
            "table",
            *_WEEK,
            "books",
            "duel",
            "log",
            "more",
            "cast",
            "setup",
            "print",
            "join",
            "devices",
            "ready",
            "hall",
        ),
        "umpire": ("umpire", "table", *_WEEK, "books", "duel", "log", "more"),
        "table": ("table", "duel", "log"),
        "team": ("team", "log"),
        "hall": ("hall",),
    }
}
"""The pages of `templates/<game>/` that each role may open, its home first."""
