import math
import tomllib
from itertools import combinations, pairwise
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

import pytest

from app.features.rendering import TEMPLATES
from printables.maps.country import SHEET
from printables.maps.geometry import Point
from printables.urr.maps.city.plan import TOKEN_WIDTH, AreaPlan, plan
from umpire.packs.briefings import with_the_city_named

Areas = tuple[tuple[str, str], ...]
ROOT = Path(__file__).parents[4]


def shipped(name: str) -> dict[str, Any]:
    data = tomllib.loads((ROOT / "event_config/urr" / name).read_text(encoding="utf-8"))
    return with_the_city_named(data, "Urr")


def pack(**counts: int) -> Areas:
    return tuple(
        (f"{ring}-{number}", ring.replace("_", "-"))
        for ring, count in counts.items()
        for number in range(count)
    )


URR = tuple((area, fields["ring"]) for area, fields in shipped("areas.toml").items())
PACKS = {
    "shipped": URR,
    "smaller": pack(camp=1, field=6, outer_wall=6, quarter=3, inner_wall=3, centre=2),
    "larger": pack(camp=2, field=12, outer_wall=12, quarter=6, inner_wall=6, centre=5),
    "no inner wall": pack(camp=1, field=8, outer_wall=8, quarter=4, centre=3),
    "no fields": pack(camp=1, outer_wall=4, quarter=4, centre=1),
    "one of each": pack(camp=1, field=1, outer_wall=1, quarter=1, inner_wall=1, centre=1),
}
every_pack = pytest.mark.parametrize("areas", PACKS.values(), ids=PACKS)


def areas_at(point: Point, areas: Areas) -> list[str]:
    return [area for area, place in plan(areas).places.items() if place.shape.encloses(point)]


def distance_to_edge(point: Point, place: AreaPlan) -> float:
    return min(
        math.dist(point, (a.x + (b.x - a.x) * n / 200, a.y + (b.y - a.y) * n / 200))
        for a, b in pairwise((*place.shape, place.shape[0]))
        for n in range(200)
    )


@every_pack
def test_every_area_has_a_shape_on_the_sheet(areas: Areas) -> None:
    places = plan(areas).places
    assert list(places) == [area for area, _ in areas]
    for place in places.values():
        assert len(place.shape) >= 3
        assert all(max(abs(x), abs(y)) <= SHEET / 2 for x, y in place.shape)


@every_pack
def test_no_two_areas_overlap_and_the_city_has_no_holes(areas: Areas) -> None:
    for x in range(-497, 500, 37):
        for y in range(-491, 500, 37):
            point = Point(x + 0.3, y)
            assert len(areas_at(point, areas)) in ((1,) if point.radius < 450 else (0, 1))


@every_pack
def test_a_label_lies_in_its_own_area(areas: Areas) -> None:
    for area, place in plan(areas).places.items():
        assert areas_at(place.label, areas) == [area]


def test_a_ring_runs_clockwise_from_north() -> None:
    places = plan(URR).places
    assert [places[f"field-{n}"].label.bearing // 45 for n in range(1, 9)] == list(range(8))


def test_a_tap_in_the_middle_of_an_areas_box_lands_on_that_area() -> None:
    for area, place in plan(URR).places.items():
        xs, ys = zip(*place.shape, strict=True)
        middle = Point((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        assert areas_at(middle, URR) == [area]


def test_every_wall_is_about_a_fingertip_thick_on_a_tablet() -> None:
    for place in plan(URR).places.values():
        if place.wall:
            first, *_, last = place.wall.cracks
            thickness = 2 * min(distance_to_edge(crack, place) for crack in (first, last))
            assert thickness * 620 / SHEET >= 45


@pytest.mark.parametrize("count", [1, 2, 3])
def test_tokens_lie_in_their_area_without_hiding_each_other(count: int) -> None:
    for area, place in plan(URR).places.items():
        spots = [spot for space in place.spaces.values() for spot in space.spots(count)]
        assert [areas_at(spot.at, URR) for spot in spots] == [[area]] * 2 * count
        for a, b in combinations(spots, 2):
            assert math.dist(a.at, b.at) >= 0.98 * TOKEN_WIDTH * (a.scale + b.scale) / 2


def test_the_centre_buildings_repeat_when_there_are_more_than_three() -> None:
    buildings = [place.building for place in plan(pack(centre=4)).places.values()]
    assert buildings == ["palace", "hall", "ziggurat", "palace"]


def test_the_same_areas_give_the_same_plan() -> None:
    first = plan(URR)
    plan.cache_clear()
    assert plan(URR) == first


def test_an_unknown_ring_is_refused_by_name() -> None:
    with pytest.raises(ValueError, match="moat"):
        plan(pack(moat=1))


def draw(
    changes: dict[str, dict[str, Any]], *stacks: SimpleNamespace, **options: Any
) -> ElementTree.Element:
    """The shipped city at the start of the game, but for these changes to its areas."""
    areas = []
    for area, fields in shipped("areas.toml").items():
        steps = {"outer": 7, "inner": 4}.get(fields.get("wall"))
        calm = {"id": area, "holder": None, "table": None, "waiting": False, "landmarks": ()}
        wall = {"wall_steps": steps, "wall_full": steps, "wall_strength": None}
        areas.append(SimpleNamespace(**calm | wall | fields | changes.get(area, {})))
    teams = {team: SimpleNamespace(id=team, **its) for team, its in shipped("teams.toml").items()}
    macros: Any = TEMPLATES.get_template("urr/parts/city.html").module
    return ElementTree.fromstring(macros.city(areas, stacks, teams, **options))


def test_only_a_tappable_map_has_links() -> None:
    assert not draw({}).findall("a")
    links = draw({}, tappable=True).findall("a")
    assert [link.get("data-area") for link in links] == [area for area, _ in URR]


def test_a_link_says_all_that_the_picture_shows() -> None:
    stack = SimpleNamespace(
        token="D1",
        team="dark-empire",
        area="outer-wall-3",
        side="attack",
        size="large",
        spent=False,
    )
    svg = draw({"outer-wall-3": {"wall_steps": 0, "table": 2}}, stack, tappable=True)
    assert [link.get("aria-label") for link in svg.findall("a[@data-area='outer-wall-3']")] == [
        "Outer wall 3, held by Urr, breached, Dark Empire attacking with large stack D1, "
        "fight at table 2"
    ]
    assert {"D1", "Table 2"} <= set(svg.itertext())


def test_an_areas_name_is_shown_as_written() -> None:
    assert "<Fish&Chips>" in draw({"quarter-1": {"name": "<Fish&Chips>"}}).itertext()


def test_a_city_without_walls_is_drawn() -> None:
    open_ground = {area: {"ring": "quarter"} for area, ring in URR if ring.endswith("wall")}
    assert "URR" in draw(open_ground, name="Urr").itertext()
