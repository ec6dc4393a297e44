"""Taking one of the editor's steps on the draft, with what it means for the game and its cast."""

import json
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any

from app.console.writer import Console
from umpire.engine.refusals import Stale
from umpire.packs import steps
from umpire.packs.edits import Data, data_of
from umpire.packs.naming import Names, key_of
from umpire.packs.steps.work import Outcome


def fingerprint(data: Data) -> str:
    """A picture's path changes with its content, so its bytes are left out."""
    text = json.dumps(data | {"pictures": list(data.get("pictures", ()))})
    return sha256(text.encode()).hexdigest()[:16]


def outcome_of(step: steps.Step, console: Console[Any], data: Data, seen: str | None) -> Outcome:
    if seen is not None and seen != fingerprint(data):
        raise Stale("The event was changed on another screen meanwhile. Look at it again.")
    model: Any = console.game.pack_model
    outcome = steps.taken(step, model, data, _was_used(console))
    outcome.with_it += _players_left(console, data, outcome.data)
    return outcome


def _was_used(console: Console[Any]) -> Callable[[str], bool]:
    """A new thing must not inherit the players or the past of one that had the same key."""
    game, state = console.game, console.state
    model: Any = game.pack_model

    def was_used(key: str) -> bool:
        saved = Names(model, data_of(game.pack_in_play(state)))
        tables = (table for pattern in model.outline.tables for table in saved.pack.find(pattern))
        if any(key_of(thing) == key for table in tables for thing in table):
            return True
        return game.begun(state) and any(console.journal.rows("instr(events, ?)", f'"{key}"'))

    return was_used


def _players_left(console: Console[Any], before: Data, after: Data) -> Iterator[str]:
    yield from ()
