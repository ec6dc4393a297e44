"""Where everything lies on the map of Rulers, for screen and paper alike.

A Region is drawn the same size however many there are, so the sheet grows with their number. Its
middle is the origin. A road joins each two neighbours, and a barrier parts two that merely touch.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from printables.maps import country
from printables.maps.country import Place, Road
from printables.maps.geometry import Line, Point, in_drawing_order, is_clear
from printables.rulers.maps import borders, long_roads
from printables.rulers.maps.borders import SEAT, Land, seated
from umpire.rulers.views.world import RegionView

CLOSE_UP = 760
"""How much of the sheet a closer look shows."""
SLIVER = 24
"""A border shorter than this reads as a corner."""
TOKEN = 42


class Window(NamedTuple):
    """A part of the sheet. As text, it is an SVG `viewBox`."""

    left: int
    top: int
    side: int
    height: int

    def __str__(self) -> str:
        return f"{self.left} {self.top} {self.side} {self.height}"

    def shows(self, at: Point, within: float = 0) -> bool:
        offsets = (at.x - self.left, self.side), (at.y - self.top, self.height)
        return all(-within <= offset <= length + within for offset, length in offsets)

    def overlaps(self, land: Land) -> bool:
        """By enough to tap."""
        return self.shows(land.seat) or any(self.shows(at, within=-50) for at in land.shape)


@dataclass(frozen=True)
class Plan:
    size: int
    lands: Mapping[str, Land]
    roads: Mapping[tuple[str, str], Road]
    """Between neighbours, each twice: once from either end."""
    crossings: tuple[Road, ...]
    """Once each, the roads that cross a shared border."""
    causeways: tuple[Road, ...]
    """And those whose Regions do not touch, if they have a clear run."""
    milestones: tuple[long_roads.Milestone, ...]
    """In place of the rest."""
    barriers: tuple[Line, ...]
    rivers: tuple[Line, ...]
    scenery: Mapping[str, Line]
    compass: Point

    @property
    def long_ways(self) -> str:
        """The SVG path data of all that is drawn of the roads between far neighbours."""
        return "".join(map(str, (*self.causeways, *(each.stub for each in self.milestones))))

    def window(self, near: str | None = None) -> Window:
        """The whole sheet, or a closer look at one Region and those around it."""
        if near is None or near not in self.lands or self.size <= CLOSE_UP:
            return Window(-self.size // 2, -self.size // 2, self.size, self.size)
        slack = (self.size - CLOSE_UP) / 2
        x, y = (max(-slack, min(slack, each)) for each in self.lands[near].seat)
        return Window(round(x - CLOSE_UP / 2), round(y - CLOSE_UP / 2), CLOSE_UP, CLOSE_UP)

    def way(self, regions: Sequence[str]) -> str:
        """The SVG path data of a chain of neighbours."""
        return "".join(str(self.roads.get(leg, "")) for leg in pairwise(regions))

    def goal(self, regions: Sequence[str]) -> Point:
        """Where a way comes to the seat of its last Region."""
        land, road = self.lands[regions[-1]], self.roads.get((regions[-1], regions[-2]))
        course = road.course()[:13] if road else ()
        return next((at for at in course if not land.covers(at, by=4)), (land.seat, *course)[-1])

    def spots(self, regions: Sequence[str]) -> list[Point]:
        """For a token in each: in a row under its seat, closer together the more there are."""
        crowds, placed, spots = Counter(regions), Counter[str](), []
        for key in regions:
            land, crowd = self.lands[key], crowds[key]
            across = (placed[key] - (crowd - 1) / 2) * min(TOKEN, 4.5 * TOKEN / crowd)
            spots.append(land.seat.moved(across * land.scale, (SEAT[1] + 16) * land.scale))
            placed[key] += 1
        return spots


def size_for(regions: int) -> int:
    return 2 * round(112 * math.sqrt(regions) + 100)


def is_large(regions: int) -> bool:
    return size_for(regions) > 1.25 * CLOSE_UP


def plan(regions: Iterable[RegionView], rivers: Iterable[Iterable[Place]] = ()) -> Plan:
    facts = tuple((each.id, each.at, each.terrain, tuple(each.neighbours)) for each in regions)
    return _plan(facts, tuple(map(tuple, rivers)))


@lru_cache(maxsize=4)
def _plan(
    regions: tuple[tuple[str, Place, str, tuple[str, ...]], ...],
    courses: tuple[tuple[Place, ...], ...],
) -> Plan:
    size = size_for(len(regions))
    reach = size * country.REACH / country.SHEET
    cells = country.cells({key: country.on_the_sheet(at, reach) for key, at, *_ in regions}, reach)
    lands = seated(cells, reach)
    links = {(key, other) for key, *_, neighbours in regions for other in neighbours}
    touching = {
        pair: country.border(*ends, reach)
        for pair, ends in borders.shared(cells).items()
        if math.dist(*ends) > SLIVER
    }
    crossings = {p: _through(lands, p, line) for p, line in touching.items() if p in links}
    apart = sorted(p for p in links if p[0] < p[1] and not {p, p[::-1]} & crossings.keys())
    long = {pair: long_roads.around(lands, pair, reach) for pair in apart}
    causeways = long_roads.with_a_clear_run(lands, long, crossings)
    roads, drawn = crossings | long, crossings | causeways
    stones = long_roads.milestones(
        lands, (p for p in apart if p not in drawn), drawn.values(), reach
    )
    rivers = tuple(Line(country.on_the_sheet(at, reach) for at in c).smoothed() for c in courses)
    corners = (Point(x * (reach - 48), y * (reach - 54)) for x, y in product((1, -1), repeat=2))
    compass = max(corners, key=lambda at: min(math.dist(at, e.seat) for e in lands.values()))
    ways = [at for road in drawn.values() for at in road.course()[4:-4:2]]
    ways += [each.at.moved(0, down) for each in stones for down in (0, 20)]
    ways += [a.toward(b, share) for r in rivers for a, b in pairwise(r) for share in (0, 0.5)]
    ways += [compass.moved(*by) for by in product((-24, 0, 24), (-36, -12, 20))]
    terrains = {key: terrain for key, _, terrain, _ in regions}
    return Plan(
        size=size,
        lands=lands,
        roads=roads | {(b, a): road.reversed() for (a, b), road in roads.items()},
        crossings=tuple(crossings.values()),
        causeways=tuple(causeways.values()),
        milestones=stones,
        barriers=tuple(line for pair, line in touching.items() if pair not in links),
        rivers=rivers,
        scenery=in_drawing_order(_scenery(lands, terrains, ways, reach)),
        compass=compass,
    )


def _through(lands: Mapping[str, Land], pair: tuple[str, str], border: Line) -> Road:
    start, end = (lands[key].seat for key in pair)
    middle = start.toward(end, 0.5)
    gate = min(border[1:-1] or border, key=lambda at: math.dist(at, middle))
    return Road(start, middle.toward(gate, 2), end)


def _scenery(
    lands: Mapping[str, Land], terrains: Mapping[str, str], ways: Sequence[Point], reach: float
) -> Iterator[tuple[str, Point]]:
    for key, land in lands.items():
        chance, relief = Random(key), country.RELIEF[terrains[key]]
        furthest = 20 + max(math.dist(land.seat, at) for at in land.shape)
        near = [at for at in ways if math.dist(at, land.seat) < furthest]
        # A cottage could be taken for a Settlement.
        kinds = [kind for kind in relief.kinds if kind != "cottage"]
        for at in country.scatter(land.shape, chance, relief.spacing * 0.9, reach):
            if not land.covers(at, by=-2) and is_clear(at, near, 19):
                yield kinds[int(chance.random() * len(kinds))], at
