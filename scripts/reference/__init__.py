"""The manual's reference pages. `python -m scripts.reference` writes them from the code."""

from app.games import GAMES
from scripts.reference import command_line, commands, pack_keys, routes

RUN = "python -m scripts.reference"
PREFIXES = {"urr": "", "rulers": "rulers-"}
"""How the names of each game's pages begin."""


def pages() -> dict[str, str]:
    """The Markdown of each, by its file's name in `docs/`."""
    blocks = {"command-line.md": command_line.page(), "routes.md": routes.page()}
    for game, parts in GAMES.items():
        prefix = PREFIXES[game]
        blocks[f"{prefix}commands.md"] = commands.page(parts.rules(), f"{prefix}api.md")
        blocks[f"{prefix}pack-keys.md"] = pack_keys.page(parts.rules(), f"{prefix}packs.md")
    foot = f"*`{RUN}` writes this page from the code, so do not edit it.*\n"
    return {name: "\n\n".join([*filter(None, page), foot]) for name, page in blocks.items()}
