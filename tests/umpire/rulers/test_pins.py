"""Where a Region lies on the gamemaster's own picture."""

from tests.pictures import on_a_picture, pencil_drawing
from umpire.packs.edits import data_of
from umpire.packs.proofreading import proofread
from umpire.rulers.land.regions import pin_of


def test_with_a_picture_every_region_needs_a_pin(play):
    data = data_of(on_a_picture(play.state.pack, pencil_drawing()))
    del data["map"]["regions"]["corrin"]["pin"]
    (fault,) = proofread(type(play.state.pack), data)
    assert fault.keys == ("map", "regions", "corrin")


def test_a_region_that_is_added_in_play_gets_a_pin_of_its_own(play):
    play.load_pack(pack=(pack := on_a_picture(play.state.pack, pencil_drawing())))
    play.add_region(name="Newmark", neighbours=["ashmoor", "corrin"])
    *first, added = (region.pin for region in play.state.regions.values())
    assert first == [land.pin for land in pack.map.regions.values()]
    assert added not in (None, *first)
    assert [tuple(region["pin"]) for region in play.view("hall")["regions"]] == [*first, added]


def test_one_that_was_added_before_the_picture_lies_among_its_neighbours(play):
    play.go_to("action")
    play.add_region(name="Newmark", neighbours=["ashmoor", "greywood"])
    play.load_pack(pack=on_a_picture(play.state.pack, pencil_drawing()))
    *_, added = regions = play.state.regions
    (ax, ay), (bx, by) = (regions[key].pin for key in ("ashmoor", "greywood"))
    assert pin_of(play.state, added) == ((ax + bx) / 2, (ay + by) / 2)
