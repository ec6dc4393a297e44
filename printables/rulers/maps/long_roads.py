"""Between neighbours that do not touch: a road if it has a clear run, or else two milestones."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from printables.maps.country import Road
from printables.maps.geometry import Point, is_clear
from printables.rulers.maps.borders import SEAT, Land

Pair = tuple[str, str]

VERGE = 26
"""What a road or a milestone keeps between itself and another road."""
STONE = 38
"""From one milestone to the next."""
SQUARE = 2 * SEAT[0]


class Milestone(NamedTuple):
    """The far neighbour has one with the same number."""

    region: str
    number: int
    at: Point
    stub: Road
    """From its Region's seat, so that whose it is is plain even beyond a border."""


def around(lands: Mapping[str, Land], pair: Pair, reach: float) -> Road:
    """It bends to pass other seats by, where it would seem to stop."""
    start, end = (lands[key].seat for key in pair)
    others = _by_square(land for key, land in lands.items() if key not in pair)

    def hidden(road: Road) -> int:
        course = road.course()
        off_the_sheet = sum(max(map(abs, at)) > reach - 12 for at in course)
        near = ((at, others.get((at.x // SQUARE, at.y // SQUARE), ())) for at in course)
        return 9 * off_the_sheet + sum(land.covers(at) for at, each in near for land in each)

    bends = (side * step / 10 for step in range(1, 9) for side in (1, -1))
    return min((Road.bent(start, end, by) for by in bends), key=hidden)


def _by_square(lands: Iterable[Land]) -> dict[tuple[float, float], list[Land]]:
    """Those whose seat reaches into each square of the sheet, so that a point asks only a few."""
    squares: dict[tuple[float, float], list[Land]] = {}
    for land in lands:
        sides = (land.seat.moved(x * SEAT[0], y * SEAT[1]) for x in (-1, 1) for y in (-1, 1))
        for square in {(at.x // SQUARE, at.y // SQUARE) for at in sides}:
            squares.setdefault(square, []).append(land)
    return squares


def with_a_clear_run(
    lands: Mapping[str, Land], long: Mapping[Pair, Road], short: Mapping[Pair, Road]
) -> dict[Pair, Road]:
    """Those that pass no other seat and meet no other road. The shortest has the first claim."""

    def in_the_open(pair: Pair, road: Road) -> list[Point]:
        return [at for at in road.course() if not any(lands[key].covers(at) for key in pair)]

    clear = {}
    taken = [at for each in short.items() for at in in_the_open(*each)] if long else []
    for pair, road in sorted(long.items(), key=lambda it: math.dist(it[1].start, it[1].end)):
        course = in_the_open(pair, road)
        others = [land for key, land in lands.items() if key not in pair]
        if all(
            not any(land.covers(at, by=8) for land in others) and is_clear(at, taken, VERGE)
            for at in course
        ):
            clear[pair] = road
            taken += course
    return clear


def milestones(
    lands: Mapping[str, Land], pairs: Iterable[Pair], roads: Iterable[Road], reach: float
) -> tuple[Milestone, ...]:
    """Each stands by its own Region's seat, as nearly toward the other as there is room."""
    stones: list[Milestone] = []
    paved = [at for road in roads for at in road.course()]

    def best(land: Land, toward: Point) -> Point:
        near = [at for at in paved if math.dist(at, land.seat) < 3 * SEAT[0]]
        seats = [each for each in lands.values() if math.dist(each.seat, land.seat) < 4 * SEAT[0]]
        standing = [each.at for each in stones if math.dist(each.at, land.seat) < 4 * SEAT[0]]

        def faults(at: Point) -> tuple[bool, bool, bool, bool, float]:
            return (
                max(map(abs, at)) > reach - 20 or any(each.covers(at, by=12) for each in seats),
                not is_clear(at, standing, STONE),
                not land.shape.encloses(at),
                not is_clear(at, near, VERGE),
                math.dist(at, toward) + 1.5 * math.dist(at, land.seat),
            )

        return min(_beside(land), key=faults)

    for number, pair in enumerate(pairs, start=1):
        for here, there in pair, pair[::-1]:
            seat, at = lands[here].seat, best(lands[here], lands[there].seat)
            stones.append(Milestone(here, number, at, Road(seat, seat.toward(at, 0.5), at)))
    return tuple(stones)


def _beside(land: Land) -> Iterator[Point]:
    """Places all round its seat, but for the middle of the row in which tokens stand."""
    for gap in 22, 22 + STONE:
        across, down = (half * land.scale + gap for half in SEAT)
        for step in range(-4, 5):
            yield from (land.seat.moved(side * across, down * step / 5) for side in (-1, 1))
            yield land.seat.moved(across * step / 4, -down)
            if abs(step) > 2:
                yield land.seat.moved(across * step / 4, down)
