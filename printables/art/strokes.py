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
BLOOD = "#a82a18"
WHITE = "#ffffff"
EMBER = "#f08a3c"
SOOT = "#1f1004"
PICKED = "#ffc890"

WASH = 0.42
"""How much of its colour the ground keeps on paper, to spare the toner."""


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
    fill_opacity: float = 1
    shift: tuple[int, int] = (0, 0)
    toner: float = 1
    """How much of its colour it keeps on paper."""


Drawing = tuple[Stroke, ...]
"""From the back to the front."""


def thinned(toner: float, *strokes: Stroke) -> Drawing:
    return tuple(stroke._replace(toner=toner) for stroke in strokes)


def oval(y: float, across: float, down: float) -> str:
    """Path data, by its two radii, clockwise from the right. Its middle is at x = 0."""
    half = f"a{across} {down} 0 1 1"
    return f"M{across} {y}{half} {-2 * across} 0{half} {2 * across} 0z"
