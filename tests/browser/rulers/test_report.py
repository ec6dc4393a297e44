"""The report of a campaign as a Ruler gets it: one file, opened with no network."""

import pytest
from playwright.sync_api import expect

from app.features import rehearsal
from tests.browser.hall import PHONE, PROJECTOR
from tests.browser.looks import violations
from tests.browser.test_report import opened
from tests.printables.report.reports import files_of
from tests.printables.report.rulers.scenes import type_everywhere
from tests.umpire.rulers.scenes import Campaign, small_world
from umpire.rulers.game import RULES


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "index.html"
    with rehearsal.in_memory(RULES, small_world(), 1) as (console, _):
        type_everywhere(play := Campaign(console), "W" * 40)
        page.write_bytes(files_of(play)["index.html"])
    return page.as_uri()


def test_the_slider_takes_the_map_back_to_a_siege_and_to_the_beginning(browser, report):
    with opened(browser, report, PHONE) as page:
        slider, stage = page.get_by_role("slider"), page.locator(".replay-stage")
        clashes, at_the_end = stage.locator("use[href='#map-clash']"), stage.inner_html()

        slider.fill("4")
        expect(page.locator(".replay-caption")).to_contain_text("Winter of year 1")
        expect(clashes).to_have_count(1)
        expect(stage.locator(".map-token")).to_have_count(1)

        slider.press("Home")
        expect(page.locator(".replay-caption")).to_contain_text("The lie of the land")
        expect(clashes).to_have_count(0)

        slider.press("End")
        assert stage.inner_html() == at_the_end


def test_unfolded_for_paper_it_fits_a_phone_and_a_projector_and_axe_finds_nothing(browser, report):
    with opened(browser, report, PROJECTOR) as page:
        dice = page.locator(".dice").first
        expect(dice).to_be_hidden()
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(dice).to_have_text("6 6 1")
        for width, height in PROJECTOR, PHONE:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") == width
        assert violations(page, {}) == []
