"""A stroke of the pen, and the colours that it dips in.

Lengths are in a map's units, of which the sheet is 1000 across, and y grows downwards.
"""

from typing import NamedTuple

INK = "#261e14"
PAPER = "#fbf3dc"
STONE = "#ded6c3"
SHADE = "#9c917c"
ROCK = "#c4baa4"
BASALT = "#8b7d73"
MERLON = "#f1ebdb"
TILE = "#c2623d"
THATCH = "#d5a557"
SLATE = "#6d8499"
GILT = "#e6b93c"
EARTH = "#6b4312"
WATER = "#8dbbc4"
BANK = "#35505a"
RIPPLE = "#e3f1ee"


class Stroke(NamedTuple):
    path: str = ""
    """SVG path data. A stroke without any is a coat, to be laid along a wall or a border."""
    fill: str | None = None
    line: str | None = INK
    width: float = 1.5
    dashes: tuple[float, ...] = ()
    dashes_from: float = 0
    round_ends: bool = False
    opacity: float = 1
    """Of the line."""
    shift: tuple[int, int] = (0, 0)


Drawing = tuple[Stroke, ...]
"""From the back to the front."""


def oval(y: float, across: float, down: float) -> str:
    """Path data, by its two radii, clockwise from the right. Its middle is at x = 0."""
    half = f"a{across} {down} 0 1 1"
    return f"M{across} {y}{half} {-2 * across} 0{half} {2 * across} 0z"
