"""What forms are made of: lines to write on, boxes to tick, and ruled grids."""

from collections.abc import Iterable, Sequence

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import EMBER, INK, MUTED, PARCHMENT, RULE
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box, Paper

SHELF = "When the power fails"
BOX = "☐"
LABEL = 3.4 * MM
PADDING = 1.2 * MM
_UNBROKEN = "\N{NO-BREAK SPACE}"


def slips(paper: Paper, title: str, advice: str, columns: int, rows: int, paint: Painter) -> Story:
    """One sheet, filled with copies of a form."""

    def within(canvas: Canvas, box: Box) -> None:
        paint(canvas, box.inset(4 * MM))

    room, marks = paper.room, 2 * grid.CUT_MARK
    size = (room.width - marks) / columns, (room.height - marks - grid.CAPTION) / rows
    return grid.to_cut(paper, title, advice, size, [within] * (columns * rows))


def title(canvas: Canvas, box: Box, words: str, event: str, **fields: float) -> None:
    """Cutting out a slip loses the page's footer, so each slip names the event itself."""
    left, right = box.columns(box.width - sum(fields.values()), sum(fields.values()))
    above, below = left.rows(1, 2.1)
    canvas.write(event.upper(), above, 7, fonts.SANS_BOLD, MUTED, "left")
    canvas.write(words, below, 18, fonts.SERIF_BOLD, EMBER, "left")
    blanks(canvas, right, fields)


def blanks(canvas: Canvas, box: Box, shares: dict[str, float]) -> None:
    """A row of boxes to write in, each with its label in the corner."""
    for label, cell in zip(shares, box.columns(*shares.values()), strict=True):
        canvas.frame(cell, None, MUTED, 0.5)
        corner = Box(cell.x, cell.top - LABEL - 0.3 * MM, cell.width, LABEL).inset(PADDING, 0)
        canvas.write(label, corner, 8, fonts.SANS_BOLD, MUTED, "left")


def lined(canvas: Canvas, box: Box, label: str) -> None:
    """A box for several lines of writing."""
    blanks(canvas, box, {label: 1})
    count = max(int((box.height - LABEL) / (7 * MM)), 1)
    rows = box._replace(height=box.height - LABEL).inset(PADDING, 0).even_rows(count)
    canvas.underline(rows[:-1])


def options(names: Iterable[str]) -> str:
    """A line breaks between two choices, never inside one."""
    return " ".join(f"{BOX} {name}  ".replace(" ", _UNBROKEN) for name in names)


def ticks(canvas: Canvas, box: Box, label: str, names: Iterable[str], indent: float = 19) -> None:
    left, right = box.inset(0, 0.4 * MM).columns(indent * MM, box.width - indent * MM)
    canvas.write(label, left, 8.5, fonts.SANS_BOLD, MUTED, "left")
    canvas.write(options(names), right, 9.5, across="left")


def ruled(
    canvas: Canvas,
    box: Box,
    head: Sequence[str],
    shares: Sequence[float],
    rows: Sequence[Sequence[str]],
) -> None:
    """The first column reads from the left, and the others are centred."""
    top, *lines = box.even_rows(len(rows) + 1)
    canvas.frame(top, PARCHMENT, None)
    for line, row in zip((top, *lines), (head, *rows), strict=True):
        face, ink = (fonts.SANS_BOLD, MUTED) if line is top else (fonts.SANS, INK)
        for place, (words, cell) in enumerate(zip(row, line.columns(*shares), strict=False)):
            if words:
                size = 8 if line is top else 9.5 if words.strip(BOX) else 15
                within = cell.inset(PADDING * 0.7, 0.2 * MM)
                canvas.write(words, within, size, face, ink, "centre" if place else "left")
    canvas.pen(RULE, 0.4)
    xs = [cell.x for cell in box.columns(*shares)]
    canvas.grid([*xs, box.right], [box.top, top.y, *(line.y for line in lines)])
    canvas.frame(box, None, MUTED, 0.5)
