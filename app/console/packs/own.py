"""A game's own pack: files in its folder, which move with it."""

from pathlib import Path

FOLDER = "pack"
OWN_PACK = f"./{FOLDER}"
"""How a game remembers that its pack is in its own folder, wherever that is by now."""


def resolved(source: str, game: Path) -> str:
    """A remembered source, as a name or path that can be read from any directory."""
    return str(game.resolve() / FOLDER) if source == OWN_PACK else source


def remembered(source: str, game: Path) -> str:
    return OWN_PACK if source == resolved(OWN_PACK, game) else source
