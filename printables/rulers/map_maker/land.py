"""The lie of the land: where the Regions are, which of them touch, their terrain and the rivers."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import get_args

from printables.maps.country import Place, cells, on_the_sheet
from printables.maps.geometry import Line, Point
from printables.rulers.maps import borders
from umpire.rulers.pack.world import Terrain

REACH = 50
"""So that a unit of the sheet is a unit of a `Place`."""
SHORTEST_BORDER = 0.2
"""As a share of a Region's width. Any shorter, and players would argue over whether it is one."""
REGIONS_A_RIVER = 14


@dataclass(frozen=True)
class Country:
    """Its Regions are known by their number."""

    places: Sequence[Place]
    neighbours: Sequence[Sequence[int]]
    terrains: Sequence[Terrain]
    rivers: Sequence[Sequence[Place]]


def country(count: int, chance: Random) -> Country:
    while (places := _without_slivers(list(_in_rows(count, chance)), chance)) is None:
        pass
    shapes = _cells(places)
    touching = borders.shared(shapes)
    neighbours = [sorted(a + b - key for a, b in touching if key in (a, b)) for key in shapes]
    rivers = _rivers(list(touching.values()), 1 + count // REGIONS_A_RIVER, chance)
    return Country(places, neighbours, _terrains(neighbours, chance), rivers)


def _cells(places: Sequence[Place]) -> dict[int, Line]:
    return cells({n: on_the_sheet(at, REACH) for n, at in enumerate(places)}, REACH)


def _in_rows(count: int, chance: Random) -> Iterator[Place]:
    """Staggered and shaken, with the longer rows taking turns with the shorter."""
    rows = round(math.sqrt(count) * 1.08)
    longer = sorted(range(rows), key=lambda row: (row % 2, chance.random()))[: count % rows]
    for row in range(rows):
        length = count // rows + (row in longer)
        for column in range(length):
            across = column + 0.5 + (0.1 if row % 2 else -0.1) + chance.uniform(-0.1, 0.1)
            down = row + 0.5 + chance.uniform(-0.2, 0.2)
            yield round(100 * across / length), round(100 * down / rows)


def _without_slivers(places: list[Place], chance: Random) -> list[Place] | None:
    """Two Regions that barely touch are drawn together. None if that does not settle."""
    shortest = SHORTEST_BORDER * 100 / math.sqrt(len(places))
    for _ in range(40):
        touching = borders.shared(_cells(places)).items()
        slivers = [pair for pair, ends in touching if math.dist(*ends) < shortest]
        if not slivers:
            return places
        for pair in slivers:
            mover, other = chance.sample(pair, 2)
            (x, y), gap = places[mover], math.dist(places[mover], places[other])
            right, down = (round((places[other][n] - places[mover][n]) / gap) for n in (0, 1))
            places[mover] = x + right, y + down
    return None


def _terrains(neighbours: Sequence[Sequence[int]], chance: Random) -> list[Terrain]:
    """Each is as unlike its neighbours as can be, and waste is rare."""
    chosen: list[Terrain] = []
    for around in neighbours:
        used = Counter(chosen + [chosen[n] for n in around if n < len(chosen)] * 3)
        used["waste"] = 3 * used["waste"] + 1
        chosen.append(min(get_args(Terrain), key=lambda kind: used[kind] + 2 * chance.random()))
    return chosen


def _rivers(lines: Sequence[tuple[Point, Point]], count: int, chance: Random) -> list[list[Place]]:
    """They follow borders, and so pass no seat, until they leave the sheet or meet another."""
    onward: dict[Place, list[Place]] = defaultdict(list)
    for ends in lines:
        a, b = ((round(at.x + REACH + 1e-4), round(at.y + REACH + 1e-4)) for at in ends)
        onward[a].append(b)
        onward[b].append(a)
    rivers: list[list[Place]] = []
    first = chance.uniform(0, math.tau)
    for number in range(count):
        heading = first + number * math.tau / count
        wet = {at for river in rivers for at in river}
        courses = (
            _downhill(spring, heading, onward, wet) for spring in onward if spring not in wet
        )
        ending = [c for c in courses if len(c) > 2 and (c[-1] in wet or {0, 100} & {*c[-1]})]
        if ending:
            rivers.append(max(ending, key=lambda course: min(_length(course), 110 / count**0.5)))
    return rivers


def _downhill(
    spring: Place, heading: float, onward: dict[Place, list[Place]], wet: set[Place]
) -> list[Place]:
    def depth(at: Place) -> float:
        return at[0] * math.cos(heading) + at[1] * math.sin(heading)

    course = [spring]
    while course[-1] not in wet:
        lowest = max(onward[course[-1]], key=depth)
        if depth(lowest) <= depth(course[-1]):
            break
        course.append(lowest)
    return course


def _length(course: Sequence[Place]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(course))
