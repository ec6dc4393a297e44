"""The pages `realm` and `letters`, drawn with no browser."""

import re
from html import unescape

import pytest

from app.live.served_game import ServedGame
from tests.browser.rulers import courts
from umpire.rulers.views.quotes import commands_for_a_realm

ELSEWHERE = {"say_done", "merge_location", "reply", "convert"}
"""Each is a button on the page itself."""
GONE = dict.fromkeys(["to", "region", "location", "army", "action", "via", "errand", "shown"], "?")
PICKED = {"to": "corrin", "region": "corrin", "location": "corrin-south", "action": "decree"}


@pytest.fixture
def drawn(game_folder):
    served = ServedGame(game_folder, lambda: ["http://127.0.0.1:8000"])

    def draw(station="team-ashmoor", **focus):
        screen = served.screens.open(game_folder.console.stations[station], focus)
        screen.whole_page()
        texts = {name: re.sub(r"<[^>]*>", " ", html) for name, html in screen.fragments.items()}
        return {name: " ".join(unescape(text).split()) for name, text in texts.items()}

    return draw


def landless(play):
    play.go_to("action").army("ashmoor", 2)
    play.reassign_region(region="ashmoor", owner="corrin")


@pytest.mark.parametrize("scene", [lambda play: None, courts.busy_summer, landless])
def test_every_action_has_a_sheet_in_words_whatever_the_address_names(play, drawn, scene):
    scene(play)
    for tag in commands_for_a_realm().keys() - ELSEWHERE:
        for focus in GONE, PICKED, PICKED | {"errand": "attack", "via": "greywood"}:
            words = drawn(page="letters", form=tag, **focus)["action-sheet"]
            assert "You have" in words, tag
            assert not re.search(r"_|\w-\d|None", words), (tag, words)


def test_the_links_from_the_map_open_their_sheets_filled_in(acting, drawn):
    acting.army("ashmoor", 3)

    def sheet(**focus):
        return drawn(page="realm", **focus)["action-sheet"]

    siege = sheet(form="issue_orders", errand="besiege", location="corrin-south")
    assert "3 Might against Garrison 4" in siege
    guard = sheet(form="issue_orders", errand="guard", region="greywood")
    assert "It stands guard there in Summer of year 1" in guard
    assert "arrives in Autumn of year 1" in sheet(form="send_agent", region="highfell")


def test_a_ruler_sees_the_dice_of_their_own_battles_and_not_those_of_others(play, drawn):
    courts.a_siege_is_rolled(play)
    assert "5 6 1 2 3 2 successes" in drawn()["realm-wars"]
    assert drawn("team-corrin")["realm-wars"] == ""


def test_the_address_shows_a_ruler_no_other_realm_and_the_gamemaster_none_unasked(play, drawn):
    courts.busy_summer(play)
    for page in "realm", "letters":
        assert drawn("team-corrin", page=page, realm="ashmoor") == drawn("team-corrin", page=page)
    assert "besiege" not in str(drawn("game", page="realm")["realm-picker"])
    assert "besiege" in drawn("game", page="realm", realm="ashmoor")["realm-armies"]


@pytest.mark.parametrize("has_land", [True, False])
def test_a_letter_to_a_guest_of_an_open_assembly_is_shown_as_free(acting, drawn, has_land):
    acting.enrich("ashmoor")
    acting.host_assembly(realm="ashmoor", guests=["dunmere"])
    while not any(each.is_open for each in acting.state.assemblies.values()):
        acting.go_to("action")
    if not has_land:
        acting.reassign_region(region="ashmoor", owner="corrin")
    page = drawn(page="realm", form="send_messenger")
    assert "Send Messenger Free at the Assembly" in page["realm-actions"]
    assert "To whom? Dunmere At the Assembly" in page["action-sheet"]
    assert ("Brackwater 1 turn away" in page["action-sheet"]) == has_land
    assert "Dunmere At the Assembly" in drawn(page="letters")["letters-own"]
    assert "at the Assembly" not in drawn("team-corrin")["realm-actions"]


