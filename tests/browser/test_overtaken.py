"""Taps wait at a table, while somebody else changes, moves or closes its fight."""

import pytest
from playwright.sync_api import expect

from tests.browser.unlinked import REFUSAL, cut_off, hits, scores


@pytest.fixture
def table(hall):
    """Both volleys of the first round wait."""
    device = cut_off(hall)
    hits(device, 2, 1)
    device.press(3, 0)
    return device


def offers(table, *labels):
    expect(table.shown("[data-remedies] button")).to_have_text(list(labels))


def test_volleys_still_count_after_a_colleague_has_switched_a_modifier(hall, table):
    hall.backstage(lambda p: p.set_switch(table=1, side="defence", switch="closing-in", on=True))
    table.get_the_link_back()
    table.tap("Enter it all the same", REFUSAL)
    table.has_sent_everything()
    assert scores(hall) == [(2, 1), (3, 0)]


def test_a_volley_that_a_colleague_entered_too_counts_once_and_the_next_is_kept(hall, table):
    hall.backstage(lambda play: play.resolve_ranged(table=1, hits={"attack": 2, "defence": 1}))
    table.get_the_link_back()
    offers(table, "Drop it, and send the rest", "Drop all 2 taps for this fight")
    table.tap("Drop it", REFUSAL)
    table.tap("Enter it all the same", REFUSAL)
    table.has_sent_everything()
    assert scores(hall) == [(2, 1), (3, 0)]


def test_taps_for_a_fight_that_has_left_say_where_it_is_and_are_dropped_together(hall, table):
    hall.backstage(lambda play: play.move_fight(table=1, to=2))
    table.get_the_link_back()
    table.sees("That fight has moved to table 2.", REFUSAL)
    offers(table, "Drop it, and send the rest", "Drop all 2 taps for this fight")

    hall.backstage(lambda play: play.move_fight(table=2, to=1))
    expect(table.control("Enter it all the same", REFUSAL)).to_be_visible()

    hall.backstage(lambda play: play.record_result(table=1, winner="attack"))
    table.tap("Drop all 2 taps", REFUSAL)
    table.has_sent_everything()
    table.sees("Table 1 is free")


def test_a_volley_that_a_colleague_took_back_is_entered_ahead_of_the_one_that_waits(hall):
    table = cut_off(hall, lambda p: p.resolve_ranged(table=1, hits={"attack": 1, "defence": 1}))
    hits(table, 3, 0)
    hall.backstage(lambda play: play.undo(target=play.console.seq))
    table.get_the_link_back()
    table.sees("Ranged hits by")
    table.tap("Go back", REFUSAL)
    table.press(2, 1)
    table.tap("Enter it all the same", REFUSAL)
    table.has_sent_everything()
    assert scores(hall) == [(2, 1), (3, 0)]
