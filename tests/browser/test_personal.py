"""Powers, conditions and purses, by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import assert_well_made
from umpire.urr.people import purses

SHEET = "[role=dialog]"


def test_a_power_is_aimed_in_a_few_taps_and_its_condition_is_seen_and_ended(hall):
    umpire, team = hall.join("umpire", PHONE), hall.join("team-urr", PHONE)
    with umpire.budget(7):
        umpire.tap("Duel")
        umpire.tap("Powers and conditions")
        umpire.touch(umpire.shown(SHEET).get_by_text("Prince of Darkness"))
        umpire.tap("Aim", SHEET)
        umpire.pick("On whom", "Chief Judge (Urr)")
        umpire.tap("Use a personal power", SHEET)
    umpire.sees("Edan’s Thaumaturgic Poultice", SHEET)
    team.sees("The player wears a blindfold")
    for device in umpire, team:
        assert_well_made(device, hall)
    umpire.tap("End it", SHEET)
    expect(team.page.get_by_text("The player wears a blindfold")).to_have_count(0)


def test_in_a_duel_a_power_is_aimed_at_the_opponent(hall):
    duel = hall.backstage(lambda play: play.begin_duel(a="prince-of-darkness", b="chief-judge"))
    umpire = hall.join("umpire", PHONE, query=f"page=duel&duel={duel}")
    assert_well_made(umpire, hall)
    with umpire.budget(2):
        umpire.tap("Powers")
        umpire.tap("Use On Chief Judge", SHEET)
    umpire.sees("Blinded", SHEET)


def test_a_duel_that_a_condition_bars_begins_on_the_umpires_word(hall):
    hall.backstage(lambda play: play.inflict_condition(condition="encysted", character="messalina"))
    umpire = hall.join("umpire", query="page=duel")
    umpire.sees("Encysted")
    for name in "Messalina", "Chief Judge":
        umpire.tick(name)
    umpire.tap("They draw weapons")
    umpire.sees("“Encysted” keeps Messalina from duels.")
    umpire.tap("Allow it anyway")
    umpire.sees("Follow Through test")


def test_an_areas_condition_lies_on_every_map(hall):
    umpire, wall = hall.join("umpire"), hall.join("hall", PROJECTOR)
    with umpire.budget(3):
        umpire.tap_area("quarter-1")
        umpire.touch(umpire.page.get_by_text("Put a condition on it"))
        umpire.tap("Overgrown")
    umpire.sees("An army that spends a turn cutting through", "#area-quarter-1")
    wall.sees("Overgrown", ".map")
    assert_well_made(umpire, hall)


def test_gold_is_diverted_into_a_purse_and_shown_at_the_debrief(hall):
    laptop = hall.join("game", LAPTOP, query="page=books")
    expect(laptop.page.get_by_text("Bretwalda")).to_be_hidden()
    laptop.tap("For umpires’ eyes")
    laptop.tap("Pay in")
    laptop.shown(SHEET).get_by_label("Amount").fill("20")
    laptop.shown(SHEET).get_by_label("Reason").fill("Wages")
    laptop.touch(laptop.shown(SHEET).locator("button.primary"))
    laptop.sees("Bretwalda of Recruiting: 20 gold")
    assert purses.gold(hall.console.state, "bretwalda-of-recruiting") == 20
    assert_well_made(laptop, hall)
    hall.backstage(lambda play: play.show_slide(slide="purses", reveal=True))
    wall = hall.join("hall", PROJECTOR)
    wall.sees("Bretwalda of Recruiting", ".slide")


@pytest.mark.packs("plain")
def test_a_pack_without_them_shows_nothing_of_them(hall):
    for query in "page=duel", "page=books", "page=more", "area=field-1":
        page = hall.join("umpire", query=query).page
        for words in "Powers and", "a condition", "personal power", "umpires’ eyes":
            expect(page.get_by_text(words)).to_have_count(0)
