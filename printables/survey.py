"""The geometry of a round city on a square sheet: points, outlines, and the sectors between them.

The origin is the middle of the sheet and y grows downwards, as in SVG. A bearing is in degrees,
clockwise from north.
"""

import math
import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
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


class Line(tuple[Point, ...]):
    """Points in order. As text, it is the `points` of an SVG polygon or polyline."""

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def edges(self) -> Iterator[tuple[Point, Point]]:
        """As a polygon, so the last runs back to the start."""
        return pairwise((*self, self[0]))

    def encloses(self, point: Point) -> bool:
        crossings = sum(
            (a.y > point.y) != (b.y > point.y)
            and point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
            for a, b in self.edges()
        )
        return crossings % 2 == 1

    def smoothed(self, passes: int = 2) -> "Line":
        """The same course with its corners cut, by Chaikin's method."""
        if passes == 0:
            return self
        cuts = (a.toward(b, share) for a, b in pairwise(self) for share in (0.25, 0.75))
        return Line((self[0], *cuts, self[-1])).smoothed(passes - 1)


def back_to_front(points: Iterable[Point]) -> Line:
    return Line(sorted(points, key=lambda point: point.y))


def in_drawing_order(scenery: Mapping[str, Iterable[Point]]) -> Mapping[str, Line]:
    return MappingProxyType({kind: back_to_front(points) for kind, points in scenery.items()})


def polar(bearing: float, radius: float) -> Point:
    angle = math.radians(bearing)
    return Point(radius * math.sin(angle), -radius * math.cos(angle))


def is_clear(point: Point, others: Iterable[Point], by: float) -> bool:
    # Most of a map's layout is spent here, and `map` is twice as quick as a generator.
    return all(map(operator.ge, map(math.dist, repeat(point), others), repeat(by)))


@dataclass(frozen=True)
class Outline:
    """A polygon around the origin, by the radii of its evenly spaced corners, from north."""

    radii: tuple[float, ...]

    @property
    def step(self) -> float:
        return 360 / len(self.radii)

    def at(self, bearing: float) -> Point:
        corner, past = divmod(bearing, self.step)
        before = self.radii[int(corner) % len(self.radii)]
        after = self.radii[int(corner + 1) % len(self.radii)]
        if before == 0:
            return Point(0, 0)
        side, turned = math.radians(self.step), math.radians(past)
        reach = before * math.sin(turned) + after * math.sin(side - turned)
        return polar(bearing, before * after * math.sin(side) / reach)

    def corners(self, start: float, end: float) -> list[float]:
        """The bearings of the corners strictly between two bearings."""
        numbers = range(math.floor(start / self.step) + 1, math.ceil(end / self.step))
        return [number * self.step for number in numbers]

    def trace(self, start: float, end: float) -> Line:
        return Line(self.at(bearing) for bearing in (start, *self.corners(start, end), end))

    def scaled(self, factor: float) -> "Outline":
        return Outline(tuple(radius * factor for radius in self.radii))


@dataclass(frozen=True)
class Sector:
    """The ground between two outlines and two bearings.

    A place in it is given by two shares from 0 to 1: `along` it clockwise, and `out` across it.
    """

    inside: Outline
    outside: Outline
    start: float
    end: float

    def bearing(self, along: float) -> float:
        return self.start + (self.end - self.start) * along

    def toward(self, bearing: float, out: float = 0.5) -> Point:
        return self.inside.at(bearing).toward(self.outside.at(bearing), out)

    def at(self, along: float, out: float = 0.5) -> Point:
        return self.toward(self.bearing(along), out)

    def part(self, first: float, last: float) -> "Sector":
        return Sector(self.inside, self.outside, self.bearing(first), self.bearing(last))

    def split(self, count: int) -> list["Sector"]:
        return [self.part(number / count, (number + 1) / count) for number in range(count)]

    def course(self, out: float) -> Line:
        """A line along the sector that bends where its outer edge does."""
        bearings = (self.start, *self.outside.corners(self.start, self.end), self.end)
        return Line(self.toward(bearing, out) for bearing in bearings)

    def shape(self) -> Line:
        inner = reversed(self.inside.trace(self.start, self.end))
        return Line((*self.outside.trace(self.start, self.end), *inner))
