"""The geometry of the map, as the gamemaster and the wars change it."""

from dataclasses import replace
from itertools import combinations

from printables.maps.geometry import is_clear
from printables.rulers.map_maker import world
from printables.rulers.maps.plan import CLOSE_UP, plan
from tests.umpire.rulers.scenes import small_world
from umpire.rulers.gamemaster import starting
from umpire.rulers.land.regions import linked

REGIONS = starting.starting_regions(small_world())


def test_a_road_joins_two_regions_just_when_they_are_neighbours():
    roads = plan(REGIONS.values()).roads
    for one, other in combinations(REGIONS, 2):
        assert (
            ((one, other) in roads) == ((other, one) in roads) == (other in REGIONS[one].neighbours)
        )


def test_parting_two_regions_that_touch_puts_a_barrier_between_them():
    before, after = plan(REGIONS.values()), plan(linked(REGIONS, "ashmoor", ["greywood"]).values())
    assert len(after.barriers) == len(before.barriers) + 1
    assert ("ashmoor", "brackwater") not in after.roads


def test_a_road_between_far_regions_passes_under_no_other_seat():
    drawn = plan(linked(REGIONS, "ashmoor", ["greywood", "dunmere"]).values())
    road = drawn.roads["ashmoor", "dunmere"]
    assert [each.region for each in drawn.milestones] == ["ashmoor", "dunmere"]
    others = (land for key, land in drawn.lands.items() if key not in ("ashmoor", "dunmere"))
    assert not any(land.covers(at) for land in others for at in road.course())


def test_far_neighbours_have_a_road_that_meets_no_other_or_else_a_pair_of_milestones():
    drawn = plan(linked(REGIONS, "corrin", REGIONS).values())
    stones = drawn.milestones
    marked = {(a.region, b.region) for a, b in combinations(stones, 2) if a.number == b.number}
    paved = *drawn.crossings, *drawn.causeways
    assert marked
    for (one, other), road in drawn.roads.items():
        has_a_road = road in paved or drawn.roads[other, one] in paved
        assert has_a_road != bool({(one, other), (other, one)} & marked)
    for number, stone in enumerate(stones):
        assert (stone.stub.start, stone.stub.end) == (drawn.lands[stone.region].seat, stone.at)
        assert not any(land.covers(stone.at) for land in drawn.lands.values())
        assert is_clear(stone.at, [each.at for each in stones[:number]], 32)

    def in_the_open(road):
        return [at for at in road.course() if not any(e.covers(at) for e in drawn.lands.values())]

    for long in drawn.causeways:
        others = [at for road in paved if road != long for at in in_the_open(road)]
        assert all(is_clear(at, others, 20) for at in in_the_open(long))


def test_no_milestone_hides_another_in_a_region_too_small_to_hold_them():
    regions = REGIONS | {"new": replace(REGIONS["corrin"], id="new", at=(92, 8))}
    spots = [each.at for each in plan(linked(regions, "new", REGIONS).values()).milestones]
    assert len(spots) >= 8
    assert all(is_clear(spot, spots[:number], 32) for number, spot in enumerate(spots))


def test_a_region_squeezed_in_beside_another_leaves_each_seat_in_its_own_land():
    new = replace(REGIONS["corrin"], id="new", at=(43, 48), neighbours=())
    lands = plan([*REGIONS.values(), new]).lands.values()
    assert all(land.shape.encloses(land.seat) for land in lands)
    assert not any(a.covers(b.seat) for a, b in combinations(lands, 2))


def test_a_last_region_has_the_whole_sheet():
    drawn = plan([replace(REGIONS["corrin"], neighbours=())])
    assert drawn.lands["corrin"].scale == 1
    assert drawn.window("corrin") == drawn.window()


def test_a_closer_look_shows_the_region_and_stays_on_the_sheet():
    _, made = world.made(12, 1, "standard")
    drawn = plan(starting.starting_regions(small_world().model_copy(update={"map": made})).values())
    for key, land in drawn.lands.items():
        window = drawn.window(key)
        assert window.side == CLOSE_UP
        assert window.shows(land.seat)
        assert all(0 <= edge + drawn.size / 2 <= drawn.size - CLOSE_UP for edge in window[:2])


def test_tokens_in_one_region_lie_apart():
    spots = plan(REGIONS.values()).spots(["corrin"] * 4)
    assert all(is_clear(spot, spots[:number], 30) for number, spot in enumerate(spots))
