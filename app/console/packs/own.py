"""A game's own pack: files in its folder, which move with it."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from app.console import packs
from app.console.packs import copying
from app.console.packs.files import BRIEFINGS
from app.console.packs.sources import GUIDE, MAIN_FILE, topics
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.packs.briefings import PROSE

FOLDER = "pack"
OWN_PACK = f"./{FOLDER}"
"""How a game remembers that its pack is in its own folder, wherever that is by now."""


def resolved(source: str, game: Path) -> str:
    """A remembered source, as a name or path that can be read from any directory."""
    return str(game.resolve() / FOLDER) if source == OWN_PACK else source


def remembered(source: str, game: Path) -> str:
    return OWN_PACK if source == resolved(OWN_PACK, game) else source


def write(game: Game[Any], pack: Model, source: str, target: Path) -> None:
    """Files that read as exactly this pack.

    Their comments are most of a pack's manual, so each is copied from `source`, or failing that
    from the shipped pack, unless it says something else there.
    """
    model, theirs = game.id, packs.read(game.id)[1]
    with suppress(Problem):
        if (found := packs.read(source))[0] is game:
            model, theirs = source, found[1]
    wanted, offered = dict(_files(pack)), dict(_files(theirs))
    changes = {name: wanted.get(name) for name in wanted | offered}
    changes = {name: text for name, text in changes.items() if text != offered.get(name)}
    unfinished = target.with_name(f"{target.name}.part")
    shutil.rmtree(unfinished, ignore_errors=True)
    try:
        copying.copy(model, unfinished, changes)
        unfinished.rename(target)
    except OSError as error:
        raise Problem(f"The folder {target} cannot be made: {error.strerror}.") from None
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _files(pack: Model) -> Iterator[tuple[str, str]]:
    import tomlkit  # Slow to import, and seldom needed.

    data = pack.model_dump(mode="json", by_alias=True, exclude_none=True)
    data.pop("pictures")
    briefings, guide = (data.pop(key, None) for key in PROSE)
    for team, briefing in (briefings or {}).items():
        yield f"{BRIEFINGS}/{team}.md", briefing
    if guide:
        yield GUIDE, guide
    for topic in topics(type(pack)):
        if topic in data:
            yield f"{topic}.toml", tomlkit.dumps(data.pop(topic))
    yield MAIN_FILE, tomlkit.dumps(data)
