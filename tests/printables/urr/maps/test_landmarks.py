import math
from itertools import combinations

from printables.art.stamps import LANDMARKS
from printables.maps.geometry import Point
from printables.urr.maps.city.landmarks import layout
from printables.urr.maps.city.plan import plan
from printables.urr.maps.vales import plan as vales
from tests.printables.urr.maps.test_city import URR, every_pack
from umpire.urr.pack.places import Sign


def test_every_shipped_landmark_is_named_within_its_area_and_clear_of_the_rest(pack):
    listed = tuple((each.area, each.name, each.sign) for each in pack.landmarks.values())
    posts = layout(URR, listed).signposts
    assert sorted((p.area, " ".join(p.lines), p.sign) for p in posts) == sorted(listed)
    assert all(plan(URR).places[post.area].shape.encloses(post.foot) for post in posts)
    assert min(math.dist(a.foot, b.foot) for a, b in combinations(posts, 2)) >= 45


@every_pack
def test_a_crowded_area_draws_those_that_it_has_room_for(areas):
    listed = tuple((area, "Well", "stones") for area, _ in (areas[0], areas[-1]) for _ in range(50))
    feet = [post.foot for post in layout(areas, listed).signposts]
    assert 0 < len(feet) < len(listed)
    assert min(math.dist(a, b) for a, b in combinations(feet, 2)) >= 20


def test_graveyards_are_mere_scenery_only_in_a_pack_that_has_none():
    assert len(layout(URR, ()).scenery["graveyard"]) == 5
    assert "graveyard" not in layout(URR, (("field-1", "Yard", "graveyard"),)).scenery


def test_every_sign_has_a_drawing():
    assert {f"sign-{sign}" for sign in Sign.__args__} <= LANDMARKS.keys()


def test_a_march_through_a_route_is_drawn_where_no_road_runs(pack):
    drawn = vales.plan(pack.vales.regions, pack.vales.roads)
    assert drawn.way(["metal-mountains", "urr"])
    assert isinstance(drawn.along("metal-mountains", "urr", 0.5), Point)
