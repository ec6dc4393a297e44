"""The balance report as an organiser gets it: one file, opened with no network, or on Home."""

import re

import pytest
from playwright.sync_api import expect

from app.console import folder
from tests import small_pack
from tests.app.bots.balance.games import balance_of, rehearsed
from tests.browser.hall import PHONE
from tests.browser.looks import assert_accessible, violations
from tests.browser.test_report import opened
from tests.home import running_home

SLOW_MS = 180_000
"""The bots give way to all else on a busy machine."""


@pytest.mark.parametrize("event", ["urr", "rulers"])
def test_it_fits_a_phone_warns_on_its_first_screen_and_axe_finds_nothing(browser, event, tmp_path):
    path = tmp_path / "index.html"
    path.write_bytes(balance_of(event, [rehearsed(event)[3]] * 20).files(event)[path.name])

    with opened(browser, path.as_uri(), PHONE) as page:
        expect(page.get_by_role("heading", name="Bots are not people")).to_be_in_viewport()
        for part in page.locator("html, .scrolls").all():
            assert part.evaluate("(it) => it.scrollWidth <= it.clientWidth")
        assert violations(page, {}) == []


def test_home_shows_a_bar_through_a_reload_and_then_the_report(browser, tmp_path):
    with folder.opened(tmp_path / "games" / "small", str(small_pack.write(tmp_path / "small"))):
        pass
    with running_home(tmp_path / "games") as home, browser.new_context() as context:
        page = context.new_page()
        page.goto(home.link)
        page.get_by_text("More").click()
        page.get_by_role("link", name="Balance report").click()
        assert_accessible(page)
        page.get_by_label("20 games").check()
        page.get_by_role("button", name="Start the bots").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.reload()
        expect(page.get_by_text(re.compile(r"^[1-9]\d? of 20"))).to_be_visible(timeout=SLOW_MS)
        page.get_by_role("link", name="Read the report").click(timeout=SLOW_MS)
        expect(page.get_by_role("heading", name="Bots are not people")).to_be_visible()
        assert violations(page, {}) == []
