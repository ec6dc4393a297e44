"""Draws a map's layers on paper.

Nothing is transparent, since office printers are slow and blotchy with that.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import assert_never

from reportlab.lib.colors import HexColor

from printables.art.ground import FURROWS_APART
from printables.art.stamps import LANDMARKS, SCENERY
from printables.art.strokes import INK, WASH, Stroke, thinned
from printables.maps.country import SHEET
from printables.maps.geometry import Patch, Point, square
from printables.maps.layers import Backdrop, Coats, Emblem, Group, Layer, Sown, Stamps, Words
from printables.paper import fonts, inks, pictures
from printables.paper.canvas import Canvas, outline
from printables.paper.inks import tint
from printables.paper.sizes import Box
from umpire.packs.pictures import Picture

HAZE = 0.75
"""How much of its colour the scenery keeps, so that a forest is no blot in grey."""
_FURROWS = "".join(f"M-700 {y}h1400" for y in range(-700, 700, FURROWS_APART))
_ROUND = 1
_NON_ZERO = 1
"""The rule that SVG fills by."""


@contextmanager
def on_the_map(canvas: Canvas, box: Box, units: int = SHEET) -> Iterator[None]:
    """The box becomes a map's sheet: in its units, from its middle, and with y downwards."""
    with canvas.as_in_svg(box, units):
        canvas.translate(units / 2, units / 2)
        _clip(canvas, square(units))
        yield


@contextmanager
def on_the_sheet(canvas: Canvas, box: Box, sheet: Patch) -> Iterator[None]:
    """The same for a sheet of any shape, as large as fits in the middle of the box."""
    with upright(
        canvas, Point(*box.middle), min(box.width / sheet.width, box.height / sheet.height)
    ):
        _clip(canvas, sheet.outline)
        yield


@contextmanager
def upright(canvas: Canvas, at: Point, scale: float = 1, turned: float = 0) -> Iterator[None]:
    """From a map's way up to a page's, or back: this point becomes the origin, and y flips."""
    with canvas.saved_state():
        canvas.transform(scale, 0, 0, -scale, *at)
        canvas.rotate(turned)
        yield


def draw_in(canvas: Canvas, box: Box, layer: Layer, units: float) -> None:
    """About the middle of a box on the page, whose height is so many of the map's units."""
    with upright(canvas, Point(*box.middle), box.height / units):
        draw(canvas, layer)


def draw(canvas: Canvas, it: Layer) -> None:
    match it:
        case list():
            for layer in it:
                draw(canvas, layer)
        case Group():
            if it.only != "screen":
                _group(canvas, it)
        case Backdrop(picture, patch):
            assert isinstance(picture, Picture)
            with upright(canvas, patch.at):
                box = Box.around_the_origin(patch.width, patch.height)
                if pictures.is_whole(picture):
                    canvas.drawImage(pictures.as_it_is(picture), *box, mask="auto")
        case Stroke():
            _stroke(canvas, it)
        case Coats(path, strokes):
            for each in strokes:
                _stroke(canvas, Stroke(path, each.fill, None, toner=WASH))
                _stroke(canvas, each._replace(path=path, fill=None))
        case Sown(path, crop):
            furrows = Stroke(_FURROWS, line=crop.furrow, dashes=crop.dashes, toner=WASH)
            soil = Stroke(path, crop.ground, None, toner=WASH)
            _group(canvas, Group([soil, Group(furrows, turned=crop.angle)], clip=path))
        case Stamps():
            _stamps(canvas, it)
        case Emblem(name, ground, at, scale):
            with upright(canvas, at, scale):
                canvas.emblem_on(ground, name, Box.around_the_origin(24, 24))
        case Words(text, size, at, face, room, is_pale):
            box = Box.around_the_origin(*room or (SHEET, SHEET))
            font = fonts.SANS_BOLD if face == "sans" else fonts.SERIF_BOLD
            with upright(canvas, at):
                canvas.write(text, box, size, font, inks.WHITE if is_pale else inks.INK)
        case _:
            assert_never(it)


def _group(canvas: Canvas, it: Group) -> None:
    with canvas.saved_state():
        canvas.transform(it.scale * it.narrowed, 0, 0, it.scale, *it.at)
        if it.turned:
            canvas.rotate(it.turned)
        if it.clip:
            _clip(canvas, it.clip)
        draw(canvas, it.layer)


def _clip(canvas: Canvas, path: str) -> None:
    canvas.clipPath(outline(path), stroke=0, fillMode=_NON_ZERO)


def _stroke(canvas: Canvas, it: Stroke) -> None:
    """A line of black ink is never thinned."""
    if not (it.path and (it.fill or it.line)):
        return
    with canvas.saved_state():
        if any(it.shift):
            canvas.translate(*it.shift)
        if it.fill:
            canvas.setFillColor(tint(HexColor(it.fill), it.toner * it.fill_opacity))
        if it.line:
            strength = 1 if it.line == INK and it.opacity == 1 else it.toner * it.opacity
            canvas.pen(tint(HexColor(it.line), strength), it.width)
            canvas.setLineJoin(_ROUND)
        if it.round_ends:
            canvas.setLineCap(_ROUND)
        if it.dashes:
            canvas.setDash(list(it.dashes), it.dashes_from)
        canvas.drawPath(outline(it.path), bool(it.line), bool(it.fill), _NON_ZERO)


def _stamps(canvas: Canvas, it: Stamps) -> None:
    """A drawing is in the file once, however often it stands on the map."""
    if not canvas.hasForm(it.name):
        canvas.beginForm(it.name, -100, -100, 100, 100)
        for stroke in LANDMARKS.get(it.name) or thinned(HAZE, *SCENERY[it.name]):
            _stroke(canvas, stroke)
        canvas.endForm()
    for point in it.points:
        # `saved_state` would copy all the canvas's settings, for each of hundreds of trees.
        canvas.addLiteral(f"q 1 0 0 1 {point} cm")
        canvas.doForm(it.name)
        canvas.addLiteral("Q")
