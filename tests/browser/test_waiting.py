"""Taps that wait on an umpire's device, and screens that come back by themselves."""

import re
import sqlite3
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from app.console import folder
from tests.browser.hall import LAPTOP
from tests.live import running
from tests.play import FakeClock, LoadedDice

SHEET, REFUSAL = "[role=dialog]", "[role=alertdialog]"


def give_urr(device, amount):
    device.tick("The bank", "fieldset:has(legend:text-is('From'))")
    device.tick("Urr", "fieldset:has(legend:text-is('To'))")
    device.page.get_by_label("Amount").fill(str(amount))
    device.tap("Move gold")


def gifts(console):
    commands = (entry.commands[0] for entry in console.journal.active_entries())
    return [command["amount"] for command in commands if command["type"] == "transfer"]


def gifts_in(hall):
    return hall.backstage(lambda play: gifts(play.console))


def full_disk(hall):
    full = sqlite3.OperationalError("database or disk is full")
    return patch.object(hall.console.journal, "append", side_effect=full)


@pytest.fixture
def banker(hall):
    return hall.join_by_wifi("umpire", query="page=books")


def test_waiting_taps_are_there_when_the_page_next_loads_and_go_in_order(hall, banker):
    banker.lose_the_link()
    for amount in 3, 3, 9, 1:
        give_urr(banker, amount)
    banker.tap("4 taps are waiting")
    banker.tap("Drop", "li:has-text('Amount: 9')")

    # Held back at the laptop, since a retry that is on its way slips past a block in the browser.
    with full_disk(hall):
        banker.wifi.mend()
        banker.page.reload()
        banker.sees("3 taps are waiting")
        assert gifts_in(hall) == []
    banker.has_sent_everything()
    assert gifts_in(hall) == [3, 3, 1]


def test_a_full_disk_keeps_the_tap_and_the_screen_says_why(hall, banker):
    with full_disk(hall):
        give_urr(banker, 5)
        banker.sees("1 tap is waiting")
        banker.sees("disk is full", "[data-waiting]")
    banker.has_sent_everything()
    assert gifts_in(hall) == [5]


def test_a_page_left_open_from_another_game_sends_nothing_to_this_one(hall, banker, tmp_path):
    banker.lose_the_link()
    give_urr(banker, 5)
    next_day = FakeClock()
    next_day.step(minutes=24 * 60)
    with folder.opened(tmp_path / "next", now=next_day) as game, running(game) as live:
        banker.wifi.target_port = live.port
        banker.wifi.mend()
        scanned = banker.page.context.new_page()
        scanned.goto(f"{banker.address}/join/{game.console.keys['umpire'].key}")
        scanned.wait_for_selector("[data-link=live]")
        expect(scanned.locator("[data-waiting]")).to_be_hidden()
        banker.sees("This page’s game is closed", "[data-waiting]")
        banker.sees("This game is closed")
        assert game.console.seq == 1
        scanned.close()


def test_a_clock_command_is_never_kept_nor_left_to_arrive_late(hall):
    hall.backstage(lambda play: play.start_clock())
    game, before = hall.join_by_wifi("game", LAPTOP), hall.console.seq
    game.wifi.stall()
    game.hurry(5)
    game.sees("No link to the laptop.")
    for tap in "Pause", "+1 min":
        game.tap(tap)
        game.sees("this was not entered. It is not kept for later", REFUSAL)
        game.tap("Go back")
    game.has_sent_everything()
    game.get_the_link_back()
    game.tap("−1 min")
    assert hall.console.seq == before + 1
    assert hall.play.view()["turn"]["remaining_s"] == 44 * 60


