"""Families of pieces, their few sizes, and how those of one size share sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from printables.paper import grid
from printables.paper.canvas import Painter
from printables.paper.sizes import MM, Paper, Size
from umpire.engine.refusals import Refusal
from umpire.urr.pack import Pack

# Each fills the 182 × 235 mm that A4 and Letter have in common.
TINY = 20 * MM, 20 * MM
SMALL = 25 * MM, 25 * MM
LARGE = 35 * MM, 35 * MM
SLIP = 45 * MM, 26 * MM
CHIT = 30 * MM, 23 * MM
COUNTER = 36 * MM, 26 * MM
CARD = 60 * MM, 78 * MM

BORDER = 1.1 * MM
"""A white margin round each piece, so that a crooked cut does not spoil it."""
MOST_OF_A_FAMILY = 1000


@dataclass(frozen=True, eq=False)
class Family:
    name: str
    size: Size
    pieces: Sequence[Painter]
    goes: str
    """Where the organiser puts them."""
    reader: str = ""
    """The team or role whose secret they are. Its pieces then get sheets of their own."""
    blank: Painter | None = None
    """A blank piece to fill the family's last sheet, whose spare card would be thrown away."""
    advice: str = ""
    """For the head of its sheets, in place of what is usual for its size."""


class Sheet(NamedTuple):
    size: Size
    reader: str
    families: Sequence[Family]
    pieces: Sequence[Painter]


def spares(pack: Pack, needed: int) -> int:
    return ceil(needed * pack.tokens.spare_percent / 100)


def check_count(count: int, what: str, cause: str, most: int = MOST_OF_A_FAMILY) -> None:
    """Call it before making the pieces, since a pack may ask for a million."""
    if count > most:
        raise Refusal(
            f"tokens.pdf would need {count:,} {what}, and holds at most {most:,}. "
            f"The pack needs fewer {cause}."
        )


def laid_out(families: Sequence[Family], paper: Paper) -> list[Sheet]:
    alike: dict[tuple[Size, str], list[tuple[Family, Painter]]] = {}
    for family in families:
        together = alike.setdefault((family.size, family.reader), [])
        together += ((family, piece) for piece in family.pieces)
    sheets = []
    for (size, reader), together in alike.items():
        columns, rows = grid.capacity(paper, size)
        for first in range(0, len(together), columns * rows):
            whose, pieces = zip(*together[first : first + columns * rows], strict=True)
            blanks = [blank] * (columns * rows - len(pieces)) if (blank := whose[-1].blank) else []
            sheets.append(Sheet(size, reader, list(dict.fromkeys(whose)), [*pieces, *blanks]))
    return sheets
