"""Where each landmark's sign stands: in the roomiest spot that its area has left."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product, repeat
from typing import NamedTuple

from printables.maps.country import REACH
from printables.maps.geometry import Line, Point, in_drawing_order, is_clear
from printables.urr.maps.city.plan import TOKEN_WIDTH, AreaPlan, Plan, plan
from printables.urr.maps.city.scenery import GRAVEYARDS, RIVERS
from umpire.text.words import in_two_lines
from umpire.urr.pack.places import Landmark
from umpire.urr.views.city import LandmarkView

AnyLandmark = Landmark | LandmarkView
"""Paper has the pack's, and a screen the view's."""

LETTERS = 10.5
"""The size of a name on paper."""
MOST_LETTERS = 12
"""In a line of a name."""
ROOM_FOR_A_SIGN = 6
ROOM_FOR_A_NAME = 20
"""How far the middle of sign and name must be from all else."""
GRID = 6
LABELS = {"camp": (78, 30), "field": (46, 34), "quarter": (68, 32), "centre": (58, 28)}
"""Half the width and height of an area's name, on a screen or on paper."""
PLAQUE = 42, 36


class Signpost(NamedTuple):
    area: str
    sign: str
    foot: Point
    lines: tuple[str, ...]
    """Its name, which hangs beneath. Empty if there is no room for it."""


class Layout(NamedTuple):
    signposts: tuple[Signpost, ...]
    signs: Mapping[str, Line]
    scenery: Mapping[str, Line]
    """The plan's, without what would be in a sign's way."""


class Obstacle(NamedTuple):
    """A box with round corners, which may be all box or all corner."""

    at: Point
    radius: float = 0
    half: tuple[float, float] = (0, 0)

    def distance(self, point: Point) -> float:
        across, down = abs(point.x - self.at.x), abs(point.y - self.at.y)
        return math.hypot(max(across - self.half[0], 0), max(down - self.half[1], 0)) - self.radius


@lru_cache(maxsize=8)
def layout(areas: tuple[tuple[str, str], ...], listed: tuple[tuple[str, str, str], ...]) -> Layout:
    """Lay out (area id, name, sign). One for which no room is left is only in its area's panel."""
    city, posts = plan(areas), list[Signpost]()
    for area in dict.fromkeys(area for area, _, _ in listed):
        room = _room(city, city.places[area], [post.foot for post in posts])
        for name, sign in ((name, sign) for its, name, sign in listed if its == area):
            foot, clear = max(room.items(), key=lambda each: each[1], default=(city.title, 0))
            if clear >= ROOM_FOR_A_SIGN:
                lines = in_lines(name) if clear >= ROOM_FOR_A_NAME else ()
                posts.append(Signpost(area, sign, foot if lines else foot.moved(0, 10), lines))
                taken = Obstacle(foot, 30 if lines else 24)
                room = {at: min(was, taken.distance(at)) for at, was in room.items()}
    feet = [post.foot for post in posts]
    scenery = {
        k: Line(at for at in dots if is_clear(at, feet, 33)) for k, dots in city.scenery.items()
    }
    if not any(sign == "graveyard" for _, _, sign in listed):
        scenery["graveyard"] = GRAVEYARDS
    signs = in_drawing_order((f"sign-{post.sign}", post.foot) for post in posts)
    return Layout(tuple(posts), signs, scenery)


def in_lines(name: str) -> tuple[str, ...]:
    """On two even lines, or not at all if it is too long for that."""
    lines = in_two_lines(name)
    return lines if max(map(len, lines)) <= MOST_LETTERS else ()


def _room(city: Plan, place: AreaPlan, signs: Sequence[Point]) -> dict[Point, float]:
    """For points all over an area, how far each is from its edge and from all that is drawn."""
    xs, ys = ([round(value) for value in axis] for axis in zip(*place.shape, strict=True))
    grid = product(range(min(xs), max(xs), GRID), range(min(ys), max(ys), GRID))
    points = [at for at in map(Point._make, grid) if place.shape.encloses(at)]
    bounds = Obstacle(
        Point((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2),
        half=((max(xs) - min(xs)) / 2, (max(ys) - min(ys)) / 2),
    )
    every = [*_obstacles(city, place), *(Obstacle(at, 30) for at in signs)]
    near = [it for it in every if bounds.distance(it.at) < it.radius + max(it.half) + 40]
    edge = list(_dotted(Line((*place.shape, place.shape[0]))))

    def room(at: Point) -> float:
        to_the_edge = min(map(math.dist, repeat(at), edge))
        if to_the_edge < ROOM_FOR_A_SIGN:
            return to_the_edge
        to_the_frame = REACH - 4 - max(abs(at.x), abs(at.y))
        return min(to_the_edge, to_the_frame, *(it.distance(at) for it in near))

    return {at: room(at) for at in points}


def _obstacles(city: Plan, place: AreaPlan) -> Iterator[Obstacle]:
    for other in city.places.values():
        yield Obstacle(other.label, half=LABELS.get(other.ring, PLAQUE))
    if place.building:
        yield Obstacle(place.label.moved(0, -60), half=(48, 40))
    if not place.plots:
        yield Obstacle(place.label.moved(0, 50), 22)  # Where its engines stand.
    # Tokens are drawn over the signs, so this only keeps a side's first from covering one.
    for space in place.spaces.values():
        yield Obstacle(space.middle, TOKEN_WIDTH * space.spots(1)[0].scale / 4)
    yield from (Obstacle(tower, 36) for tower in city.towers)
    yield from (Obstacle(at, 9) for river in RIVERS for at in river)
    yield Obstacle(city.title, half=(92, 34))


def _dotted(line: Line) -> Iterator[Point]:
    for start, end in pairwise(line):
        count = math.ceil(math.dist(start, end) / 12)
        yield from (start.toward(end, number / count) for number in range(count))
