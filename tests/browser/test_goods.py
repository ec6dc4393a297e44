"""Goods on the Market, Books and Upkeep pages, and on a team's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, TABLET
from tests.browser.looks import assert_well_made

SHEET = "[role=dialog]"


def held(hall, team, resource):
    return hall.console.state.balances[team].get(resource, 0)


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_goods_are_sold_fetched_and_seized_at_the_market(hall, size):
    umpire = hall.join("umpire", size, "page=market")
    with umpire.budget(4):
        umpire.tap("Goods", exact=True)
        umpire.tap("600 treasure", "#goods-longbeards")
        assert_well_made(umpire, hall)
        umpire.tap("10 ", SHEET)
        umpire.tap("Sell", SHEET)
    assert held(hall, "longbeards", "treasure") == 590
    expect(umpire.shown(SHEET)).to_have_count(0)
    assert_well_made(umpire, hall)

    umpire.tap("North Graveyard")
    umpire.pick("Who gets them", "Dark Empire")
    umpire.tap("Take or destroy", SHEET)
    assert held(hall, "dark-empire", "dead") == 2

    umpire.tap("Fields")
    umpire.tap("Seize", "#crops-field-1")
    assert held(hall, "urr", "food") == 20
    assert_well_made(umpire, hall)


def test_goods_are_moved_in_as_few_taps_as_gold_and_show_on_the_phone(hall):
    umpire, phone = hall.join("umpire", query="page=books"), hall.join("team-urr", PHONE)
    expect(phone.page.get_by_text("cattle")).to_have_count(0)
    with umpire.budget(5):
        umpire.tick("Redbeards", "fieldset:has(legend:text-is('From'))")
        umpire.tick("Urr", "fieldset:has(legend:text-is('To'))")
        umpire.tap("10", "#transfer", exact=True)
        umpire.tap("Goods…")
        umpire.tap("Cattle", SHEET)
    expect(umpire.shown(SHEET)).to_have_count(0)
    phone.sees("10 cattle")
    for device in umpire, phone:
        assert_well_made(device, hall)


def test_a_team_that_is_short_eats_its_cattle_and_has_paid(hall):
    hall.backstage(lambda play: play.correct_balance(team="redbeards", food=12, reason="Mice"))
    umpire = hall.join("umpire", query="page=upkeep")
    with umpire.budget(2):
        umpire.tap("Short by 8 food", "#bill-redbeards")
        umpire.tap("Eat 8 cattle", SHEET)
    umpire.sees("Paid", "#bill-redbeards")
    assert (held(hall, "redbeards", "cattle"), held(hall, "redbeards", "food")) == (72, 0)
    assert_well_made(umpire, hall)


@pytest.mark.packs("plain")
def test_a_pack_without_goods_shows_nothing_of_them(hall):
    for query in "page=market", "page=books&form=trade", "page=upkeep", "page=more":
        text = hall.join("umpire", query=query).page.locator("body").text_content()
        assert not any(word in text for word in ("Goods", "Guests", "In place of", "By a law"))
