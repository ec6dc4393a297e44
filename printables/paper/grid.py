"""Pieces to cut out, on one centred grid with shared edges, so that one cut parts two rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, floor
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from printables.paper import fonts, shapes
from printables.paper.inks import INK, MUTED, RULE
from printables.paper.lettering import draw_text
from printables.paper.sheets import Graphic, Painter
from printables.paper.sizes import MM, Box, Paper

CAPTION = 9 * MM
CUT_MARK = 3 * MM
RULER_MM = 50

Size = tuple[float, float]

_stamps: WeakKeyDictionary[Canvas, dict[tuple[Painter, Box], str]] = WeakKeyDictionary()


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
    edge = canvas.beginPath()
    edge.rect(*piece)
    for paint, cell in zip(pieces, whole.cells(columns, rows), strict=False):
        with shapes.saved_state(canvas):
            canvas.translate(cell.x, cell.y)
            if copies[paint] > 1:
                _stamp(paint, canvas, piece)
            else:
                canvas.clipPath(edge, stroke=0)
                paint(canvas, piece)
    _cut_marks(canvas, whole, columns, rows)


def _stamp(paint: Painter, canvas: Canvas, box: Box) -> None:
    """Draws through a PDF form, so that the file holds the drawing only once."""
    names = _stamps.setdefault(canvas, {})
    if (paint, box) not in names:
        names[paint, box] = name = f"piece{len(names)}"
        # ReportLab loses its place if a form begins within another that is still empty.
        with shapes.saved_state(canvas):
            canvas.beginForm(name, floor(box.x), floor(box.y), box.right, box.top)
            paint(canvas, box)
            canvas.endForm()
    canvas.doForm(names[paint, box])


def layered(*layers: Painter) -> Painter:
    """Paints layers in order. All but the last are shared with other pieces, so are stamped."""

    def paint(canvas: Canvas, box: Box) -> None:
        for layer in layers[:-1]:
            _stamp(layer, canvas, box)
        layers[-1](canvas, box)

    return paint


def _cut_marks(canvas: Canvas, whole: Box, columns: int, rows: int) -> None:
    """Dark outside the grid, for a guillotine, and faint across it, for scissors."""
    xs = [whole.x + whole.width * n / columns for n in range(columns + 1)]
    ys = [whole.y + whole.height * n / rows for n in range(rows + 1)]
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.25)
    canvas.grid(xs, ys)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.5)
    for edge, out in (whole.y, -CUT_MARK), (whole.top, CUT_MARK):
        canvas.lines([(x, edge + out / 5, x, edge + out) for x in xs])
    for edge, out in (whole.x, -CUT_MARK), (whole.right, CUT_MARK):
        canvas.lines([(edge + out / 5, y, edge + out, y) for y in ys])


def caption(canvas: Canvas, room: Box, title: str, advice: str) -> None:
    """A title along the top of `room`, and a ruler that shows if the printer scaled the page."""
    strip = Box(room.x, room.top - CAPTION + 1 * MM, room.width, CAPTION - 1 * MM)
    above, below = strip._replace(width=strip.width - (RULER_MM + 5) * MM).rows(4, 3)
    draw_text(canvas, title, above, 11, fonts.SERIF_BOLD, across="left")
    draw_text(canvas, advice, below, 8, ink=MUTED, across="left")
    ruler = Box(strip.right - RULER_MM * MM - 0.25, strip.y, RULER_MM * MM, strip.height)
    scale, label = ruler.rows(4, 3)
    heights = ((mm, 3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1) for mm in range(RULER_MM + 1))
    ticks = [(ruler.x + mm * MM, scale.y, ruler.x + mm * MM, scale.y + h * MM) for mm, h in heights]
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.4)
    canvas.lines([(ruler.x, scale.y, ruler.right, scale.y), *ticks])
    draw_text(canvas, f"{RULER_MM} mm, if printed at actual size", label, 8, ink=MUTED)


def folded(front: Painter, back: Painter) -> Painter:
    """A piece to fold, as duplex never lines up. The back is the upper half, upside down."""

    def paint(canvas: Canvas, box: Box) -> None:
        upper, lower = box.rows(1, 1)
        front(canvas, lower)
        with shapes.saved_state(canvas):
            canvas.transform(-1, 0, 0, -1, upper.right, upper.top)
            back(canvas, Box(0, 0, upper.width, upper.height))
        with shapes.saved_state(canvas):
            canvas.setStrokeColor(MUTED)
            canvas.setLineWidth(0.4)
            canvas.setDash(2, 2)
            canvas.line(box.x, upper.y, box.right, upper.y)

    return paint
