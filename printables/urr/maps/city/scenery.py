"""What is on the city's map only to be looked at: rivers, houses, tents and woods."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from printables.maps.country import REACH
from printables.maps.geometry import Line, Point, is_clear, polar
from printables.urr.maps.city.sectors import FRAME, Outline, Sector

HOUSES = ("house", "cottage", "house", "hall-house", "cottage", "spire", "house", "tree")

# As (bearing, radius). The first two meet in the harbour, and the third carries them off.
RIVER_COURSES = (
    (
        *((36, 618), (42, 570), (48, 520), (42, 470), (52, 432), (67, 402), (83, 424), (91, 400)),
        *((89, 320), (93, 246), (120, 238), (150, 232), (180, 242), (205, 232), (234, 256)),
    ),
    ((265, 502), (272, 465), (268, 400), (272, 320), (266, 246), (248, 240), (234, 256)),
    ((234, 250), (229, 310), (224, 380), (227, 450), (222, 510), (229, 560), (236, 602)),
)
RIVERS = tuple(Line(polar(*bend) for bend in course).smoothed() for course in RIVER_COURSES)
GRAVEYARDS = Line(
    Point(*at) for at in ((452, -322), (452, 318), (290, 458), (-452, 262), (-36, -462))
)
COMPASS = Point(418, 420)
TITLE = Point(-366, 446)


class Ground(NamedTuple):
    """What an area's scenery depends on."""

    ring: str
    sector: Sector
    label: Point


def scattered(areas: Sequence[Ground]) -> Iterator[tuple[str, Point]]:
    # A fixed seed: the city must look the same on every screen, and after a restart.
    chance = Random(8)
    water = [point for river in RIVERS for point in river.smoothed(1)]
    for area in areas:
        for kind, point in _dotted_about(area, chance):
            if is_clear(point, water, 19) and not _under_label(point, area):
                yield kind, point
    shapes = [area.sector.shape() for area in areas]
    for kind, point in _woods(chance):
        foot = point.moved(0, 14)
        if is_clear(point, water, 26) and not any(shape.encloses(foot) for shape in shapes):
            yield kind, point


def _dotted_about(area: Ground, chance: Random) -> Iterator[tuple[str, Point]]:
    if area.ring == "quarter":
        for point in _scatter(area.sector, chance, spacing=22, verge=0.1):
            yield HOUSES[int(chance.random() * len(HOUSES))], point
    elif area.ring == "centre":
        for point in _scatter(area.sector, chance, spacing=27, verge=0.14):
            if point.radius > 100 and is_clear(point, [area.label.moved(0, -44)], 56):
                yield "tree", point
    elif area.ring == "camp":
        for point in _scatter(area.sector, chance, spacing=34, verge=0.1):
            if max(abs(point.x), abs(point.y)) < REACH - 20:
                yield "tent", point


def _scatter(sector: Sector, chance: Random, spacing: float, verge: float) -> list[Point]:
    points: list[Point] = []
    for _ in range(round(sector.end - sector.start) * 8):
        point = sector.at(0.04 + 0.92 * chance.random(), verge + (1 - 2 * verge) * chance.random())
        if is_clear(point, points, spacing):
            points.append(point)
    return points


def _woods(chance: Random) -> Iterator[tuple[str, Point]]:
    corners = Sector(Outline((REACH,) * 24), FRAME.scaled(0.975), 0, 360)
    lettering = (COMPASS, TITLE.moved(-45, 0), TITLE.moved(45, 0))
    for point in _scatter(corners, chance, spacing=21, verge=0):
        in_sight = max(abs(point.x), abs(point.y)) < REACH - 10 and point.radius > 525
        if in_sight and is_clear(point, GRAVEYARDS, 42) and is_clear(point, lettering, 66):
            yield ("pine" if point.y < 0 else "tree"), point


def _under_label(point: Point, area: Ground) -> bool:
    half_width = 96 if area.ring == "camp" else 64
    return abs(point.x - area.label.x) < half_width and abs(point.y - area.label.y) < 29
