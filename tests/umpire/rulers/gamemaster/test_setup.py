from tests.umpire.rulers.scenes import refused, small_world
from umpire.rulers.gamemaster import setup

ARMED = {"ashmoor": small_world().realms["ashmoor"].model_dump() | {"armies": [2, 3]}}


def test_a_realm_starts_with_the_packs_armies_in_its_first_region(play):
    play.amend(realms=ARMED)
    armies = play.view("team-ashmoor")["armies"]
    assert [(army["at"], army["might"]) for army in armies] == [("ashmoor", 2), ("ashmoor", 3)]


def test_a_border_counts_whichever_of_its_regions_lists_it(play):
    assert play.state.regions["highfell"].neighbours == ("dunmere",)


def test_a_change_on_the_screens_counts_as_having_begun(play):
    assert not setup.has_begun(play.state)
    play.rename_region(region="greywood", name="Mirkholt")
    assert setup.has_begun(play.state)


def test_amended_figures_apply_from_now_on_and_leave_the_map_as_it_stands(acting):
    acting.take("ashmoor", "brackwater-north")
    acting.amend(costs={"send_messenger": {"might": 2}})
    acting.send_messenger(by="team-ashmoor", to="corrin", text="Hail")
    assert "might" not in acting.purse("ashmoor")
    assert "brackwater-north" not in acting.state.locations


def test_once_play_has_begun_the_packs_map_and_realms_are_not_amended(acting):
    with refused("its map and its Realms are changed on the screens"):
        acting.amend(realms=ARMED)


def test_an_amendment_cannot_take_away_a_kind_of_building_that_is_built(acting):
    acting.construct_building(by="team-ashmoor", kind="forge", location="ashmoor-south")
    with refused("The pack cannot take away Forge, which is built."):
        acting.load_pack(pack=small_world().model_dump(mode="json") | {"buildings": {}})
