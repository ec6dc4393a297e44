"""An event as one zip, for another group: its pack in play, and nothing about the people."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from app.console import folder
from app.console.folder import GameFolder
from app.console.packs import zips
from app.features.copies import files
from app.features.editing import draft
from app.features.kit import jobs
from app.system import bundled
from app.system.problems import Problem
from umpire.engine import again
from umpire.engine.entries import fold
from umpire.engine.faults import Keys
from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal
from umpire.packs import edits
from umpire.packs.proofreading import proofread
from umpire.text.words import plain


class Export(NamedTuple):
    name: str
    content: bytes


def exported(path: Path, keep_rulers: bool = False) -> Export:
    """It loads the game, so it belongs in a worker."""
    from app.console.packs import writing  # tomlkit is slow to import, and seldom needed.

    try:
        files.game_file(path)
        with folder.for_reading(path) as stored:
            pack = _without_people(stored, keep_rulers)
            game = stored.console.game
        name = "-".join(re.findall("[a-z0-9]+", plain(game.title(game.blank(pack)))))[:60]
        content = zips.zipped(writing.files_of(game.id, pack))
    except Problem as problem:
        raise Refusal(f"The event cannot be exported. {problem.cause}") from None
    return Export(f"{name or game.id}-event.zip", content)


def has_unsaved_changes(path: Path) -> bool:
    with suppress(OSError, ValidationError):
        return bool(draft.Kept.model_validate_json((path / draft.FILE).read_bytes()).changes)
    return False


def _without_people(stored: GameFolder, keep_rulers: bool) -> Model:
    """What was typed on a screen may name a player. What came in the pack's files is its own."""
    console, game = stored.console, stored.console.game
    loaded, pack = game.pack(console.state), game.pack_in_play(console.state)
    data, as_loaded, names = edits.data_of(pack), edits.data_of(loaded), _people(stored)
    if keep_rulers:
        names -= set(game.people(game.blank(pack)))
    in_a_title = again.name_remover(names, loaded)
    in_full = again.name_remover(names, loaded, by_word=False)
    without_secrets = _secret_remover(stored)

    def cleaned(text: str, keys: Keys) -> str:
        if keys[-1] == again.RULER and not keep_rulers:
            return edits.value_at(as_loaded, keys) or again.ANY_RULER
        return without_secrets((in_a_title if keys == ("name",) else in_full)(text))

    pictures = data.pop("pictures")
    if (clean := edits.with_texts(data, cleaned)) == data:
        return pack
    if faults := proofread(game.pack_model, clean := clean | {"pictures": pictures}):
        raise Problem(f"With the players’ names struck out, it has a fault: {faults[0]}")
    return game.pack_model.model_validate(clean)


def _people(stored: GameFolder) -> set[str]:
    """Also those who have left since, and whoever signed an entry."""
    console, game = stored.console, stored.console.game
    state, names = game.blank(game.pack(console.state)), set[str]()
    for entry in console.journal.active_entries():
        state = fold(state, [entry])
        names.update(game.people(state), [entry.signed] if entry.signed else [])
    return names


def _secret_remover(stored: GameFolder) -> Callable[[str], str]:
    """A guide may well give the Wi-Fi's password. One that is a word of the game gives nothing."""
    passes = stored.console.keys.ring.passes.values()
    secrets = {jobs.remembered(stored).wifi_password}
    secrets.update(secret for each in passes for secret in (each.key, each.code))
    shipped = (bundled.PACKS / stored.console.game.id).rglob("*.*")
    ordinary = b"".join(file.read_bytes() for file in shipped)
    found = "|".join(re.escape(each) for each in secrets if each.encode() not in ordinary)
    pattern = re.compile(rf"(?<!\w)(?:{found})(?!\w)")
    # A text without a space may be a key, by which the pack names something.
    return lambda text: pattern.sub(again.STRUCK_OUT, text) if " " in text else text
