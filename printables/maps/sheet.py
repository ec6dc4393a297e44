"""The layers that every map has: the bare sheet, its scenery, its frame, compass and tokens."""

from collections.abc import Mapping

from printables.art.ground import BORDER, TERRAIN
from printables.art.stamps import FRAME
from printables.art.strokes import WHITE, Stroke, oval
from printables.maps.country import SHEET
from printables.maps.geometry import Line, Point, square
from printables.maps.layers import (
    Coats,
    Emblem,
    Group,
    Layer,
    Stamps,
    Words,
    coated,
    on_paper,
    on_screen,
    stamp,
)

SHIELD = "M0-25q11 6 22 3V0C22 13 12 21 0 27-12 21-22 13-22 0v-22q11 3 22-3z"


def wilderness(size: int = SHEET) -> Layer:
    return coated("wilderness", square(size))


def land(path: str, terrain: str) -> Layer:
    return Coats(path, (BORDER._replace(fill=TERRAIN[terrain]),))


def tufts(size: int = SHEET, opacity: float = 1) -> Layer:
    return on_screen(Stroke(square(size), "url(#map-tufts)", None, fill_opacity=opacity))


def scenery(standing: Mapping[str, Line]) -> Layer:
    return [Stamps(kind, points) for kind, points in standing.items()]


def frame(size: int = SHEET) -> Layer:
    aged = on_screen(Stroke(square(SHEET), "url(#map-age)", None))
    return Group([aged, *FRAME], scale=size / SHEET)


def compass(at: Point, scale: float = 1) -> Layer:
    haloed = on_screen(Words("N", 22, Point(0, -62), "haloed"))
    on_a_disc = on_paper(Group([disc(11, 1.2), Words("N", 16)], Point(0, -63)))
    return Group([stamp("compass"), haloed, on_a_disc], at, scale)


def disc(radius: float, weight: float) -> Layer:
    return Stroke(oval(0, radius, radius), WHITE, width=weight)


def token(path: str, colour: str, emblem: str) -> Layer:
    face = Stroke(path, colour, width=3)
    rimmed = Coats(path, (Stroke(width=8), face._replace(line=WHITE)))
    return [on_screen(rimmed), on_paper(face), Emblem(emblem, colour, scale=1.15)]
