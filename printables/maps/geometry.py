"""Points and lines on the square sheet of any map.

The origin is the middle of the sheet and y grows downwards, as in SVG. A bearing is in degrees,
clockwise from north.
"""

import math
import operator
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise, repeat
from types import MappingProxyType
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{round(self.x)} {round(self.y)}"

    @property
    def bearing(self) -> float:
        return math.degrees(math.atan2(self.x, -self.y)) % 360

    @property
    def radius(self) -> float:
        return math.hypot(self.x, self.y)

    def moved(self, right: float, down: float) -> "Point":
        return Point(self.x + right, self.y + down)

    def toward(self, other: "Point", share: float) -> "Point":
        return self.moved((other.x - self.x) * share, (other.y - self.y) * share)

    def along_its_ring(self, distance: float) -> "Point":
        """Clockwise, and no further from the middle."""
        return polar(self.bearing + math.degrees(distance / self.radius), self.radius)


ORIGIN = Point(0, 0)


class Patch(NamedTuple):
    """An upright rectangle. As text, it is an SVG `viewBox`."""

    at: Point
    """Its middle."""
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.left)} {round(self.top)} {round(self.width)} {round(self.height)}"

    @property
    def left(self) -> float:
        return self.at.x - self.width / 2

    @property
    def right(self) -> float:
        return self.at.x + self.width / 2

    @property
    def top(self) -> float:
        return self.at.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.at.y + self.height / 2

    @property
    def outline(self) -> str:
        width, height = round(self.width), round(self.height)
        return f"M{Point(self.left, self.top)}h{width}v{height}h{-width}z"

    def moved(self, right: float, down: float) -> "Patch":
        return Patch(self.at.moved(right, down), self.width, self.height)

    def scaled(self, factor: float) -> "Patch":
        return Patch(self.at, self.width * factor, self.height * factor)

    def holds(self, point: Point, margin: float = 0) -> bool:
        across, down = abs(point.x - self.at.x), abs(point.y - self.at.y)
        return across <= self.width / 2 + margin and down <= self.height / 2 + margin

    def overlaps(self, other: "Patch") -> bool:
        """Two that only touch do not."""
        (x, y), width, height = self
        (its_x, its_y), its_width, its_height = other
        return (
            2 * abs(x - its_x) < width + its_width - 0.01
            and 2 * abs(y - its_y) < height + its_height - 0.01
        )

    def kept_in(self, sheet: "Patch") -> "Patch":
        (x, y), width, height = self
        (middle_x, middle_y), sheet_width, sheet_height = sheet
        across, down = (sheet_width - width) / 2, (sheet_height - height) / 2
        x = max(middle_x - across, min(x, middle_x + across))
        return Patch(Point(x, max(middle_y - down, min(y, middle_y + down))), width, height)


class Line(tuple[Point, ...]):
    """Points in order. As text, it is the `points` of an SVG polygon or polyline."""

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @cached_property
    def path(self) -> str:
        """SVG path data. A plan's lines are drawn again at every change, so it is kept."""
        return f"M{self}"

    @property
    def outline(self) -> str:
        return f"{self.path}z"

    def edges(self) -> Iterator[tuple[Point, Point]]:
        """As a polygon, so the last runs back to the start."""
        return pairwise((*self, self[0]))

    def encloses(self, point: Point) -> bool:
        (x, y), is_inside = point, False
        for (ax, ay), (bx, by) in self.edges():
            if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
                is_inside = not is_inside
        return is_inside

    def smoothed(self, passes: int = 2) -> "Line":
        """The same course with its corners cut, by Chaikin's method."""
        if passes == 0:
            return self
        cuts = (a.toward(b, share) for a, b in pairwise(self) for share in (0.25, 0.75))
        return Line((self[0], *cuts, self[-1])).smoothed(passes - 1)


def lines(each: Iterable[Line]) -> str:
    return "".join(line.path for line in each)


def outlines(each: Iterable[Line]) -> str:
    return "".join(line.outline for line in each)


def square(side: int) -> str:
    return f"M{-side // 2} {-side // 2}h{side}v{side}h{-side}z"


def back_to_front(points: Iterable[Point]) -> Line:
    return Line(sorted(points, key=lambda point: point.y))


def in_drawing_order(scenery: Iterable[tuple[str, Point]]) -> Mapping[str, Line]:
    """Where each kind of little drawing stands."""
    standing: dict[str, list[Point]] = {}
    for kind, point in scenery:
        standing.setdefault(kind, []).append(point)
    return MappingProxyType({kind: back_to_front(points) for kind, points in standing.items()})


def polar(bearing: float, radius: float) -> Point:
    angle = math.radians(bearing)
    return Point(radius * math.sin(angle), -radius * math.cos(angle))


def is_clear(point: Point, others: Iterable[Point], by: float) -> bool:
    # Most of a map's layout is spent here, and `map` is twice as quick as a generator.
    return all(map(operator.ge, map(math.dist, repeat(point), others), repeat(by)))
