"""The latest changes to a game's pack, and what takes each back."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from app.console.writer import Amendment, Console
from umpire.engine.refusals import Refusal
from umpire.packs import edits, layers
from umpire.packs.amending import PICTURES
from umpire.packs.edits import Change, Data
from umpire.packs.telling import changes_between, where
from umpire.text.words import listed

MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Save:
    seq: int
    at: datetime
    words: list[str]
    is_taken_back: bool


class History:
    def __init__(self, console: Console[Any]) -> None:
        self._console = console
        self._known: dict[int, tuple[datetime, list[str], list[Change]]] = {}

    def saves(self, saved: Data) -> list[Save]:
        """The newest first. `saved` is the pack in play."""
        amendments = reversed(self._console.amendments)
        self._known = {
            each.seq: self._known.get(each.seq) or self._read(each) for each in amendments
        }
        return [
            Save(seq, at, words, is_taken_back=not _still_to_do(reverse, saved))
            for seq, (at, words, reverse) in self._known.items()
            if words
        ]

    def reverse(self, seq: int, saved: Data) -> list[Change]:
        amendment = next((each for each in self._console.amendments if each.seq == seq), None)
        if amendment is None:
            raise Refusal("That is not among the latest changes. Change it back by hand.")
        changes = _still_to_do(_reverse(amendment), saved)
        if not changes:
            raise Refusal("That has already been taken back.")
        if later := [change for change in changes if not edits.fits(saved, change)]:
            names = (f"“{where(c.keys, amendment.after, amendment.before)}”" for c in later)
            raise Refusal(
                f"A later change is in the way, at {listed(list(names)[:MOST_NAMED])}. "
                "Take that one back first."
            )
        return changes

    def _read(self, amendment: Amendment) -> tuple[datetime, list[str], list[Change]]:
        at = self._console.journal.time_of(amendment.seq)
        return at, changes_between(amendment.before, amendment.after), _reverse(amendment)


def _reverse(amendment: Amendment) -> list[Change]:
    """A picture is never taken away, since a later change may name it. Saving drops the unnamed."""
    changes = layers.difference(amendment.after, amendment.before)
    return [c for c in changes if c.keys[0] != PICTURES or (c.new and not c.of_order)]


def _still_to_do(changes: list[Change], data: Data) -> list[Change]:
    """A table's order is put back with anything else, since that may return a thing to it."""
    if not any(edits.would_change(data, change) for change in changes):
        return []
    return [change for change in changes if change.of_order or edits.would_change(data, change)]
