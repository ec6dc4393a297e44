"""A drawn country while it is being edited: without scenery or roads, so that it is quick.

It is made from a draft, in which anything may be mistyped.
"""

from collections.abc import Mapping
from functools import lru_cache

from printables.art.ground import TERRAIN
from printables.art.strokes import Stroke
from printables.maps import country, sheet
from printables.maps.geometry import Line, Point, lines
from printables.maps.layers import Layer, coated
from umpire.packs.drafts import Draft
from umpire.packs.places import spot

EDGE = country.SHEET / 2


def sketch(lands: Mapping[str, object], rivers: object, colours: Mapping[str, str] = {}) -> Layer:
    """Each land has its `at` and `terrain`. `colours` are by `owner`."""
    shapes = _shapes(tuple(_seat(land) for land in lands.values()))
    courses = (Line(_seat({"at": at.value}) for at in river) for river in Draft(rivers))
    filled = list(zip(map(Draft, lands.values()), shapes, strict=True))
    return [
        [sheet.land(shape, _terrain(land)) for land, shape in filled],
        [
            Stroke(shape, colour, None, fill_opacity=0.3)
            for land, shape in filled
            if (colour := colours.get(land["owner"].text))
        ],
        sheet.tufts(opacity=0.5),
        coated("far-river", lines(course.smoothed() for course in courses if course)),
        sheet.frame(),
    ]


def _terrain(land: Draft) -> str:
    return land["terrain"].text if land["terrain"].text in TERRAIN else "farmland"


def _seat(land: object) -> Point:
    x, y = (round(min(max(each, 0), 100)) for each in spot(land))
    return country.on_the_sheet((x, y), EDGE)


@lru_cache(maxsize=4)
def _shapes(seats: tuple[Point, ...]) -> list[str]:
    cells = country.cells(dict(enumerate(seats)), EDGE)
    return [country.wobbled(cell, EDGE).outline for cell in cells.values()]
