"""Outlines on a canvas: SVG path data, emblems, QR codes, and boxes to tick."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from printables.art import emblems, qr
from printables.paper.inks import INK, RULE, WHITE, legible_on
from printables.paper.sizes import Box

At = tuple[float, float]


class _Pen(BasePen):  # type: ignore[misc]
    """fontTools turns arcs and shorthands into the four strokes that a PDF knows."""

    def __init__(self) -> None:
        super().__init__()
        self.path = PDFPathObject()

    def _moveTo(self, to: At) -> None:
        self.path.moveTo(*to)

    def _lineTo(self, to: At) -> None:
        self.path.lineTo(*to)

    def _curveToOne(self, first: At, second: At, to: At) -> None:
        self.path.curveTo(*first, *second, *to)

    def _closePath(self) -> None:
        self.path.close()


@lru_cache(maxsize=512)
def outline(data: str) -> PDFPathObject:
    """Converts SVG path data to a PDF path, to be drawn within `as_in_svg`."""
    pen = _Pen()
    parse_path(data, pen)
    return pen.path


@contextmanager
def saved_state(canvas: Canvas) -> Iterator[None]:
    """Restores the canvas's colours, lines, clips and transforms after the block."""
    canvas.saveState()
    yield
    canvas.restoreState()


@contextmanager
def as_in_svg(canvas: Canvas, box: Box, units: float) -> Iterator[None]:
    """Uses SVG's coordinates, with y downwards, in the box's largest square, `units` wide."""
    side = min(box.width, box.height)
    square = box.centred(side, side)
    with saved_state(canvas):
        canvas.transform(side / units, 0, 0, -side / units, square.x, square.top)
        yield


def silhouette(canvas: Canvas, data: str, box: Box, ink: Color = INK, units: float = 24) -> None:
    with as_in_svg(canvas, box, units):
        canvas.setFillColor(ink)
        canvas.drawPath(outline(data), stroke=0, fill=1)  # By the even-odd rule.


def bare_emblem(canvas: Canvas, name: str, ground: Color, box: Box) -> None:
    """Without its disc, for a background that already has the team's colour."""
    silhouette(canvas, emblems.emblem(name), box, legible_on(ground))


def emblem(canvas: Canvas, name: str, colour: Color, box: Box) -> None:
    """On a disc of the team's colour, as on the screens."""
    side = min(box.width, box.height)
    canvas.setFillColor(colour)
    canvas.circle(*box.middle, side / 2, stroke=0, fill=1)
    bare_emblem(canvas, name, colour, box.centred(side * 0.64, side * 0.64))


def qr_code(canvas: Canvas, text: str, box: Box) -> None:
    """Its quiet border is inside the box."""
    drawing = qr.drawing(text)
    silhouette(canvas, drawing.path, box, INK, drawing.size)


def frame(
    canvas: Canvas,
    box: Box,
    fill: Color | None = None,
    line: Color | None = INK,
    weight: float = 0.6,
    radius: float = 0,
) -> None:
    with saved_state(canvas):
        canvas.setLineWidth(weight)
        canvas.setStrokeColor(line or INK)
        canvas.setFillColor(fill or WHITE)
        if radius:
            canvas.roundRect(*box, radius, stroke=line is not None, fill=fill is not None)
        else:
            canvas.rect(*box, stroke=line is not None, fill=fill is not None)


def hairline(canvas: Canvas, box: Box, ink: Color = RULE) -> None:
    """Along the foot of the box."""
    frame(canvas, box._replace(height=0.4), ink, None)


def tick_boxes(canvas: Canvas, box: Box, count: int, crossed: int = 0) -> None:
    """A centred row of squares, as large as fit. The last `crossed` are crossed off."""
    pitch = min(box.width / count, box.height * 1.2)
    for number, cell in enumerate(box.centred(pitch * count, box.height).even_columns(count)):
        square = cell.centred(pitch / 1.2, pitch / 1.2)
        frame(canvas, square, WHITE)
        if number >= count - crossed:
            with saved_state(canvas):
                canvas.setStrokeColor(INK)
                canvas.line(square.x, square.y, square.right, square.top)
                canvas.line(square.x, square.top, square.right, square.y)
