"""The maps' drawings on a canvas, in a map's own units: from its middle, with y downwards.

Nothing is transparent, since office printers are slow and blotchy with that.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from printables.art.ground import COATS
from printables.art.landmarks import LANDMARKS
from printables.art.scenery import SCENERY
from printables.art.strokes import INK, Stroke
from printables.maps.country import SHEET
from printables.maps.geometry import Line, Point
from printables.paper import fonts, shapes
from printables.paper.inks import WHITE, tint
from printables.paper.lettering import letter
from printables.paper.sizes import Box

WASH = 0.42
"""How much of the screens' colour the ground keeps, to spare the toner."""
HAZE = 0.75
"""How much the scenery keeps, so that a forest is no blot in grey."""
ORIGIN = Point(0, 0)
_DRAWINGS = SCENERY | LANDMARKS
_ROUND = 1
_NON_ZERO = 1
"""The rule that SVG fills by."""


def _sheet(units: int) -> str:
    return f"M{-units // 2} {-units // 2}h{units}v{units}h{-units}z"


WHOLE_SHEET = _sheet(SHEET)


@contextmanager
def on_the_map(canvas: Canvas, square: Box, units: int = SHEET) -> Iterator[None]:
    with shapes.as_in_svg(canvas, square, units):
        canvas.translate(units / 2, units / 2)
        clip(canvas, _sheet(units))
        yield


@contextmanager
def upright(canvas: Canvas, at: Point, scale: float = 1, turned: float = 0) -> Iterator[None]:
    """For boxes and lettering: this point becomes the origin, and y grows upwards again."""
    with shapes.kept(canvas):
        canvas.transform(scale, 0, 0, -scale, *at)
        canvas.rotate(turned)
        yield


def clip(canvas: Canvas, path: str) -> None:
    canvas.clipPath(shapes.outline(path), stroke=0, fillMode=_NON_ZERO)


def lines(courses: Iterable[Line]) -> str:
    return "".join(f"M{course}" for course in courses)


def areas(outlines: Iterable[Line]) -> str:
    return "".join(f"M{outline}z" for outline in outlines)


@cache
def _thinned(colour: str, strength: float) -> Color:
    return tint(HexColor(colour), strength)


def draw(canvas: Canvas, stroke: Stroke, strength: float = 1) -> None:
    """Its colours are thinned to this strength, but for a line of black ink."""
    if not stroke.path:
        return
    with shapes.kept(canvas):
        if any(stroke.shift):
            canvas.translate(*stroke.shift)
        if stroke.fill:
            canvas.setFillColor(_thinned(stroke.fill, strength))
        if stroke.line:
            kept = 1 if stroke.line == INK and stroke.opacity == 1 else strength * stroke.opacity
            canvas.setStrokeColor(_thinned(stroke.line, kept))
            canvas.setLineWidth(stroke.width)
            canvas.setLineJoin(_ROUND)
        if stroke.round_ends:
            canvas.setLineCap(_ROUND)
        if stroke.dashes:
            canvas.setDash(list(stroke.dashes), stroke.dashes_from)
        outline = shapes.outline(stroke.path)
        canvas.drawPath(outline, bool(stroke.line), bool(stroke.fill), _NON_ZERO)


def coat(canvas: Canvas, name: str, path: str, strength: float = 1) -> None:
    """What it fills is ground, and so only a wash."""
    for each in COATS[name]:
        if each.fill:
            draw(canvas, Stroke(path, each.fill, line=None), WASH)
        if each.line:
            draw(canvas, each._replace(path=path, fill=None), strength)


def stamp(canvas: Canvas, name: str, points: Iterable[Point]) -> None:
    """A drawing is in the file once, however often it stands on the map."""
    if not canvas.hasForm(name):
        canvas.beginForm(name, -100, -100, 100, 100)
        for stroke in _DRAWINGS[name]:
            draw(canvas, stroke, HAZE if name in SCENERY else 1)
        canvas.endForm()
    for point in points:
        # `kept` would copy all the canvas's settings, for each of hundreds of trees.
        canvas.addLiteral(f"q 1 0 0 1 {point} cm")
        canvas.doForm(name)
        canvas.addLiteral("Q")


@contextmanager
def placed(canvas: Canvas, at: Point, scale: float = 1) -> Iterator[None]:
    """This point becomes the origin, and y still grows downwards."""
    with shapes.kept(canvas):
        canvas.transform(scale, 0, 0, scale, *at)
        yield


def edge(canvas: Canvas, units: int = SHEET) -> None:
    with placed(canvas, ORIGIN, units / SHEET):
        for stroke in LANDMARKS["frame"]:
            draw(canvas, stroke, WASH)


def rose(canvas: Canvas, at: Point, scale: float = 1) -> None:
    with placed(canvas, at, scale):
        stamp(canvas, "compass", [ORIGIN])
    with upright(canvas, at, scale):
        north = Box(-11, 52, 22, 22)
        shapes.frame(canvas, north, WHITE, weight=1.2, radius=north.width / 2)
        letter(canvas, "N", north, 16, fonts.SERIF_BOLD)


def margin(canvas: Canvas, compass: Point, ribbon: Point, title: str) -> None:
    edge(canvas)
    rose(canvas, compass)
    stamp(canvas, "ribbon", [ribbon])
    with upright(canvas, ribbon):
        letter(canvas, title.upper(), Box(-60, -13, 120, 42), 36, fonts.SERIF_BOLD)
