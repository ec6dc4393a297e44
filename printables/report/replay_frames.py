"""A sequence of drawings, stored as the differences between them. `replay.js` plays it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from umpire.packs.pictures import Picture

Splice = tuple[int, int, list[str]]
"""The position, the number of lines to remove, and the lines to insert."""


@dataclass(frozen=True)
class Caption:
    """The words beside one frame. Each game's `Frame` adds what its map is drawn from."""

    when: str
    heading: str
    text: str
    picture: Picture | None = field(default=None, kw_only=True)
    """Of the map, if the pack has one."""


def replay_frames(drawings: Iterable[str]) -> list[list[Splice]]:
    """For each drawing, the splices that turn the one before into it. The first starts empty."""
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
