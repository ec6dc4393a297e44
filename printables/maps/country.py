"""Any drawn country: each region's share of the sheet, its borders, roads and relief."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from printables.maps.geometry import Line, Point, is_clear

K = TypeVar("K")

SHEET = 1000
REACH = 490
"""From the middle of the sheet to its frame."""
BORDER_STEP = 26
NEAREST = 16
"""Seats that are usually enough to shape a cell."""

Place = tuple[int, int]
"""From the left and from the top, each out of 100."""


class Relief(NamedTuple):
    kinds: tuple[str, ...]
    """The little drawings that it is dotted with. One that is listed twice is twice as common."""
    spacing: float


RELIEF = {
    "city": Relief(("cottage", "tree", "sheaf", "tree"), 38),
    "farmland": Relief(("sheaf", "sheaf", "cottage", "tree", "sheaf"), 38),
    "hills": Relief(("hill", "hill", "hill", "tree"), 36),
    "moor": Relief(("heather", "heather", "heather", "stones"), 36),
    "forest": Relief(("tree", "tree", "tree", "pine"), 23),
    "pines": Relief(("pine",), 21),
    "marsh": Relief(("reeds", "reeds", "pool"), 33),
    "mountains": Relief(("peak",), 37),
    "volcano": Relief(("crag", "crag", "pine"), 36),
    "waste": Relief(("crag", "snag", "snag"), 35),
}


@dataclass(frozen=True)
class Road:
    """A gentle curve. As text, it is SVG path data."""

    start: Point
    bend: Point
    end: Point

    @classmethod
    def bent(cls, start: Point, end: Point, by: float) -> "Road":
        """To one side or the other, by a share of its length."""
        aside = (end.y - start.y) * by, (start.x - end.x) * by
        return cls(start, start.toward(end, 0.5).moved(*aside), end)

    def __str__(self) -> str:
        return f"M{self.start}Q{self.bend} {self.end}"

    def reversed(self) -> "Road":
        return Road(self.end, self.bend, self.start)

    def at(self, share: float) -> Point:
        (x0, y0), (x1, y1), (x2, y2) = self.start, self.bend, self.end
        ax, ay = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        bx, by = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
        return Point(ax + (bx - ax) * share, ay + (by - ay) * share)

    def course(self) -> Line:
        return Line(self.at(step / 24) for step in range(25))


def on_the_sheet(place: Place, reach: float = REACH) -> Point:
    return Point(*((percent - 50) * reach / 50 for percent in place))


def cell_of(seat: Point, seats: Iterable[Point], reach: float = REACH) -> Line:
    """All of the sheet that is nearer to this seat than to any other."""
    cell = Line(Point(x * reach, y * reach) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    for other in seats:
        corners = []
        leads = {at: math.dist(at, other) ** 2 - math.dist(at, seat) ** 2 for at in cell}
        for a, b in cell.edges():
            if leads[a] >= 0:
                corners.append(a)
            if leads[a] * leads[b] < 0:
                corners.append(a.toward(b, leads[a] / (leads[a] - leads[b])))
        cell = Line(corners)
    return cell


def cells(sites: Mapping[K, Point], reach: float) -> dict[K, Line]:
    return {key: _cell(site, list(sites.values()), reach) for key, site in sites.items()}


def _cell(site: Point, sites: list[Point], reach: float) -> Line:
    sites.sort(key=lambda other: math.dist(site, other))
    cell = cell_of(site, sites[1:NEAREST], reach)
    # No seat cuts a cell from more than twice as far away as its furthest corner.
    furthest = 2 * max(math.dist(site, corner) for corner in cell)
    cutting = [other for other in sites[1:] if math.dist(site, other) < furthest]
    return cell_of(site, cutting, reach) if len(cutting) >= NEAREST else cell


def wobbled(cell: Line, reach: float = REACH) -> Line:
    return Line(at for a, b in cell.edges() for at in border(a, b, reach)[:-1])


def border(a: Point, b: Point, reach: float) -> Line:
    """Both neighbours cut a border at the same points, and each point strays the same for both."""
    on_the_frame = max(map(abs, a.toward(b, 0.5))) > reach - 0.01
    steps = 1 if on_the_frame else math.ceil(round(math.dist(a, b) / BORDER_STEP, 6))
    cuts = (*(a.toward(b, step / steps) for step in range(steps)), b)
    return Line(_strayed(cut, reach) for cut in cuts)


def _strayed(point: Point, reach: float) -> Point:
    x, y = point
    freedom = min((reach - max(abs(x), abs(y))) / 60, 1)
    right = 11 * math.sin(y / 37 + x / 91) + 5 * math.sin(y / 13 + 2)
    down = 11 * math.sin(x / 41 - y / 83 + 1) + 5 * math.sin(x / 14)
    return point.moved(right * freedom, down * freedom)


def scatter(shape: Line, chance: Random, spacing: float, reach: float = REACH) -> Iterator[Point]:
    """Rows that are staggered and shaken, a little way in from the border."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*shape, strict=True))
    for row in range(math.ceil((bottom - top) / (spacing * 0.85))):
        for column in range(math.ceil((right - left) / (spacing * 1.15))):
            across = column + row % 2 / 2 + 0.55 * chance.random()
            down = row + 0.55 * chance.random()
            point = Point(left + across * spacing * 1.15, top + down * spacing * 0.85)
            in_sight = max(abs(point.x), abs(point.y)) < reach - 18
            if in_sight and shape.encloses(point) and is_clear(point, shape, 16):
                yield point