def test_a_form_sheet_sent_into_a_stall_closes_and_can_be_opened_again(hall):
    game = hall.join_by_wifi("game", LAPTOP, "form=announce")
    projector = game.page.context.new_page()
    projector.goto(f"{game.address}/at/game?page=hall")
    game.page.bring_to_front()
    game.shown(f"{SHEET} input").first.fill("Lunch is served")
    game.wifi.stall()
    game.control("Announce", SHEET).click()
    game.hurry(3)
    game.sees("1 tap is waiting")
    expect(game.shown(SHEET)).to_have_count(0)
    game.hurry(2)
    expect(projector.locator("[data-waiting]")).to_be_hidden()

    game.get_the_link_back()
    game.has_sent_everything()
    game.tap("Announce")
    expect(game.shown(f"{SHEET} input").first).to_have_value("")
    assert [news.text for news in hall.play.state.announcements] == ["Lunch is served"]


def test_a_sheet_that_was_cancelled_offline_shows_when_the_laptop_draws_it_again(hall):
    game = hall.join_by_wifi("game", LAPTOP, "form=announce")
    game.lose_the_link()
    game.tap("Cancel", SHEET)
    expect(game.shown(SHEET)).to_have_count(0)
    # As if it were asked for again before any frame had taken it away.
    game.page.evaluate("history.replaceState(null, '', '?form=announce')")
    game.get_the_link_back()
    expect(game.shown(SHEET)).to_have_count(1)


@pytest.mark.parametrize("way", ["Allow it anyway", "Declare a storm first"])
def test_a_refused_tap_goes_through_by_an_override_or_once_its_way_is_cleared(hall, way):
    hall.backstage(lambda play: play.start_clock())
    umpire = hall.join_by_wifi("umpire", query="area=outer-wall-1&side=attack")
    umpire.lose_the_link()
    umpire.tap("Small token")
    umpire.get_the_link_back()
    umpire.sees("had to wait, and was then refused", REFUSAL)
    umpire.tap("Go back")
    umpire.tap("1 tap is waiting The first was refused.")
    umpire.tap("Refused: see why")
    umpire.tap(way, REFUSAL)
    umpire.has_sent_everything()
    assert [stack.area for stack in hall.play.state.stacks.values()] == ["outer-wall-1"]
    assert (hall.play.state.turn.kind == "tactical") == (way == "Declare a storm first")


def test_a_screen_comes_back_by_itself_after_a_restart_and_sends_what_waited(
    hall, banker, tmp_path
):
    clock, path = FakeClock(), tmp_path / "restarted"
    with folder.opened(path, now=clock, die=LoadedDice()) as game, running(game) as live:
        banker.lose_the_link()
        banker.wifi.target_port = live.port
        banker.wifi.mend()
        banker.page.goto(f"{banker.address}/join/{game.console.keys['umpire'].key}")
        banker.page.goto(f"{banker.address}/at/umpire?page=books")
        banker.wait_until("[data-link=live]")
    banker.sees("No link to the laptop.")
    banker.wifi.cut()
    give_urr(banker, 7)
    with folder.opened(path, now=clock) as game, running(game) as live:
        banker.wifi.target_port = live.port
        banker.wifi.mend()
        banker.sees("Live", ".bar")
        banker.sees("207", "main")
        assert live.call(lambda: gifts(game.console)) == [7]


WAKINGS = [
    "document.dispatchEvent(new Event('visibilitychange'))",
    "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
    "dispatchEvent(new Event('online'))",
]


def test_a_tablet_that_wakes_catches_up_at_once_whatever_its_own_time_of_day(hall):
    hall.backstage(lambda play: play.start_clock())
    phone = hall.join_by_wifi("team-urr")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)
    for waking in WAKINGS:
        phone.lose_the_link()
        hall.backstage(lambda play, news=waking: (play.wait(minutes=5), play.announce(text=news)))
        phone.wifi.mend()
        phone.page.clock.set_system_time("2001-01-01")
        phone.page.evaluate(waking)
        phone.sees(waking, "main")
    phone.page.clock.resume()
    expect(phone.shown(".bar .time")).to_have_text(re.compile(r"30:00|29:5\d"))
