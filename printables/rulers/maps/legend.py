"""What each of the map's signs means. They are the map's own drawings."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printables.maps import inking
from printables.maps.geometry import Point
from printables.maps.inking import ORIGIN
from printables.paper.lettering import letter
from printables.paper.sizes import MM, Box
from printables.rulers.maps import seats
from printables.rulers.maps.drawing import Chart
from umpire.rulers.pack.world import ATTRIBUTES

SIGN = 10 * MM
"""The width of a sign, and the most that its row takes in height."""
STRETCH = "M-24 0h48"


class Sign(NamedTuple):
    draw: Callable[[Canvas], None]
    words: str
    middle: float = 0
    """How far down its drawing the middle lies."""


def draw(canvas: Canvas, box: Box, chart: Chart, columns: int) -> None:
    signs = list(_signs(chart))
    rows = math.ceil(len(signs) / columns)
    height = min(box.height, rows * SIGN)
    used = box._replace(y=box.top - height, height=height)
    cells = (cell for each in used.even_columns(columns) for cell in each.even_rows(rows))
    for sign, cell in zip(signs, cells, strict=False):
        picture, words = cell.columns(SIGN, cell.width - SIGN)
        with inking.upright(canvas, Point(*picture.middle), cell.height / 66):
            canvas.translate(0, -sign.middle)
            sign.draw(canvas)
        letter(canvas, sign.words, words.inset(1 * MM, 0), 8.5, across="left")


def _signs(chart: Chart) -> Iterator[Sign]:
    anybody = next(iter(chart.view.teams.values()))
    yield Sign(partial(seats.banner, realm=anybody), "Its owner’s arms. A Wild Region has none")
    yield Sign(
        partial(seats.pennant, initial="N", attribute=None),
        "A Location: North, East, South or West",
        middle=43,
    )
    yield Sign(
        partial(seats.occupied, by=anybody, attribute=None), "Occupied, by that Realm", middle=43
    )
    for attribute in ATTRIBUTES:
        yield Sign(partial(inking.stamp, name=attribute, points=[ORIGIN]), attribute.title())
    for grade in seats.TOWNS:
        yield Sign(partial(seats.town, grade=grade), f"{grade.title()} Settlement", middle=-20)
    yield Sign(partial(inking.stamp, name="works", points=[ORIGIN]), "Settlement under way", -20)
    yield Sign(partial(inking.coat, name="road", path=STRETCH), "A road: they are neighbours")
    if chart.plan.milestones:
        yield Sign(partial(seats.milestone, number=1), "Same number: they are neighbours")
    yield Sign(partial(inking.coat, name="barrier", path=STRETCH), "No way across")
    yield Sign(partial(seats.army, realm=anybody), "An Army seen abroad")
