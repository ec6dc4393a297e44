"""The geometry of a round city: outlines around its middle, and the sectors between them."""

import math
from dataclasses import dataclass

from printables.maps.country import REACH
from printables.maps.geometry import Line, Point, polar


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


FRAME = Outline((REACH, REACH * math.sqrt(2)) * 4)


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
