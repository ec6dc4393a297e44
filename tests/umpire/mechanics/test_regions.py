import pytest

from tests.umpire.scenes import refused
from umpire.mechanics.regions import Atlas, Border, Progress

RING = Atlas.of("abcdez", [Border(*pair) for pair in ("ab", "bc", "cd", "de", "ea")])
ROADS = Atlas.of("abc", [Border("a", "b", 2), Border("b", "c", 3), Border("a", "c", 9)])


def test_a_border_leads_both_ways():
    assert RING.neighbours["a"] == {"b": 1, "e": 1}
    assert RING.shortest("d", "a") == RING.shortest("a", "d").backwards()


def test_the_shortest_route_counts_lengths_and_not_regions():
    route = ROADS.shortest("a", "c")
    assert (route.regions, route.length) == (("a", "b", "c"), 5)


def test_a_tie_is_broken_alike_whatever_the_order_of_the_borders():
    square = [Border(*pair) for pair in ("ab", "bd", "ac", "cd")]
    for borders in square, square[::-1]:
        assert Atlas.of("abcd", borders).shortest("a", "d").regions == ("a", "b", "d")


def test_the_owner_may_pick_another_chain_whole_or_by_its_stops():
    assert RING.along("aedc").length == 3
    assert RING.shortest("a", "c", via=["e"]) == RING.along("aedc")


def test_a_route_that_cannot_be_walked_is_refused():
    with refused("must border the one before"):
        RING.along("ac")
    with refused("No chain of neighbouring regions"):
        RING.shortest("a", "z")
    with refused("no region called “q”"):
        RING.shortest("a", "q")


@pytest.mark.parametrize(("speed", "waits_in"), [(1, "bcde"), (2, "ce"), (3, "de"), (9, "e")])
def test_a_long_journey_goes_region_by_region_and_waits_where_it_has_got_to(speed, waits_in):
    progress = Progress(route=RING.along("abcde"), speed=speed)
    assert progress.time_left == len(waits_in)
    for region in waits_in:
        progress = progress.after(1)
        assert progress.region == region
    assert progress.time_left == 0


def test_a_neighbour_is_reached_in_one_move_and_home_again_in_another():
    there = Progress(route=RING.shortest("a", "b"), speed=1).after(1)
    assert (there.region, there.homeward().after(1).region) == ("b", "a")


def test_the_way_home_is_the_way_out_even_where_a_shorter_one_exists():
    home = Progress(route=RING.along("abcde"), speed=2).after(2).homeward()
    assert (home.route.regions, home.time_left) == (tuple("edcba"), 2)


@pytest.mark.parametrize("days", range(6))
def test_going_home_from_anywhere_on_a_road_takes_as_long_as_getting_there(days):
    home = Progress(route=ROADS.shortest("a", "c"), speed=1).after(days).homeward()
    assert (home.time_left, home.after(days).region) == (days, "a")


def test_a_part_of_the_map_keeps_only_its_own_borders():
    assert RING.among("abd").neighbours == {"a": {"b": 1}, "b": {"a": 1}, "d": {}}


def test_legs_are_counted_from_the_nearest_start():
    assert list(RING.legs_from("a", "b").items()) == list(
        zip("abecd", (0, 0, 1, 1, 2), strict=True)
    )