def test_undo_spells_a_letter_out_to_its_ruler_but_not_on_the_gamemasters_screen(acting, drawn):
    acting.draft_treaty(by="team-ashmoor", to="corrin", title="Peace", text="No war.")
    assert "sends Corrin the draft of “Peace”" in drawn()["undo"]
    acting.send_messenger(realm="dunmere", to="corrin", text="Beware.")
    assert drawn("game")["undo"] == "Undo Dunmere sends word."


def test_a_realm_with_no_region_is_told_so_first_and_has_no_home(play, drawn):
    landless(play)
    page = drawn()
    assert page["realm-needs"].startswith("You have no Region left")
    assert "In Ashmoor, which belongs to Corrin." in page["realm-armies"]
    treaty = "Draft Treaty 1 Wealth 1 Influence Includes the Messenger You have no Region"
    assert treaty in page["realm-actions"]


@pytest.mark.parametrize(
    ("location", "fate"),
    [("brackwater-north", "It has merged into"), ("corrin-north", "It is Occupied by Ashmoor")],
)
def test_the_card_of_a_won_siege_says_what_became_of_the_location(acting, drawn, location, fate):
    acting.besiege("ashmoor", 5, location, start="brackwater")
    while not acting.waiting():
        acting.go_to("warfare")
    acting.confirm_result(winner="attack")
    assert drawn()["realm-wars"].count(fate) == 1


def test_a_guard_has_the_card_of_its_battle_and_so_has_the_owner_of_the_region(acting, drawn):
    acting.order(acting.army("corrin", 3), "guard", region="brackwater")
    acting.order(acting.army("ashmoor", 2), "attack", region="brackwater")
    acting.go_to("warfare", turn=2).confirm_result(winner="attack")
    for station in "team-corrin", "team-brackwater":
        assert "the Army of Corrin is Routed" in drawn(station)["realm-wars"]


def test_a_retreating_army_says_when_it_is_home_and_offers_no_orders(acting, drawn):
    acting.besiege("ashmoor", 2, "corrin-north")
    acting.go_to("warfare", turn=3).confirm_result(winner="defence", result="routed")
    acting.go_to("action")
    armies = drawn()["realm-armies"]
    assert armies.endswith("Gets back to Ashmoor this turn. It takes no orders until it is home.")


def test_an_assembly_has_its_date_as_its_new_year_starts(acting, drawn):
    acting.host_assembly(realm="ashmoor")
    assert "has already called an Assembly" in drawn()["realm-actions"]
    acting.go_to("start", turn=4)
    assert "Your Assembly sits in Winter of year 1" in drawn()["realm-dealings"]
    assert "every Realm for Winter of year 1" in drawn("hall")["hall-news"]


def test_an_offered_location_says_what_it_holds_wherever_it_is_read(acting, drawn):
    acting.enrich("corrin")
    acting.construct_building(realm="corrin", kind="walls", location="corrin-south")
    for to in "ashmoor", "dunmere":
        acting.offer_exchange(realm="corrin", to=to, gives_location="corrin-south")
    acting.go_to("action")
    holds = "South Corrin (Commerce; Corrin Keep, a Major Settlement with its Walls)"
    assert holds in drawn(page="letters")["letters-own"]
    assert holds in drawn("game", page="letters")["letters-all"]
    assert holds in drawn("game")["needs"]


def test_no_screen_waits_for_a_realm_with_no_region(play, drawn):
    landless(play)
    play.reassign_region(region="dunmere", owner="corrin")
    assert drawn()["done"] == "I am done No Region, so not waited for"
    needs = drawn("game")["needs"]
    assert "Waiting for 2 Rulers" in needs
    assert "Dunmere No Region Eastmarch Yet to act" in needs
    assert "No Region Brackwater" in drawn("hall")["hall-rulers"]
    assert "Ashmoor No Region" in drawn("game", page="realm")["realm-picker"]
    assert "not waited for" in drawn("game", page="realm", realm="ashmoor")["purse"]


def test_an_army_that_is_defeated_on_its_way_is_not_listed_as_marching_on(acting, drawn):
    acting.besiege("ashmoor", 2, "corrin-north")
    acting.order(acting.army("eastmarch", 2), "attack", region="brackwater", enemy="ashmoor")
    acting.go_to("warfare", turn=2).confirm_result(winner="attack", result="defeated")
    assert drawn(page="map")["journeys"].endswith("In Brackwater Defeated")
