"""Tables, columns and panels: what puts paragraphs side by side."""

from collections.abc import Iterable, Sequence
from typing import Any

from reportlab.lib.colors import Color
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.platypus import Flowable, KeepInFrame, Table

from printables.paper import fonts, prose
from printables.paper.canvas import Canvas
from printables.paper.inks import EMBER, INK, MUTED, PARCHMENT, RULE
from printables.paper.sheets import Graphic, Story
from printables.paper.sizes import MM, Box

Cell = str | int | tuple[str, ...] | Flowable | list[Flowable]
"""A text, the parts of one, or anything else that flows."""

GUTTER = 7 * MM
_ALL = (0, 0), (-1, -1)
_ALIGNMENTS = {"l": TA_LEFT, "c": TA_CENTER, "r": TA_RIGHT}
_CELL = {k: prose.style(fonts.SANS, 9.5, 1.2, alignment=a) for k, a in _ALIGNMENTS.items()}
_HEAD = {
    k: prose.style(fonts.SANS_BOLD, 8.5, 1.15, alignment=a, textColor=MUTED)
    for k, a in _ALIGNMENTS.items()
}


class _Table(Table):
    """ReportLab keeps the first widths but not the heights, so a page that shrank overprinted."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self._width_calculated_once = 0
        return super().wrap(aW, aH)


def _widths(shares: Sequence[float]) -> list[str]:
    return [f"{100 * share / sum(shares):.3f}%" for share in shares]


def _padded(across: float, down: float) -> list[Any]:
    """What every table's style begins with."""
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    paddings = ((f"{side}PADDING", *_ALL, by) for side, by in sides.items())
    return [("FONT", *_ALL, fonts.SANS, 9.5), *paddings]


def table(
    head: Sequence[str] | None,
    rows: Iterable[Sequence[Cell]],
    shares: Sequence[float],
    align: str = "",
    writing_room: float = 0,
) -> Flowable:
    """`align` has an l, c or r for each column. With `writing_room`, it is a form's ruled grid."""
    align = align.ljust(len(shares), "l")

    def filled(cell: Cell, style: Any) -> Flowable | list[Flowable] | str:
        if isinstance(cell, Flowable | list) or cell == "":
            return cell
        if isinstance(cell, tuple):
            return prose.text(*cell, style=style)
        return prose.text(cell if isinstance(cell, str) else str(cell), style=style)

    cells = [[filled(c, _CELL[a]) for c, a in zip(row, align, strict=True)] for row in rows]
    least = [writing_room] * len(cells)
    look = [*_padded(3.5, 2.2), ("VALIGN", *_ALL, "MIDDLE")]
    look.append(("GRID" if writing_room else "LINEBELOW", *_ALL, 0.4, RULE))
    if head:
        cells.insert(0, [filled(c, _HEAD[a]) for c, a in zip(head, align, strict=True)])
        least.insert(0, 0)
        look += [
            ("BACKGROUND", (0, 0), (-1, 0), PARCHMENT),
            ("LINEBELOW", (0, 0), (-1, 0), 0.7, INK),
        ]
    return _Table(
        cells,
        _widths(shares),
        style=look,
        repeatRows=int(bool(head)),
        minRowHeights=least,
        splitInRow=1,
        spaceBefore=2,
        spaceAfter=6,
    )


def columns(*stories: Story, shares: Sequence[float] = ()) -> Flowable:
    """Side by side, and on one sheet."""
    look = [
        *_padded(0, 0),
        ("VALIGN", *_ALL, "TOP"),
        ("LEFTPADDING", (1, 0), (-1, 0), GUTTER / 2),
        ("RIGHTPADDING", (0, 0), (-2, 0), GUTTER / 2),
    ]
    widths = _widths(shares or [1] * len(stories))
    return _Table(
        [[list(story) for story in stories]], widths, style=look, spaceBefore=5, spaceAfter=3
    )


def panel(story: Story, colour: Color = EMBER) -> Flowable:
    """On a tinted ground, with a bar down its side. It can run on to the next sheet."""
    bar = "LINEBEFORE", *_ALL, 2.5, colour, "butt"
    look = [*_padded(10, 7), ("BACKGROUND", *_ALL, PARCHMENT), bar]
    return _Table([[list(story)]], ["100%"], style=look, splitInRow=1, spaceBefore=4, spaceAfter=7)


def figures(*shown: tuple[object, str]) -> Flowable:
    """A row of large numbers, each over what it counts."""

    def paint(canvas: Canvas, box: Box) -> None:
        for (figure, label), cell in zip(shown, box.even_columns(len(shown)), strict=True):
            tile = cell.inset(1 * MM, 0)
            canvas.frame(tile, PARCHMENT, RULE, radius=1.5 * MM)
            above, below = tile.inset(1.5 * MM, 1 * MM).rows(2, 1)
            canvas.write(str(figure), above, 20, fonts.SANS_BOLD)
            canvas.write(label, below, 9, ink=MUTED)

    return Graphic(paint, 15 * MM, before=3, after=6)


def one_page(story: Story) -> Flowable:
    """Shrunk if need be, so that it never runs over."""
    return KeepInFrame(0, 0, list(story), mode="shrink")
