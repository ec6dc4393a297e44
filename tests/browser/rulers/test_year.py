"""A year of a campaign, played only by taps, with the laptop shut in the middle of it."""

from contextlib import ExitStack

import pytest

from app.console import folder, packs
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR, Hall
from tests.live import running
from tests.play import FakeClock
from tests.umpire.rulers.scenes import small_world
from umpire.rulers.game import RULES

SHEET = "[role=dialog]"
RULERS = "ashmoor", "brackwater", "corrin"


class Evenings(ExitStack):
    """The laptop, which can be stopped and started again at the same address."""

    def __init__(self, path):
        super().__init__()
        self.path, self.clock, self.port = path, FakeClock(), 0

    def start(self):
        self.game = self.enter_context(folder.opened(self.path, "rulers", self.clock))
        self.live = self.enter_context(running(self.game, port=self.port))
        self.port = self.live.port


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    world = RULES, small_world()
    monkeypatch.setattr(packs, "read", lambda event: world)
    with Evenings(tmp_path / "campaign") as evenings:
        evenings.start()
        yield evenings


def test_three_rulers_play_a_year_and_the_console_is_stopped_in_autumn(browser, laptop):
    with Hall(browser, laptop.game, laptop.live) as hall:
        game, display = hall.join("game", LAPTOP), hall.join("hall", PROJECTOR)
        ashmoor, brackwater, corrin = phones = [hall.join(f"team-{r}", PHONE) for r in RULERS]

        def play_on(*phases):
            for phase in phases:
                game.tap(f"On to {phase}")

        def all_are_done():
            for phone in phones:
                phone.tap("I am done")
            game.sees("Every Ruler is done", ".season")

        game.tap("Begin the campaign")
        all_are_done()
        play_on("Action")
        brackwater.tap("Establish Settlement")
        brackwater.tick("West Brackwater", SHEET)
        brackwater.shown(SHEET).get_by_label("Its name").fill("Eelmouth")
        brackwater.tap("Begin the Settlement")
        corrin.tap("Political")
        corrin.tap("Draft Treaty")
        corrin.tap("Ashmoor", SHEET)
        corrin.shown(SHEET).get_by_label("title").fill("The Pincer")
        corrin.shown(SHEET).get_by_label("terms").fill("We share Brackwater.")
        corrin.tap("Send the draft")
        ashmoor.tap("Military")
        ashmoor.tap("Raise Army")
        ashmoor.tap("Raise 2 Might")
        all_are_done()
        play_on("Warfare", "End of Turn", "Summer of year 1")
        assert "Pincer" not in ashmoor.page.content()

        play_on("Action")
        ashmoor.tap("Give orders")
        ashmoor.tap("North Brackwater")
        ashmoor.tap("Give the orders")
        ashmoor.tap("Read and answer")
        ashmoor.tap("Accept")
        play_on("Warfare", "End of Turn", "Autumn of year 1", "Action")
        display.sees("The Pincer")
        assert "besiege" not in brackwater.page.content() + display.page.content()

        play_on("Warfare")
        before = laptop.game.console.state
        laptop.close()
        for device in game, display, *phones:
            device.wait_until("[data-link=lost]")
        laptop.clock.step(minutes=7 * 24 * 60)
        laptop.start()
        for device in game, display, *phones:
            device.settle()
        assert laptop.game.console.state == before

        game.tap("Real dice")
        game.press(6, 2, 3)
        game.tap("Confirm that")
        display.sees("Ashmoor wins the siege of North Brackwater.")
        all_are_done()
        play_on("End of Turn", "Winter of year 1", "Action", "Warfare", "End of Turn")
        display.sees("Eelmouth is now a Minor Settlement.")
        play_on("Spring of year 2")
        ashmoor.tap("Realm", ".ways")
        ashmoor.sees("2 × 2 Industry + 1 Agriculture = 5")
        brackwater.sees("2 × 0 Industry + 1 Agriculture = 1")
        brackwater.sees("Eelmouth")
    assert hall.script_errors == []
