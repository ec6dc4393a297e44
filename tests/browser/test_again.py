"""A tablet whose game has been closed, and the button that gives a game its own files."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from app.console import folder
from app.features.again import begin_again
from tests.browser.hall import MOVED_HOST_NAME
from tests.browser.test_handover import give_address
from tests.browser.test_waiting import SHEET, gifts, gifts_in, give_urr
from tests.live import running


@pytest.fixture
def banker(hall):
    device = hall.join_by_wifi("umpire", query="page=books")
    device.lose_the_link()
    give_urr(device, 5)
    return device


@contextmanager
def begun_again(old, device, new_event=False):
    """Served at the address that the device knows, until the old game is served there again."""
    new, old_port = old.path.with_name("new"), device.wifi.target_port
    begin_again(old.path, new, new_event=new_event)
    with folder.opened(new) as game, running(game) as live:
        device.wifi.target_port = live.port
        yield live
        device.wifi.cut()
    device.wifi.target_port = old_port


def is_told(device):
    device.wifi.mend()
    device.hurry(2)
    device.sees("This game is closed")


def test_a_trials_taps_wait_for_the_trial_although_the_keys_are_the_same(hall, game_folder, banker):
    with begun_again(game_folder, banker) as live:
        is_told(banker)
        give_urr(banker, 6)
        banker.sees("This game is closed, so that was not entered.")
        banker.tap("1 tap is waiting")
        banker.tap("The laptop has a new address")
        give_address(banker, f"{MOVED_HOST_NAME}:{live.port}")
        banker.sees("has another game, so nothing was handed over", SHEET)
        banker.page.keyboard.press("Escape")

        with banker.page.expect_navigation():
            banker.control("Go on to that game").click()
        banker.wait_until("[data-link=live]")
        expect(banker.page.get_by_label("Amount")).to_have_value("")
        banker.page.reload()
        banker.wait_until("[data-link=live]")
        give_urr(banker, 7)
        banker.has_sent_everything()
        assert live.call(lambda: gifts(live.game.console)) == [7]

    is_told(banker)
    banker.control("Go on to that game").click()
    hall.wait_for(lambda: gifts(hall.console) == [5])


def test_another_games_key_is_not_taken_for_a_guess(hall, game_folder, banker):
    with (
        begun_again(game_folder, banker, new_event=True) as live,
        patch.object(live.game.throttle, "after_a_wrong_key") as guessed,
    ):
        is_told(banker)
        banker.sees("scan a new card")
        expect(banker.control("Go on to that game")).to_have_count(0)
        banker.hurry(10)
        assert (guessed.call_count, live.game.console.seq) == (0, 1)
    banker.get_the_link_back()
    banker.has_sent_everything()
    expect(banker.shown(".game-closed")).to_have_count(0)
    assert gifts_in(hall) == [5]
