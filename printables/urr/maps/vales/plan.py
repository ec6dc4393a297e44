"""The plan of the Vales: its borders, roads, rivers and relief, whatever the state of play."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product, repeat
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from printables.maps import country
from printables.maps.country import RELIEF, Place, Relief, Road, on_the_sheet
from printables.maps.geometry import Line, Point, in_drawing_order, is_clear
from umpire.urr.pack.diplomacy import Region
from umpire.urr.views.people.vales import JourneyView, RegionView

TOKEN_ROOM = 40
ROAD_BEND = 0.09
"""How far a road strays from the straight line, as a share of its length."""
NAMEPLATE = 84, 32
"""Half the width and height that are kept clear for a region's name."""

OPEN_COUNTRY = Relief(("tree",), 60)


class Land(NamedTuple):
    shape: Line
    seat: Point
    """Where its name stands and its roads meet."""


@dataclass(frozen=True)
class Plan:
    lands: Mapping[str, Land]
    roads: Mapping[tuple[str, str], Road]
    """Each twice: once from either end."""
    rivers: tuple[Line, ...]
    scenery: Mapping[str, Line]
    """Where each kind of little drawing stands, from the back of the picture to the front."""
    compass: Point
    title: Point

    def _leg(self, start: str, end: str) -> Road:
        """A route that bypasses the roads runs across country."""
        return self.roads.get((start, end)) or _road(self.lands[start].seat, self.lands[end].seat)

    def way(self, regions: Sequence[str]) -> str:
        """The SVG path data of a chain of neighbours."""
        return "".join(str(self._leg(*leg)) for leg in pairwise(regions))

    def along(self, start: str, end: str, share: float) -> Point:
        """So far along the stretch of a road that neither end's name covers."""
        road = self._leg(start, end)
        course = enumerate(road.course())
        steps = [n for n, at in course if not _under_a_name(at, (road.start, road.end), by=14)]
        first, last = (steps[0], steps[-1]) if steps else (12, 12)
        return road.at((first + (last - first) * share) / 24)

    def spots(self, travellers: Iterable[JourneyView]) -> list[Point]:
        """Where each one's token lies. One that would cover another lies beside it."""
        spots: list[Point] = []
        for each in travellers:
            spot = self.along(each.ahead[0], each.ahead[1], each.share)
            while not is_clear(spot, spots, TOKEN_ROOM):
                spot = spot.moved(-math.copysign(12, self.lands[each.ahead[0]].seat.x), 2)
            spots.append(spot)
        return spots


def plan(
    regions: Mapping[str, Region | RegionView],
    borders: Iterable[tuple[str, str, int]],
    rivers: Iterable[Iterable[Place]] = (),
) -> Plan:
    return _plan(
        tuple((key, region.at, region.terrain) for key, region in regions.items()),
        tuple((one, other) for one, other, _ in borders),
        tuple(map(tuple, rivers)),
    )


@lru_cache(maxsize=8)
def _plan(
    regions: tuple[tuple[str, Place, str], ...],
    borders: tuple[tuple[str, str], ...],
    courses: tuple[tuple[Place, ...], ...],
) -> Plan:
    seats = {key: on_the_sheet(at) for key, at, _ in regions}
    cells = {key: country.cell_of(seat, seats.values()) for key, seat in seats.items()}
    lands = {key: Land(country.wobbled(cells[key]), seat) for key, seat in seats.items()}
    roads = {}
    for one, other in borders:
        road = roads[one, other] = _road(seats[one], seats[other])
        roads[other, one] = road.reversed()
    rivers = tuple(Line(map(on_the_sheet, course)).smoothed() for course in courses)
    taken = [point for border in borders for point in roads[border].course()]
    taken += [point for river in rivers for point in river]
    names = [seat.moved(*by) for seat in seats.values() for by in ((-60, 0), (60, 0), (0, -60))]
    title = _roomiest([*taken, *names], product(range(-380, 381, 20), (446, -440)))
    lettering = [title.moved(-50, 0), title, title.moved(50, 0)]
    compass = _roomiest([*taken, *names, *lettering], product((425, -425), range(-400, 421, 20)))
    lettering += [compass, compass.moved(0, -30)]
    reliefs = {key: RELIEF.get(terrain, OPEN_COUNTRY) for key, _, terrain in regions}
    scenery = in_drawing_order(_scenery(lands, reliefs, taken, lettering))
    return Plan(MappingProxyType(lands), MappingProxyType(roads), rivers, scenery, compass, title)


def _road(start: Point, end: Point) -> Road:
    middle = start.toward(end, 0.5)
    return Road.bent(start, end, math.copysign(ROAD_BEND, math.sin(middle.x + middle.y)))


def _roomiest(taken: Sequence[Point], places: Iterable[tuple[int, int]]) -> Point:
    return Point(*max(places, key=lambda at: min(map(math.dist, repeat(at), taken))))


def _under_a_name(point: Point, seats: Iterable[Point], by: float) -> bool:
    width, height = NAMEPLATE
    return any(abs(point.x - x) < width + by and abs(point.y - y) < height + by for x, y in seats)


def _scenery(
    lands: Mapping[str, Land],
    reliefs: Mapping[str, Relief],
    ways: Sequence[Point],
    lettering: Sequence[Point],
) -> Iterator[tuple[str, Point]]:
    seats = [land.seat for land in lands.values()]
    landmarks = [seat.moved(0, -52) for seat in seats]
    for key, land in lands.items():
        # Seeded by the region, so that a change to one leaves the relief of the rest in place.
        chance, relief = Random(key), reliefs[key]
        for point in country.scatter(land.shape, chance, relief.spacing):
            if (
                not _under_a_name(point, seats, by=-8)
                and is_clear(point, landmarks, 44)
                and is_clear(point, lettering, 58)
                and is_clear(point, ways, 24)
            ):
                yield relief.kinds[int(chance.random() * len(relief.kinds))], point
