"""A stored game is offered the pack of a newer release."""

import pytest
from playwright.sync_api import expect

from app.console import folder
from tests.app.console.test_offers import HEADING, old  # noqa: F401
from tests.browser.hall import PHONE
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS, violations
from tests.play import FakeClock


@pytest.fixture
def game_folder(old):  # noqa: F811
    with folder.opened(old, now=FakeClock()) as opened:
        yield opened


def test_the_game_umpire_reads_the_differences_declines_and_thinks_again(hall, pack):
    phone = hall.join("game", PHONE, "page=setup")
    for fold in "See the differences", "Spells":
        phone.touch(phone.page.locator("summary", has_text=fold).first)
    phone.sees("is now called Crimson Portents")
    assert phone.page.evaluate(SMALL_TARGETS) == []
    assert phone.page.evaluate(OVERFLOWING, "Width") == []
    assert violations(phone.page) == []

    phone.tap("Keep this game’s pack")
    expect(phone.page.get_by_text(HEADING)).to_have_count(0)
    phone.touch(phone.page.locator("#declined > summary"))
    phone.tap("Play by the new pack")
    expect(phone.page.locator("#declined")).to_have_count(0)
    assert hall.console.state.pack == pack
