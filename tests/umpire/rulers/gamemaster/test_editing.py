"""Saves from the Setup page, beside what the gamemaster changes on the other screens."""

from tests.saving import edit, load_edited, picture
from tests.umpire.rulers.scenes import refused
from umpire.rulers.gamemaster import setup

FENLAND = {
    "realms.fenland": {"name": "Fenland", "ruler": "Heron", "colour": "#123456", "armies": [2]},
    "map.regions.fen": {"name": "Fen", "at": [95, 5], "owner": "fenland", "neighbours": ["corrin"]},
}


def pictured(play):
    pins = {f"map.regions.{key}.pin": [n, n] for n, key in enumerate(play.state.pack.map.regions)}
    return {("pictures", "map.png"): picture(1), "map.picture": "map.png", **pins}


def test_before_play_a_save_reshapes_the_world(play):
    edit(play, FENLAND)
    assert "team-fenland" in play.console.stations
    assert [army["at"] for army in play.view("team-fenland")["armies"]] == ["fen"]
    assert not setup.has_begun(play.state)
    edit(play, dict.fromkeys(FENLAND))
    assert "team-fenland" not in play.console.stations
    assert (play.state.armies, setup.has_begun(play.state)) == ({}, False)


def test_it_keeps_what_was_changed_on_the_screens(play):
    play.rename_region(region="corrin", name="Mirkholt")
    play.link_regions(region="corrin", other="highfell")
    play.change_realm(realm="dunmere", played_by="player")
    edit(play, FENLAND | {"realms.dunmere.colour": "#000000"})
    corrin, dunmere = play.state.regions["corrin"], play.state.realms["dunmere"]
    assert (corrin.name, dunmere.played_by, dunmere.colour) == ("Mirkholt", "player", "#000000")
    assert corrin.neighbours == ("brackwater", "dunmere", "fen", "highfell")


def test_it_is_refused_where_both_cannot_stand(play):
    play.rename_region(region="highfell", name="Fen")
    with refused("The name Fen has been taken on the screens"):
        edit(play, FENLAND)
    with refused("Fen has been changed on the screens, so the pack cannot take it away"):
        edit(play, {"map.regions.highfell": None, "map.regions.dunmere.neighbours": []})


def test_it_brings_back_nothing_that_was_removed_on_the_screens(play):
    play.remove_realm(realm="dunmere")
    play.remove_region(region="highfell")
    edit(
        play, pictured(play) | {"realms.dunmere.name": "Gone", "map.regions.highfell.name": "Lost"}
    )
    assert "dunmere" not in play.state.realms_in_play
    assert "highfell" not in play.state.regions
    with refused("Gone has left the campaign"):
        edit(play, {"map.regions.greywood.owner": "dunmere"})
    with refused("Lost has been taken off the map on the screens"):
        edit(play, {"map.regions.greywood.neighbours": ["eastmarch", "highfell"]})


def test_a_campaign_under_way_takes_looks_names_and_figures_after_the_map_was_redrawn(acting):
    acting.take("ashmoor", "brackwater-north")
    acting.add_region(name="Newland", neighbours=["corrin"])
    acting.change_cost(of="send_messenger", cost={"food": 3})
    before = acting.state
    looks = {"realms.corrin.name": "Korrin", "realms.corrin.emblem": "moon", "speeds.army": 3}
    edit(acting, pictured(acting) | looks | {"map.regions.greywood.name": "Mirkholt"})
    state = acting.state
    assert (state.realms["corrin"].name, state.regions["greywood"].name) == ("Korrin", "Mirkholt")
    assert (state.regions["corrin"].pin, state.pack.speeds.army) == ((2, 2), 3)
    assert (state.locations, state.costs) == (before.locations, before.costs)
    assert state.atlas.neighbours == before.atlas.neighbours
    with refused("The campaign is under way"):
        edit(acting, FENLAND | {"map.regions.fen.pin": [9, 9]})


def test_so_it_does_from_edited_files_which_keep_the_saves(play):
    edit(play, FENLAND)
    play.go_to("action").take("ashmoor", "brackwater-north")
    load_edited(play, {"realms.corrin.colour": "#000000"})
    assert (play.state.realms["corrin"].colour, "fenland" in play.state.realms) == ("#000000", True)
    assert "brackwater-north" not in play.state.locations


def test_a_realm_that_changes_hands_in_a_save_gets_a_new_key(acting):
    key = acting.console.keys["team-corrin"].key
    for who in "gamemaster", "player":
        edit(acting, {"realms.corrin.played_by": who})
    assert acting.console.keys["team-corrin"].key != key


def test_an_undo_passes_a_save(acting):
    renamed = acting.change_realm(realm="corrin", ruler="Ada")
    edit(acting, pictured(acting) | {"realms.corrin.colour": "#000000"})
    acting.undo(target=renamed)
    corrin = acting.state.realms["corrin"]
    assert (corrin.ruler, corrin.colour) == ("The Lord of Corrin", "#000000")
