"""Taking one of the editor's steps on the draft, with what it means for the game and its cast."""

import json
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from typing import Any

from app.console.writer import Console
from app.features.editing.draft import PackDraft
from umpire.engine.refusals import Refusal, Stale
from umpire.engine.stations import GAME
from umpire.packs import edits, steps
from umpire.packs.edits import Data
from umpire.packs.naming import Names, key_of
from umpire.packs.proofreading import proofread
from umpire.packs.steps.work import Outcome
from umpire.text.words import counted


def fingerprint(data: Data) -> str:
    """A picture's path changes with its content, so its bytes are left out."""
    text = json.dumps(data | {"pictures": list(data.get("pictures", ()))})
    return sha256(text.encode()).hexdigest()[:16]


def outcome_of(
    step: steps.Step, seen: str | None, console: Console[Any], draft: PackDraft
) -> Outcome:
    if seen is not None and seen != fingerprint(draft.data):
        raise Stale("The event was changed on another screen meanwhile. Look at it again.")
    model: Any = console.game.pack_model
    was_used = partial(_was_used, console, Names(model, draft.saved))
    outcome = steps.taken(step, model, draft.data, was_used)
    if console.game.begun(console.state):
        _check_that_play_allows(console, draft, outcome.data)
    outcome.with_it += _for_the_cast(console, draft.data, outcome.data)
    return outcome


def _was_used(console: Console[Any], saved: Names, key: str) -> bool:
    """A new thing must not inherit the players or the past of one that had the same key."""
    things = (it for table in saved.outline.tables for it in saved.pack.find(f"{table}.*"))
    if key in map(key_of, things):
        return True
    in_the_journal = console.journal.rows("instr(events, ?)", json.dumps(key))
    return console.game.begun(console.state) and any(in_the_journal)


def _check_that_play_allows(console: Console[Any], draft: PackDraft, data: Data) -> None:
    """Otherwise the step would leave a draft that can only be discarded, with all else in it."""

    def objection(to: Data) -> str | None:
        changes = list(edits.between(draft.saved, to))
        try:
            if changes:
                console.preview(GAME, console.game.edit_pack(changes))
        except Refusal as refusal:
            return str(refusal)
        return None

    said = objection(data)
    if said and said != objection(draft.data) and not proofread(console.game.pack_model, data):
        raise Refusal(said)


def _for_the_cast(console: Console[Any], before: Data, after: Data) -> Iterator[str]:
    game, state = console.game, console.state
    if game.casting is None:
        return
    cast = game.casting.options(state)
    roles, teams = (
        before.get(it, {}).keys() - after.get(it, {}).keys() for it in ("roles", "teams")
    )
    for role, player in cast.played_by.items():
        if role in roles and game.begun(state):
            yield f"{player} plays on as {cast.roles[role].name}, since the game is under way."
        elif role in roles:
            yield f"{player} loses the role of {cast.roles[role].name}, and waits for another."
    if left := sum(cast.headcounts.get(team, 0) for team in teams):
        yield f"That leaves {counted(left, 'player')} with no team."
