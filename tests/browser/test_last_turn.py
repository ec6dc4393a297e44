"""A job belongs to the turn in which it was begun."""

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, TABLET
from tests.browser.looks import assert_well_made

pytestmark = pytest.mark.packs("plain")

NOTICE = "This counts for turn 1, which has ended."


@pytest.fixture
def hall(hall):
    hall.backstage(lambda play: play.start_clock())
    return hall


def end_turn(hall):
    hall.backstage(lambda play: play.end_turn())


def turns_of_the_rituals(hall):
    return [ritual.turn for ritual in hall.console.state.rituals]


def test_a_ritual_that_was_begun_before_the_turn_ended_leaves_the_new_weeks_free(hall):
    umpire = hall.join("umpire", query="page=magic")
    umpire.tap("Blood oath")
    end_turn(hall)
    umpire.sees(NOTICE, "[role=dialog]")
    umpire.page.reload()
    umpire.settle()
    umpire.sees(NOTICE, "[role=dialog]")
    umpire.tap("3 red")
    umpire.sees("3 red points against a cost of 3: it works", ".last-turn")
    umpire.tap("Blood oath")
    expect(umpire.shown(".last-turn")).to_have_count(0)
    umpire.tap("3 red")
    assert turns_of_the_rituals(hall) == [1, 2]


@pytest.mark.parametrize("way_out", ["Cancel", "Count it for turn 2"])
def test_the_umpire_can_give_the_job_up_or_count_it_for_the_new_turn(hall, way_out):
    umpire = hall.join("umpire", query="page=magic")
    umpire.tap("Blood oath")
    end_turn(hall)
    umpire.sees(NOTICE)
    umpire.tap(way_out)
    if way_out == "Cancel":
        umpire.tap("Blood oath")
    umpire.tap("3 red")
    assert turns_of_the_rituals(hall) == [2]


@pytest.mark.packs("shipped")
@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_early_in_a_storm_last_turns_rituals_are_one_tap_away(hall, size):
    end_turn(hall)
    hall.backstage(lambda play: play.declare_storm())
    umpire = hall.join("umpire", size, "page=magic")
    with umpire.budget(3):
        umpire.tap("For last turn")
        umpire.sees(NOTICE)
        umpire.tap("Dwarfs’ Culinary Bounty")
        assert_well_made(umpire, hall)
        umpire.tap("The console draws")
    umpire.sees("The console’s cards", ".last-turn")
    assert turns_of_the_rituals(hall) == [1]
    umpire.tap("Crimson Portents")
    umpire.tap("Cancel")
    hall.backstage(lambda play: play.adjust_clock(seconds=-600))
    expect(umpire.control("For last turn")).to_have_count(0)


def test_a_late_entry_stands_though_the_account_of_it_breaks_off(hall):
    end_turn(hall)
    umpire = hall.join("umpire", query="page=magic")
    umpire.page.route("**/api/journal?before=*", lambda route: route.fulfill(body='{"entries": ['))
    umpire.tap("For last turn")
    umpire.tap("Blood oath")
    with umpire.page.expect_response("**/api/journal?before=*"):
        umpire.tap("3 red")
    umpire.tap("Blood oath")
    assert (turns_of_the_rituals(hall), hall.script_errors) == ([1], [])


def test_a_tap_that_waited_keeps_its_turn(hall):
    umpire = hall.join_by_wifi("umpire", query="page=magic")
    umpire.tap("Blood oath")
    umpire.lose_the_link()
    umpire.tap("3 red")
    end_turn(hall)
    umpire.get_the_link_back()
    umpire.has_sent_everything()
    assert turns_of_the_rituals(hall) == [1]


def test_a_half_entered_job_that_was_left_long_ago_claims_nothing(hall):
    umpire = hall.join_by_wifi("umpire", query="page=raids")
    umpire.tick("Urr", "#lodging")
    umpire.page.clock.set_system_time(umpire.page.evaluate("Date.now() / 1000 + 600"))
    end_turn(hall)
    umpire.sees("Turn 2")
    umpire.tap("Dark Empire", "#lodging")
    umpire.tap("Trebuchet 1")
    assert hall.console.state.raids["urr-party-1"].for_turn is None


def test_nothing_is_entered_for_a_turn_that_was_played_on_paper(hall):
    umpire = hall.join("umpire", query="page=market")
    umpire.tap("Hire troops")
    umpire.tick("Urr", "#hiring")
    hall.backstage(lambda play: play.correct_turn(number=5, week=8, reason="From paper"))
    umpire.sees("Turn 5")
    umpire.tap("Hire by the week", "#offer-sellswords")
    assert hall.play.log()[-1].text.startswith("Urr gains 1 unit")
    expect(umpire.control("For last turn")).to_have_count(0)


def test_an_army_that_was_being_sent_as_the_turn_ended_keeps_its_week(hall):
    umpire = hall.join("umpire", query="page=diplomacy")
    umpire.tap("The Vales", exact=True)
    for name in "From the Metal Mountains", "To Urr", "Send an army", "All of them":
        umpire.tap(name)
    end_turn(hall)
    umpire.sees(NOTICE)
    umpire.tap("Set out")
    umpire.sees("arriving in week 2")


def test_a_shortfall_that_is_being_entered_stays_on_its_own_weeks_sheet(hall):
    umpire = hall.join("umpire", query="page=upkeep")
    umpire.tap("Short by", "#bill-urr")
    end_turn(hall)
    umpire.sees(NOTICE)
    umpire.sees("of the 32 due")
    umpire.tap("Confirm the shortfall")
    assert list(hall.console.state.upkeep) == [(1, "urr")]
