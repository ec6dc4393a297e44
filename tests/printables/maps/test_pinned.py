"""Markers on somebody's own picture."""

from itertools import combinations
from random import Random

import pytest

from printables.maps import pinned
from printables.maps.geometry import Patch, Point
from printables.maps.markers import FINGERTIP, Marker
from printables.maps.svg import Svg
from umpire.packs.pictures import PictureView

SHAPES = {"square": (900, 900), "wide": (3000, 900), "tall": (700, 2000), "strip": (3200, 1)}
CROWDS = {
    "scattered": lambda chance: (chance.uniform(0, 100), chance.uniform(0, 100)),
    "huddled": lambda chance: (chance.uniform(40, 50), chance.uniform(40, 50)),
    "in a corner": lambda _: (100, 0),
}
SQUARE = PictureView("digest", 900, 900)
ROOM = 100, 82


@pytest.mark.parametrize("count", [1, 30, 100])
@pytest.mark.parametrize("crowd", CROWDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_marker_has_its_own_room_on_the_sheet(shape, crowd, count):
    chance = Random(count)
    markers = {str(n): (CROWDS[crowd](chance), (chance.randint(82, 170), 82)) for n in range(count)}
    layout = pinned.layout(PictureView("digest", *SHAPES[shape]), markers)
    rooms = [seat.room for seat in layout.seats.values()]
    assert not any(a.overlaps(b) for a, b in combinations(rooms, 2))
    assert all(room.kept_in(layout.sheet) == room for room in rooms)
    assert all(layout.cells[key].encloses(seat.at) for key, seat in layout.seats.items())


def test_a_marker_stands_on_its_pin_or_else_a_line_leads_there():
    layout = pinned.layout(SQUARE, {"free": ((25, 75), ROOM)})
    assert (layout.seats["free"].at, Svg().draw(layout.leaders())) == ((-250, 250), "")
    layout = pinned.layout(SQUARE, {"edge": ((0, 50), ROOM)})
    assert 'd="M-500 0 -450 0"' in Svg().draw(layout.leaders())


def test_markers_that_give_way_keep_their_order():
    layout = pinned.layout(SQUARE, {key: ((50 + n, 50), ROOM) for n, key in enumerate("abcd")})
    assert sorted("abcd", key=lambda key: layout.seats[key].at.x) == list("abcd")


def test_a_piece_takes_the_nearest_free_room_or_else_lies_where_it_wanted():
    sheet, wanted = Patch(Point(0, 0), 100, 50), Patch(Point(-25, 0), 50, 50)
    free = pinned.FreeRoom(sheet, [])
    assert [free.take(wanted).at.x for _ in range(3)] == [-25, 25, -25]


@pytest.mark.parametrize("name", ["A", "Gate 12", "W" * 80, "The <b> Quarter of the Tanners"])
def test_a_markers_room_takes_a_finger_and_does_not_change_in_play(name):
    bare, held = Marker(name, steps=(7, 7)), Marker(name, [[]], (0, 7), True, "#402060")
    assert bare.room == held.room
    assert FINGERTIP <= min(bare.room) <= max(bare.room) < 300
    assert "<b>" not in Svg().draw(held.layer())
