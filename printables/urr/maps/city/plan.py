"""The plan of the city: where each area, label and token lies.

The plan depends only on the pack's areas, never on the state of play, so that screen and paper
draw the same city.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from printables.maps.country import REACH
from printables.maps.geometry import Line, Point, back_to_front, in_drawing_order, polar
from printables.urr.maps.city.scenery import TITLE, Ground, scattered
from printables.urr.maps.city.sectors import FRAME, Outline, Sector

TOKEN_WIDTH = 72
"""Of a large token that has all the room it wants."""


class Ring(NamedTuple):
    depth: float
    edge: Outline
    """The shape of its outer edge, at a radius of about 1."""


# The hedge around the fields, a row for each quarter of the sheet. It gives way to the camp.
HEDGE = (
    *(1, 1.035, 1.09, 1.05, 1.06, 1.035),
    *(1, 1.035, 1.06, 1.05, 1.06, 1.035),
    *(1, 1.035, 1.08, 1.05, 1.06, 1.035),
    *(1, 1.035, 1.02, 0.98, 1.02, 1.035),
)
# From the middle outwards. The depths keep even a wall as thick as a fingertip on a tablet, and
# the edges are uneven because no mason ever built a true circle.
RINGS = {
    "centre": Ring(150, Outline((1.01, 1.02, 0.99, 1.0, 1.0, 1.02) * 2)),
    "inner-wall": Ring(78, Outline((1.02, 1.02, 1.0, 1.01, 1.01, 1.02) * 2)),
    "quarter": Ring(96, Outline((1.05, 1.08, 1.03, 1.07, 1.04, 1.09, 1.04, 1.05))),
    "outer-wall": Ring(79, Outline((1.05, 1.075, 1.035, 1.067, 1.042, 1.083, 1.042, 1.05))),
    "field": Ring(87, Outline(HEDGE)),
}
CAMP_CORNER = (295, 335)
FURTHEST_CAMP = Point(-392, -440)
"""A camp that shares the corner has its label no further out, so that it stays on the sheet."""
BUILDINGS = ("palace", "hall", "ziggurat")


class Spot(NamedTuple):
    """Where a token lies, and how far it must shrink to fit there."""

    at: Point
    scale: float


@dataclass(frozen=True)
class TokenSpace:
    """The room that an area keeps for one side's tokens."""

    middle: Point
    heading: float
    """The bearing in which its length runs."""
    length: float
    width: float

    def spots(self, count: int) -> list[Spot]:
        """Room for so many tokens, in whichever number of rows leaves them largest."""
        if count == 0:
            return []
        rows = max(range(1, count + 1), key=lambda rows: self._cell(count, rows))
        columns, cell = math.ceil(count / rows), self._cell(count, rows)
        spots = []
        for number in range(count):
            column, row = divmod(number, rows)
            abreast = min(rows, count - column * rows)
            along = polar(self.heading, (column - (columns - 1) / 2) * cell)
            across = polar(self.heading + 90, (row - (abreast - 1) / 2) * cell)
            at = self.middle.moved(*along).moved(*across)
            spots.append(Spot(at, round(cell / TOKEN_WIDTH, 2)))
        return spots

    def _cell(self, count: int, rows: int) -> float:
        return min(TOKEN_WIDTH, self.length / math.ceil(count / rows), self.width / rows)


@dataclass(frozen=True)
class Masonry:
    walk: Line
    parapets: tuple[Line, Line]


@dataclass(frozen=True)
class Wall(Masonry):
    cracks: Line
    """In the order in which they open."""
    stumps: tuple[Masonry, Masonry]
    """What stands of it after a breach."""
    rubble: Line


@dataclass(frozen=True)
class AreaPlan:
    """One area, as it is drawn."""

    ring: str
    shape: Line
    label: Point
    spaces: Mapping[str, TokenSpace]
    """By side: attack and defence."""
    wall: Wall | None = None
    plots: tuple[Line, ...] = ()
    """The strips of a field."""
    building: str | None = None


@dataclass(frozen=True)
class Plan:
    places: Mapping[str, AreaPlan]
    scenery: Mapping[str, Line]
    """Where each kind of little drawing stands, from the back of the picture to the front."""
    towers: Line
    title: Point = TITLE


@cache
def plan(areas: tuple[tuple[str, str], ...]) -> Plan:
    """Lay out (area id, ring) pairs. The areas of a ring run clockwise from north."""
    bands = _bands({ring for _, ring in areas})
    places, ground = {}, []
    for area, ring in areas:
        if ring not in bands:
            raise ValueError(f"The map has no ring called {ring!r}.")
        members = [other for other, its_ring in areas if its_ring == ring]
        sector = bands[ring].split(len(members))[members.index(area)]
        places[area] = _place(ring, sector, members.index(area))
        ground.append(Ground(ring, sector, places[area].label))
    towers = back_to_front(place.wall.walk[0] for place in places.values() if place.wall)
    return Plan(MappingProxyType(places), in_drawing_order(scattered(ground)), towers)


