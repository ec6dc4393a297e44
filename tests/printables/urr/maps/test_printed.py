from dataclasses import replace

import pytest

from printables.art.ground import COATS, TERRAIN
from printables.art.stamps import LANDMARKS, SCENERY
from printables.kit.documents import printed
from printables.paper.sizes import PAPERS
from printables.urr.maps import printed as maps
from printables.urr.maps.city import plan as city
from printables.urr.maps.city.scenery import HOUSES
from printables.urr.maps.vales import plan
from tests.printables.reading import Pdf, job_of
from umpire.urr.pack import Pack
from umpire.urr.pack.diplomacy import Vales
from umpire.urr.pack.fighting import Area, Wall

NAMES = "maps/city", "maps/vales", "maps/city-poster", "maps/vales-poster"
LONG = "The Most Ancient and Honourable Quarter of the Tanners"


def changed(pack):
    """Three teams, six outer walls, a citadel, and another country."""
    teams = {key: pack.teams[key] for key in ("dark-empire", "urr", "elves")}
    teams["elves"] = teams["elves"].model_copy(update={"name": "Лесной народ", "colour": "#ffee99"})
    areas = {key: area for key, area in pack.areas.items() if not key.endswith(("-7", "-8"))}
    areas |= {
        "quarter-1": Area(name=LONG, ring="quarter", terrain="hill", holder="elves"),
        "field-2": Area(name="Жаннино поле <b>", ring="field", terrain="bog", edge=True),
        "outer-wall-2": Area(name="Łukasz’s Very Long Bastion", ring="outer-wall", wall="thick"),
        "inner-wall-3": Area(name="The Gap", ring="inner-wall"),
        "palace": Area(name="Citadel", ring="centre", wall="inner", holder="urr"),
    }
    walls = pack.combat.walls | {"thick": Wall(strength=(0, 5, 5, 6, 6, 7, 7, 8, 8, 9, 12))}
    vales = Vales.model_validate(
        {
            "city_region": "ur",
            "days_a_week": 10,
            "army_speed": 3,
            "envoy_speed": 5,
            "regions": {
                "ur": {"name": "Великий Новгород", "at": (45, 50), "terrain": "city"},
                "edge": {"name": LONG, "at": (100, 0), "roads": {"ur": 12}, "field": "field-2"},
                "wood": {
                    "name": "Zoë’s Wood",
                    "at": (15, 80),
                    "terrain": "forest",
                    "home_of": list(teams),
                    "roads": {"ur": 4},
                    "field": "field-2",
                },
            },
        }
    )
    combat = pack.combat.model_copy(update={"walls": walls})
    return unchecked(pack, teams=teams, areas=areas, combat=combat, vales=vales)


def unchecked(pack, **changes):
    """Not a copy, which would keep the borders that the pack has worked out."""
    return Pack.model_construct(**{key: getattr(pack, key) for key in Pack.model_fields} | changes)


@pytest.fixture
def print_map(game_folder):
    inputs = job_of(game_folder).inputs

    def print_map(name, paper="a4", pack=inputs.state.pack):
        its = replace(inputs, paper=PAPERS[paper], state=replace(inputs.state, pack=pack))
        done = printed(next(each for each in maps.documents(its) if each.name == name), its)
        assert not done.missing_glyphs
        return Pdf(done.data)

    return print_map


def test_the_kit_has_each_map_at_both_sizes(game_folder):
    hall = [each for each in job_of(game_folder).documents() if each.section == "The hall"]
    assert tuple(each.name for each in hall) == NAMES


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize(("name", "sheets"), list(zip(NAMES, (1, 1, 12, 6), strict=True)))
def test_the_sheets_keep_their_margins(print_map, name, sheets, paper, size):
    pdf = print_map(name, paper)
    assert (len(pdf), pdf.sizes) == (sheets, {size})
    assert min(pdf.narrowest_margin_mm(page) for page in {0, sheets // 2, sheets - 1}) >= 10


def test_the_city_says_that_the_camp_in_its_corner_borders_every_field(print_map):
    assert "it borders every field" in print_map("maps/city").text


def test_the_city_names_its_areas_holders_steps_and_terrain(print_map, pack):
    text = print_map("maps/city").text
    assert [area.name for area in pack.areas.values() if area.name not in text] == []
    assert "Outer wall 8 4 3 3 2 2 2 2 1" in text
    assert "Inner wall 4 3 2 2 2 1" in text
    assert "Field 5 from Green Hills" in text
    assert "City: −1 to attack, +1 to defend." in text
    assert "Held by Dark Empire Urr" in text


def test_the_vales_name_their_regions_homes_and_speeds(print_map, pack):
    text = print_map("maps/vales").text
    names = [each.name for each in (*pack.vales.regions.values(), *pack.teams.values())]
    assert [name for name in names if name.removeprefix("The ") not in text] == []
    assert " ".join(str(days) for _, _, days in pack.vales.roads) in text
    assert "an army covers 1 day’s march, and an envoy 2 days’ march" in text


@pytest.mark.parametrize("name", ["maps/city", "maps/city-poster"])
def test_the_city_follows_a_changed_pack(print_map, pack, name):
    pdf = print_map(name, "letter", changed(pack))
    text = pdf.pages[0]
    assert [area.name for area in changed(pack).areas.values() if area.name not in text] == []
    assert "Outer wall 7" not in text
    assert "Bastion 12 9 8 8 7 7 6 6 5 5 0" in text
    assert "Citadel 3 2 2 2 1" in text
    assert all(words in text for words in ("Bog: −1", "Hill: −1", "Лесной народ"))
    assert pdf.narrowest_margin_mm(0) >= 10


@pytest.mark.parametrize("name", ["maps/vales", "maps/vales-poster"])
def test_the_vales_follow_a_changed_pack(print_map, pack, name):
    pdf = print_map(name, "letter", changed(pack))
    text = pdf.pages[0]
    assert all(words in text for words in ("Великий Новгород", LONG[4:], "Zoë’s Wood"))
    assert "3 days’ march, and an envoy 5 days’ march. A week has 10 days." in text
    assert "Crow Moor" not in text
    assert pdf.narrowest_margin_mm(0) >= 10


def test_a_bare_pack_still_has_maps(print_map, pack):
    home = pack.vales.regions["urr"].model_copy(update={"home_of": ()})
    vales = Vales(
        city_region="urr", days_a_week=7, army_speed=1, envoy_speed=1, regions={"urr": home}
    )
    areas = {"green": Area(name="The Green", ring="centre")}
    bare = unchecked(pack, areas=areas, vales=vales)
    assert "The Green" in print_map("maps/city", pack=bare).text
    assert "Homes" not in print_map("maps/vales", pack=bare).text


def test_a_poster_holds_its_map_once_and_the_same_each_time(print_map):
    poster = print_map("maps/city-poster").data
    assert len(poster) < 2 * len(print_map("maps/city").data)
    assert poster == print_map("maps/city-poster").data


def test_all_that_a_layout_can_ask_for_is_drawn():
    dotted = {kind for relief in plan.RELIEF.values() for kind in relief.kinds}
    assert {*dotted, *HOUSES} <= SCENERY.keys()
    assert set(city.BUILDINGS) <= LANDMARKS.keys()
    assert city.RINGS.keys() <= COATS.keys()
    assert plan.RELIEF.keys() == TERRAIN.keys()
