import math
from collections import Counter, namedtuple
from itertools import combinations, pairwise
from random import Random
from typing import get_args

import pytest

from printables.art.stamps import SCENERY
from printables.maps.country import REACH
from printables.maps.geometry import Point
from printables.urr.maps.vales import plan
from umpire.urr.pack.diplomacy import Terrain

Site = namedtuple("Site", "at terrain")
Traveller = namedtuple("Traveller", "ahead share")


@pytest.fixture(scope="module")
def vales(pack):
    return plan.plan(pack.vales.regions, pack.vales.roads, pack.vales.rivers)


def area(shape):
    return abs(sum(a.x * b.y - b.x * a.y for a, b in pairwise((*shape, shape[0])))) / 2


@pytest.mark.parametrize("count", [1, 2, 9, 25])
def test_any_regions_share_out_the_whole_sheet(count):
    grid = [(x, y) for x in range(0, 101, 10) for y in range(0, 101, 10)]
    places = Random(count).sample(grid, count)
    chart = plan.plan({str(at): Site(at, "moon dust") for at in places}, [])
    total = sum(area(land.shape) for land in chart.lands.values())
    assert total == pytest.approx((2 * REACH) ** 2)


def test_neighbours_draw_their_border_through_the_same_points(vales):
    points = (point for land in vales.lands.values() for point in land.shape)
    inland = Counter(str(point) for point in points if max(map(abs, point)) < REACH - 1)
    assert min(inland.values()) == 2


def test_each_name_stands_in_its_own_region_and_clear_of_the_others(vales):
    assert all(land.shape.encloses(land.seat) for land in vales.lands.values())
    width, height = plan.NAMEPLATE
    for a, b in combinations((land.seat for land in vales.lands.values()), 2):
        assert abs(a.x - b.x) > 2 * width or abs(a.y - b.y) > 2 * height


def test_a_road_is_one_curve_from_either_end(vales):
    for (one, other), road in vales.roads.items():
        assert road.at(0) == vales.lands[one].seat
        assert road.at(0.3) == pytest.approx(vales.roads[other, one].at(0.7))


def test_no_scenery_stands_on_a_road_or_off_the_sheet(vales):
    paved = [point for road in vales.roads.values() for point in road.course()]
    for point in (point for points in vales.scenery.values() for point in points):
        assert max(map(abs, point)) < REACH
        assert min(math.dist(point, other) for other in paved) > 20


def test_travellers_at_one_spot_lie_side_by_side(vales):
    spots = vales.spots([Traveller(("urr", "crow-moor"), 0.5)] * 4)
    assert all(math.dist(a, b) >= plan.TOKEN_ROOM for a, b in combinations(spots, 2))


def test_the_plan_is_the_same_after_a_restart():
    sites = {"a": Site((20, 30), "forest"), "b": Site((70, 60), "hills")}
    first = plan.plan(sites, [("a", "b", 1)])
    plan._plan.cache_clear()
    assert plan.plan(sites, [("a", "b", 1)]) == first
    assert first.lands["a"].seat == Point(-294, -196)


def test_every_terrain_has_a_relief_and_every_relief_its_drawings():
    assert set(get_args(Terrain)) == plan.RELIEF.keys()
    for relief in plan.RELIEF.values():
        assert set(relief.kinds) <= SCENERY.keys()