def _bands(present: set[str]) -> dict[str, Sector]:
    """Each whole ring. Those present share out the room of any that the pack leaves out."""
    rings = {name: ring for name, ring in RINGS.items() if name in present}
    full_depth = sum(ring.depth for ring in rings.values())
    bands = {}
    inside, depth = Outline((0, 0, 0)), 0.0
    for name, ring in rings.items():
        depth += ring.depth
        outside = _within_frame(ring.edge.scaled(REACH * depth / full_depth))
        bands[name] = Sector(inside, outside, 0, 360)
        inside = outside
    return bands | {"camp": Sector(inside, FRAME, *CAMP_CORNER)}


def _within_frame(outline: Outline) -> Outline:
    corners = enumerate(outline.radii)
    return Outline(tuple(min(r, FRAME.at(n * outline.step).radius) for n, r in corners))


def _place(ring: str, sector: Sector, number: int) -> AreaPlan:
    shape = sector.shape()
    match ring:
        case "camp":
            label = sector.at(0.5, 0.4).moved(14, -32)
            label = Point(*map(max, label, FURTHEST_CAMP))
            return AreaPlan(ring, shape, label, _camp_spaces(label))
        case "field":
            spaces = _along(sector, sector.bearing(0.5), gap=52, out=0.54)
            plots = tuple(strip.shape() for strip in sector.split(3))
            return AreaPlan(ring, shape, sector.at(0.5, 0.55), spaces, plots=plots)
        case "quarter":
            # Level lettering fits best toward the top and foot of the ring, where it also keeps
            # clear of the inner wall's label.
            bearing = sector.bearing(0.5 - 0.155 * math.sin(math.radians(2 * sector.bearing(0.5))))
            spaces = _along(sector, bearing, gap=66)
            return AreaPlan(ring, shape, sector.toward(bearing, 0.52), spaces)
        case "centre":
            whole = sector.end - sector.start == 360
            label = sector.at(0.5, 0 if whole else 0.52).moved(0, 20)
            building = BUILDINGS[number % len(BUILDINGS)]
            return AreaPlan(ring, shape, label, _roof_spaces(label), building=building)
        case _:
            label, spaces = sector.at(0.5, 0.54), _along(sector, sector.bearing(0.5), gap=48)
            return AreaPlan(ring, shape, label.moved(0, -7), spaces, wall=_wall(sector))


def _along(sector: Sector, bearing: float, gap: float, out: float = 0.5) -> dict[str, TokenSpace]:
    """Spaces that follow the ring, on either hand of the label at this bearing."""
    units_a_degree = math.radians(sector.toward(bearing, out).radius)

    def space(limit: float) -> TokenSpace:
        room = abs(limit - bearing) * units_a_degree - gap
        length = min(max(room, TOKEN_WIDTH / 2), 112)
        middle = bearing + math.copysign(gap + length / 2, limit - bearing) / units_a_degree
        return TokenSpace(sector.toward(middle, out), middle + 90, length, width=92)

    return {"attack": space(sector.start), "defence": space(sector.end)}


def _camp_spaces(label: Point) -> dict[str, TokenSpace]:
    """One in each arm of the corner."""
    return {
        "attack": TokenSpace(label.moved(-74, 104), heading=0, length=92, width=72),
        "defence": TokenSpace(label.moved(128, -38), heading=90, length=80, width=68),
    }


def _roof_spaces(label: Point) -> dict[str, TokenSpace]:
    """Side by side on the building, for the centre has no other room."""
    x = -label.x / 10
    return {
        "attack": TokenSpace(label.moved(x - 30, -56), heading=0, length=76, width=60),
        "defence": TokenSpace(label.moved(x + 30, -56), heading=0, length=76, width=60),
    }


def _masonry(sector: Sector) -> Masonry:
    return Masonry(sector.course(0.5), (sector.course(0.26), sector.course(0.74)))


def _wall(sector: Sector) -> Wall:
    whole = _masonry(sector)
    heaps = ((0.21, 0.35), (0.24, 0.75), (0.33, 0.9), (0.32, 0.2), (0.45, 1), (0.56, 0.02))
    return Wall(
        whole.walk,
        whole.parapets,
        cracks=Line(sector.at(along) for along in (0.73, 0.27, 0.83, 0.17)),
        stumps=(_masonry(sector.part(0, 0.19)), _masonry(sector.part(0.81, 1))),
        rubble=Line(sector.at(share, out) for along, out in heaps for share in (along, 1 - along)),
    )
