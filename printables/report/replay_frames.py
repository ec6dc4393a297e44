"""A run of drawings, kept as what changes from each to the next. `replay.js` plays it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher

Splice = tuple[int, int, list[str]]
"""Where, how many lines go, and those that take their place."""


@dataclass(frozen=True)
class Caption:
    """The words beside one frame. Each game's `Frame` adds what its map is drawn from."""

    when: str
    heading: str
    text: str


def replay_frames(drawings: Iterable[str]) -> list[list[Splice]]:
    """Each drawing's splices are in the order to make them, starting from no lines at all."""
    changes = []
    last: list[str] = []
    for drawing in drawings:
        lines = [line.strip() for line in str(drawing).split("\n") if line.strip()]
        steps = SequenceMatcher(None, last, lines).get_opcodes()
        changes.append(
            [(a, b - a, lines[c:d]) for kind, a, b, c, d in reversed(steps) if kind != "equal"]
        )
        last = lines
    return changes
