"""What each of the map's signs means. They are the map's own drawings."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printables.maps import pdf
from printables.maps.geometry import Point
from printables.maps.layers import Group, Layer, coated, stamp
from printables.paper.canvas import Canvas
from printables.paper.sizes import MM, Box
from printables.rulers.maps import signs
from printables.rulers.maps.printed.drawing import Drawing
from umpire.rulers.pack.world import ATTRIBUTES

SIGN = 10 * MM
"""The width of a sign, and the most that its row takes in height."""
STRETCH = "M-24 0h48"


class Sign(NamedTuple):
    layer: Layer
    words: str
    middle: float = 0
    """How far down its drawing the middle lies."""


def draw(canvas: Canvas, box: Box, drawing: Drawing, columns: int) -> None:
    entries = list(_signs(drawing))
    rows = math.ceil(len(entries) / columns)
    height = min(box.height, rows * SIGN)
    used = box._replace(y=box.top - height, height=height)
    cells = (cell for each in used.even_columns(columns) for cell in each.even_rows(rows))
    for sign, cell in zip(entries, cells, strict=False):
        picture, words = cell.columns(SIGN, cell.width - SIGN)
        pdf.draw_in(canvas, picture, Group(sign.layer, Point(0, -sign.middle)), 66)
        canvas.write(sign.words, words.inset(1 * MM, 0), 8.5, across="left")


def _signs(drawing: Drawing) -> Iterator[Sign]:
    anybody = next(iter(drawing.view.teams.values()))
    yield Sign(signs.banner(anybody), "Its owner’s arms. A Wild Region has none")
    yield Sign(signs.pennant("N"), "A Location: North, East, South or West", middle=43)
    yield Sign(signs.occupied(anybody), "Occupied, by that Realm", middle=43)
    for attribute in ATTRIBUTES:
        yield Sign(stamp(attribute), attribute.title())
    yield Sign(signs.town("minor"), "Minor Settlement", middle=-20)
    yield Sign(signs.town("major"), "Major Settlement", middle=-20)
    yield Sign(stamp("works"), "Settlement under way", middle=-20)
    yield Sign(
        coated("pinned-road" if drawing.picture else "road", STRETCH), "A road: they are neighbours"
    )
    if drawing.plan.milestones:
        yield Sign(signs.milestone(1), "Same number: they are neighbours")
    if not drawing.picture:
        yield Sign(coated("barrier", STRETCH), "No way across")
    yield Sign(signs.token("army", anybody), "An Army seen abroad")
