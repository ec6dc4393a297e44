"""Any map that is somebody's own picture: where each place's marker stands, and what lies beneath.

A marker stands on its pin if it can. It gives way to the edge and to other markers, and a line
then leads back to the pin. Nothing here depends on the state of play, so markers never jump.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from printables.art.strokes import INK, WHITE, Stroke, oval
from printables.maps.country import SHEET, cell_of
from printables.maps.geometry import ORIGIN, Line, Patch, Point, lines
from printables.maps.layers import Backdrop, Coats, Group, Layer
from umpire.packs.pictures import Picture, PictureView, Pin

Size = tuple[float, float]
AnyPicture = Picture | PictureView
"""Paper needs the pack's, and a screen only the view's."""

FULLEST = 0.4
"""The share of the sheet that markers may take, which leaves room for what lies beside them."""
NUDGES = 60
MARGIN = 30
FINGERTIP_PX = 48
_THREAD = (
    Stroke(line=WHITE, width=7, round_ends=True),
    Stroke(line=INK, width=3, round_ends=True),
)


class Seat(NamedTuple):
    pin: Point
    room: Patch
    """What its marker has to itself."""

    @property
    def at(self) -> Point:
        return self.room.at


@dataclass(frozen=True, eq=False)
class Layout:
    """Equal pins give the very same one, so it serves as a cache's key."""

    sheet: Patch
    picture: Patch
    seats: Mapping[str, Seat]

    @cached_property
    def cells(self) -> Mapping[str, Line]:
        """The ground that is nearest to each marker, where a tap counts as one on it."""
        middles, (_, width, height) = [seat.at for seat in self.seats.values()], self.sheet

        def cell(at: Point) -> Line:
            # Its mirror image in each edge of the sheet cuts a cell off along that edge.
            mirrored = [Point(side - at.x, at.y) for side in (width, -width)]
            mirrored += [Point(at.x, side - at.y) for side in (height, -height)]
            nearest = sorted(middles, key=lambda other: math.dist(at, other))[1:13]
            return cell_of(at, (*nearest, *mirrored), max(width, height))

        return {key: cell(seat.at) for key, seat in self.seats.items()}

    @cached_property
    def least_size(self) -> tuple[int, int]:
        """In pixels, for every marker's room to be as large as a fingertip."""
        smallest = min((min(seat.room[1:]) for seat in self.seats.values()), default=SHEET)
        across, down = (math.ceil(side * FINGERTIP_PX / smallest) for side in self.sheet[1:])
        return across, down

    def ground(self, picture: AnyPicture) -> Layer:
        """Markers overhang a picture that is too narrow to hold them."""
        return [Backdrop(picture, self.picture), Stroke(self.picture.outline, width=2)]

    def leaders(self) -> Layer:
        """From each pin that its marker has had to leave."""
        left = [it for it in self.seats.values() if not it.room.scaled(0.7).holds(it.pin)]
        head = Stroke(oval(0, 6, 6), INK, WHITE, 2.5)
        return [threads((it.pin, it.at) for it in left), [Group(head, it.pin) for it in left]]

    def links(self, pairs: Iterable[tuple[str, str]]) -> str:
        """SVG path data, straight from marker to marker."""
        return lines(Line(self.seats[key].at for key in pair) for pair in pairs)

    def way(self, places: Sequence[str]) -> str:
        return self.links(pairwise(places))

    def free_room(self) -> "FreeRoom":
        return FreeRoom(self.sheet, [seat.room for seat in self.seats.values()])


@dataclass
class FreeRoom:
    """Hands out what is left of a sheet, first come first served."""

    sheet: Patch
    taken: list[Patch]

    def take(self, wanted: Patch, anchor: Point | None = None, within: float = math.inf) -> Patch:
        """The free patch that is nearest to it and to an anchor. Failing any, the wanted one."""
        found = self.find(wanted, anchor, within) or wanted.kept_in(self.sheet)
        self.taken.append(found)
        return found

    def find(self, wanted: Patch, anchor: Point | None, within: float) -> Patch | None:
        search = Patch(wanted.at, wanted.width + 2 * within, wanted.height + 2 * within)
        near = [each for each in self.taken if each.overlaps(search)]
        near.sort(key=lambda each: math.dist(each.at, wanted.at))

        def detour(at: Point) -> float:
            return math.dist(at, wanted.at) + (2 * math.dist(at, anchor) if anchor else 0)

        for at in sorted({wanted.at, *_alongside(wanted, near)}, key=detour):
            patch = Patch(at, wanted.width, wanted.height).kept_in(self.sheet)
            if math.dist(patch.at, wanted.at) <= within and not any(map(patch.overlaps, near)):
                return patch
        return None


