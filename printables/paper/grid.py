"""Pieces to cut out, on one centred grid with shared edges, so that one cut parts two rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from printables.paper import fonts
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import INK, MUTED, RULE
from printables.paper.sheets import Graphic
from printables.paper.sizes import MM, Box, Paper, Size

CAPTION = 9 * MM
CUT_MARK = 3 * MM
RULER_MM = 50


def _cutting_room(room: Box) -> Box:
    return room._replace(height=room.height - CAPTION).inset(CUT_MARK)


def capacity(paper: Paper, size: Size) -> tuple[int, int]:
    """The columns and rows of a full sheet."""
    room = _cutting_room(paper.room)
    return int(room.width / size[0] + 1e-6), int(room.height / size[1] + 1e-6)


def to_cut(
    paper: Paper, title: str, advice: str, size: Size, pieces: Sequence[Painter]
) -> Iterator[Flowable]:
    """As many sheets as the pieces need. A repeated painter is drawn once, and reused."""
    columns, rows = capacity(paper, size)
    for first in range(0, len(pieces), columns * rows):
        some = pieces[first : first + columns * rows]
        yield Graphic(partial(_sheet, title, advice, size, columns, some))


def _sheet(
    title: str,
    advice: str,
    size: Size,
    columns: int,
    pieces: Sequence[Painter],
    canvas: Canvas,
    room: Box,
) -> None:
    caption(canvas, room, title, advice)
    columns, rows = min(columns, len(pieces)), ceil(len(pieces) / columns)
    whole = _cutting_room(room).centred(columns * size[0], rows * size[1])
    piece, copies = Box(0, 0, *size), Counter(pieces)
    for paint, cell in zip(pieces, whole.cells(columns, rows), strict=False):
        with canvas.saved_state():
            canvas.translate(cell.x, cell.y)
            if copies[paint] > 1:
                canvas.stamp(paint, piece)
            else:
                canvas.clip_to(piece)
                paint(canvas, piece)
    _cut_marks(canvas, whole, columns, rows)


def layered(*layers: Painter) -> Painter:
    """Paints layers in order. All but the last are shared with other pieces, so are stamped."""

    def paint(canvas: Canvas, box: Box) -> None:
        for layer in layers[:-1]:
            canvas.stamp(layer, box)
        layers[-1](canvas, box)

    return paint


def _cut_marks(canvas: Canvas, whole: Box, columns: int, rows: int) -> None:
    """Dark outside the grid, for a guillotine, and faint across it, for scissors."""
    xs = [whole.x + whole.width * n / columns for n in range(columns + 1)]
    ys = [whole.y + whole.height * n / rows for n in range(rows + 1)]
    canvas.pen(RULE, 0.25)
    canvas.grid(xs, ys)
    canvas.pen(INK, 0.5)
    for edge, out in (whole.y, -CUT_MARK), (whole.top, CUT_MARK):
        canvas.lines([(x, edge + out / 5, x, edge + out) for x in xs])
    for edge, out in (whole.x, -CUT_MARK), (whole.right, CUT_MARK):
        canvas.lines([(edge + out / 5, y, edge + out, y) for y in ys])


def caption(canvas: Canvas, room: Box, title: str, advice: str) -> None:
    """A title along the top of `room`, and a ruler that shows if the printer scaled the page."""
    strip = Box(room.x, room.top - CAPTION + 1 * MM, room.width, CAPTION - 1 * MM)
    above, below = strip._replace(width=strip.width - (RULER_MM + 5) * MM).rows(4, 3)
    canvas.write(title, above, 11, fonts.SERIF_BOLD, across="left")
    canvas.write(advice, below, 8, ink=MUTED, across="left")
    ruler = Box(strip.right - RULER_MM * MM - 0.25, strip.y, RULER_MM * MM, strip.height)
    scale, label = ruler.rows(4, 3)
    heights = ((mm, 3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1) for mm in range(RULER_MM + 1))
    ticks = [(ruler.x + mm * MM, scale.y, ruler.x + mm * MM, scale.y + h * MM) for mm, h in heights]
    canvas.pen(INK, 0.4)
    canvas.lines([(ruler.x, scale.y, ruler.right, scale.y), *ticks])
    canvas.write(f"{RULER_MM} mm, if printed at actual size", label, 8, ink=MUTED)


def folded(front: Painter, back: Painter) -> Painter:
    """A piece to fold, as duplex never lines up. The back is the upper half, upside down."""

    def paint(canvas: Canvas, box: Box) -> None:
        upper, lower = box.rows(1, 1)
        front(canvas, lower)
        with canvas.saved_state():
            canvas.transform(-1, 0, 0, -1, upper.right, upper.top)
            back(canvas, Box(0, 0, upper.width, upper.height))
        with canvas.saved_state():
            canvas.setDash(2, 2)
            canvas.underline([upper], MUTED)

    return paint
