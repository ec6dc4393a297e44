"""A newcomer in the demo, who knows nothing but what the coach says and points at."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from app.features.practice.throwaway import throwaway
from app.games import GAMES
from tests.browser import scenes
from tests.browser.hall import PROJECTOR, TABLET, UPRIGHT_TABLET
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS, violations
from tests.play import FakeClock, LoadedDice

SHORT_PHONE = 390, 664
"""What Safari’s own bars leave of one."""

MOST_TAPS = 32
WORDS_A_SECOND, SECONDS_A_TAP = 2.5, 3
"""A slow reader, who looks before each tap."""

TIP = ".tip:not([hidden]) p"
LAST_WORDS = "You can run a fight and a duel"
IS_IN_THE_CLEAR = """(target) => {
  const box = target.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const coach = document.querySelector(".coach");
  const floor = coach.contains(target) ? innerHeight : coach.getBoundingClientRect().top;
  return box.top >= 0 && box.bottom <= floor && (target.closest("label") ?? target).contains(onTop);
}"""


@pytest.fixture
def game_folder(pack):
    with throwaway(GAMES["urr"].rules(), pack, FakeClock(), LoadedDice()) as practice:
        yield practice


class Learner:
    def __init__(self, hall, size):
        self.device = hall.blank_device(size)
        self.page = self.device.page
        self.told = []
        self.page.emulate_media(reduced_motion="reduce")
        self.page.goto(hall.address)
        self.device.touch(self.page.locator(".primary"))
        self.lesson = hall._live.state.lessons[
            self.page.locator("body").get_attribute("data-game")
        ].console

    def listen(self):
        """Once the page has all that the last tap brought."""
        self.device.settle()
        self.device.wait_until(":not([data-overtaken])")
        words = " ".join(self.page.locator(TIP).inner_text().split())
        if self.told[-1:] != [words]:
            self.told.append(words)
        return words

    def follow(self, until=LAST_WORDS):
        while until not in self.listen():
            assert self.device.taps < 2 * MOST_TAPS, self.told
            target = self.page.locator("[data-pointed-at]")
            assert target.evaluate(IS_IN_THE_CLEAR), self.told[-1]
            box = target.bounding_box()
            # Off centre, since the middle of a row of dice is a gap.
            self.tap_at(box["x"] + box["width"] * 0.45, box["y"] + box["height"] / 2)

    def tap_at(self, x, y):
        goes_away = self.page.evaluate(
            "([x, y]) => !!document.elementFromPoint(x, y).closest('a:not([data-focus])')", [x, y]
        )
        if goes_away:
            with self.page.expect_navigation():
                self.page.mouse.click(x, y)
        else:
            self.page.mouse.click(x, y)
        self.device.taps += 1


def test_a_newcomer_is_led_through_a_fight_and_a_duel_in_five_minutes(hall):
    learner = Learner(hall, SHORT_PHONE)
    learner.follow()

    words = sum(len(tip.split()) for tip in learner.told)
    assert learner.device.taps <= MOST_TAPS
    assert words / WORDS_A_SECOND + learner.device.taps * SECONDS_A_TAP <= 5 * 60
    assert any(re.search(r"aloud.*die \d .*= \d+ →", tip) for tip in learner.told)
    entries = list(map(learner.lesson.journal.entry, range(1, learner.lesson.seq + 1)))
    volleys = [e.volley for entry in entries for e in entry.events if e.tag == "volley_resolved"]
    assert [volley.source for volley in volleys] == ["console", "dice", "hits"]
    state = learner.lesson.state
    assert [result.how for result in state.results] == ["retreat", "ruled"]
    assert sum(character.injured for character in state.characters.values()) == 1
    assert learner.page.evaluate(OVERFLOWING, "Width") == []


def test_the_coach_keeps_the_thread_whatever_the_learner_does(hall):
    learner = Learner(hall, TABLET)
    device, page = learner.device, learner.page
    learner.follow(until="do you retreat")
    device.tap("Urr retreats")
    assert "That has ended the fight" in learner.listen()

    learner.follow(until="tap a face")
    device.press(4)
    page.reload()
    assert "tap a face" in learner.listen()
    assert page.evaluate(OVERFLOWING, "Height") == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert violations(page) == []
    device.tap("More", exact=True)
    assert "close this" in learner.listen()

    learner.follow(until="Enter the hits")
    device.press(9, 9)
    assert "refuses" in learner.listen()
    learner.follow(until="Enter the hits")
    page.goto(page.url.replace("page=table", "page=log"))
    assert "Look around" in learner.listen()

    learner.follow(until="only shouting")
    device.tap("Call it off")
    assert "Nobody is hurt" in learner.listen()
    learner.follow()

    device.tap("Restart")
    assert "You are a map umpire" in learner.listen()
    page.get_by_role("link", name="Leave").click()
    device.sees("join the game under way")


def test_a_tied_duel_stands_and_ends_the_lesson(hall):
    learner = Learner(hall, UPRIGHT_TABLET)
    learner.follow(until="It comes to blows")
    learner.lesson.die = lambda: 3
    learner.follow()
    assert "never rolled again" in learner.told[-1]
    assert [duel.outcome[:5] for duel in learner.lesson.state.duels.values()] == ["A tie"]
    assert learner.device.taps <= MOST_TAPS
    assert learner.page.evaluate(OVERFLOWING, "Width") == []


def test_an_idle_table_is_shown_the_way_to_the_next_storm(hall, monkeypatch):
    seeds = count(100)  # A seed that was used before would repeat its taps' ids.
    monkeypatch.setattr("app.live.demo_bots.secrets.randbits", lambda _: next(seeds))
    table = hall.blank_device(TABLET)
    table.page.goto(hall.address)
    table.sees("No table has a fight")
    table.tap("Table 1")
    table.tap("Practice Skip ahead")
    assert violations(table.page) == []
    table.tap("On to the next storm")
    table.sees("You play", ".bar")
    table.sees("Round 1", "main")
    expect(table.page.get_by_text("This is practice")).to_be_hidden()


def test_a_table_is_taken_from_the_door_and_handed_back_and_still_does_not_scroll(hall):
    hall.backstage(scenes.crowded_storm)
    projector = hall.join("hall", PROJECTOR)
    table = hall.blank_device(TABLET)
    table.page.goto(hall.address)
    assert violations(table.page) == []
    table.tap("Table 1")
    table.sees("You play", ".bar")
    projector.sees("Practice", ".bar")
    for width, height in TABLET, UPRIGHT_TABLET:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(OVERFLOWING, "Height") == []
        assert table.page.evaluate(OVERFLOWING, "Width") == []

    table.tap("Practice")
    table.tap("Hand it back")
    expect(table.control("Take over")).to_be_visible()
    table.sees("Bot plays", ".bar")