def _alongside(wanted: Patch, others: Iterable[Patch]) -> Iterator[Point]:
    """Where it would just touch one of them."""
    for (x, y), width, height in others:
        across, down = (width + wanted.width) / 2, (height + wanted.height) / 2
        for side in -1, 1:
            for share in -0.5, 0, 0.5:
                yield Point(x + side * across, y + share * down)
                yield Point(x + share * across, y + side * down)
            yield Point(x + side * across, wanted.at.y)
            yield Point(wanted.at.x, y + side * down)


def threads(ends: Iterable[tuple[Point, Point]]) -> Layer:
    """Lines that show on any picture."""
    return Coats(lines(map(Line, ends)), _THREAD)


def layout(
    picture: AnyPicture, markers: Mapping[str, tuple[Pin | None, Size]], side: float = SHEET
) -> Layout:
    """`side` is the picture's longer one, unless so many markers need more."""
    listed = tuple((key, tuple(pin or (50, 50)), size) for key, (pin, size) in markers.items())
    return _layout(picture.width / picture.height, listed, side)


@lru_cache(maxsize=16)
def _layout(aspect: float, markers: tuple[tuple[str, Pin, Size], ...], side: float) -> Layout:
    needed = sum(width * height for *_, (width, height) in markers) / FULLEST
    side = max(side, math.sqrt(needed))
    least = max((max(size) for *_, size in markers), default=0)
    shown = side * min(aspect, 1), side / max(aspect, 1)
    picture = Patch(ORIGIN, *(max(2 * round(each / 2), 2) for each in shown))
    sheet = Patch(ORIGIN, *(2 * round(max(each, needed / side, least) / 2) for each in shown))
    pins = {
        key: Point((x - 50) * picture.width / 100, (y - 50) * picture.height / 100)
        for key, (x, y), _ in markers
    }
    rooms = _nudged([Patch(pins[key], *size).kept_in(sheet) for key, _, size in markers], sheet)
    # Nudging keeps neighbours in their order, but cannot promise to part them all.
    free = FreeRoom(sheet, [])
    seats = {key: Seat(pins[key], free.take(room)) for key, room in zip(pins, rooms, strict=True)}
    return Layout(_trimmed(sheet, picture, free.taken), picture, MappingProxyType(seats))


def _trimmed(sheet: Patch, picture: Patch, rooms: Sequence[Patch]) -> Patch:
    """Without the margin that no marker came to need."""
    width = max([picture.width, *(2 * abs(it.at.x) + it.width + MARGIN for it in rooms)])
    height = max([picture.height, *(2 * abs(it.at.y) + it.height + MARGIN for it in rooms)])
    return Patch(ORIGIN, min(math.ceil(width), sheet.width), min(math.ceil(height), sheet.height))


def _nudged(rooms: list[Patch], sheet: Patch) -> list[Patch]:
    """Each two that overlap step straight apart, until none do."""
    widest = max((room.width for room in rooms), default=0)
    for _ in range(NUDGES):
        order, is_settled = sorted(range(len(rooms)), key=lambda n: rooms[n].at), True
        for place, one in enumerate(order):
            for other in order[place + 1 :]:
                a, b = rooms[one], rooms[other]
                if b.at.x - a.at.x > widest:
                    break
                if a.overlaps(b):
                    right, down = _step_apart(a, b)
                    rooms[one] = a.moved(-right, -down).kept_in(sheet)
                    rooms[other] = b.moved(right, down).kept_in(sheet)
                    is_settled = False
        if is_settled:
            break
    return rooms


def _step_apart(a: Patch, b: Patch) -> tuple[float, float]:
    right, down = b.at.x - a.at.x or 0.1, b.at.y - a.at.y or 0.1
    parted = max(2 * abs(right) / (a.width + b.width), 2 * abs(down) / (a.height + b.height))
    # A little more than half each, for a crowd to settle, but short steps, so that none leapfrogs.
    apart = math.hypot(right, down)
    share = min(0.6 * (1 / parted - 1) * apart + 0.5, 1 + apart / 12) / apart
    return right * share, down * share
