"""The balance report as an organiser gets it: one file, opened with no network."""

import pytest
from playwright.sync_api import expect

from tests.app.bots.balance.games import balance_of, rehearsed
from tests.browser.hall import PHONE
from tests.browser.looks import violations
from tests.browser.test_report import opened


@pytest.mark.parametrize("event", ["urr", "rulers"])
def test_it_fits_a_phone_warns_on_its_first_screen_and_axe_finds_nothing(browser, event, tmp_path):
    path = tmp_path / "index.html"
    path.write_bytes(balance_of(event, [rehearsed(event)[3]] * 20).files(event)[path.name])

    with opened(browser, path.as_uri(), PHONE) as page:
        expect(page.get_by_role("heading", name="Bots are not people")).to_be_in_viewport()
        for part in page.locator("html, .scrolls").all():
            assert part.evaluate("(it) => it.scrollWidth <= it.clientWidth")
        assert violations(page, {}) == []
