"""The report as a player gets it: one file, opened with no network."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.console import folder
from tests.browser.hall import PHONE, PROJECTOR
from tests.browser.looks import violations
from tests.play import FakeClock, LoadedDice, Play
from tests.printables.report.reports import files_of, type_everywhere

PRINCES_GROUND = ".replay .city-taken > use"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Of a short game that has something for every section."""
    path = tmp_path_factory.mktemp("report")
    with folder.opened(path, now=FakeClock(), die=LoadedDice()) as game:
        play = Play(game.console)
        type_everywhere(play, "W" * 30)
        (path / "index.html").write_bytes(files_of(play)["index.html"])
    return (path / "index.html").as_uri()


@contextmanager
def opened(browser, report, size, **options):
    viewport = {"width": size[0], "height": size[1]}
    with browser.new_context(viewport=viewport, offline=True, **options) as context:
        page, asked, errors = context.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(report)
        yield page
        assert [each for each in asked if each != report and not each.startswith("data:")] == []
        assert errors == []


def ground(page):
    return page.locator(PRINCES_GROUND).evaluate_all(
        "(all) => all.map((p) => p.getAttribute('href'))"
    )


def test_the_slider_moves_the_map_by_finger_by_key_and_by_itself(browser, report):
    with opened(browser, report, PHONE) as page:
        page.clock.install()
        slider, caption = page.get_by_role("slider"), page.locator(".replay-caption")
        at_the_end = ground(page)

        slider.click(position={"x": 1, "y": 24})
        expect(caption).to_contain_text("The lines are drawn")
        assert ground(page) != at_the_end
        expect(page.locator(".city-token")).to_have_count(0)

        slider.press("ArrowRight")
        expect(slider).to_have_attribute(
            "aria-valuetext", "Turn 1 · a storm in week 1: The tokens are laid"
        )
        expect(page.locator(".city-token")).to_have_count(2)
        expect(page.locator(".city-clash")).to_have_count(1)

        page.get_by_role("button", name="Back").click()
        page.get_by_role("button", name="Play").click()
        page.clock.run_for(60_000)
        expect(slider).to_have_value(slider.get_attribute("max"))
        expect(page.get_by_role("button", name="Play")).to_be_visible()
        assert ground(page) == at_the_end


@pytest.mark.not_on_firefox("The driver cannot switch scripts off.")
def test_on_paper_and_without_script_the_last_map_and_all_the_dice_show(browser, report):
    with opened(browser, report, PROJECTOR, java_script_enabled=False) as page:
        expect(page.get_by_role("slider")).to_be_hidden()
        expect(page.locator(".volleys").last).to_be_visible()
        still = page.locator(".replay-caption").inner_text()
    with opened(browser, report, PROJECTOR) as page:
        page.get_by_role("slider").fill("0")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert page.locator(".replay-caption").inner_text() == still
        expect(page.locator("details:not([open])")).to_have_count(0)


def test_it_fits_a_phone_and_a_projector_and_axe_finds_nothing(browser, report):
    with opened(browser, report, PROJECTOR) as page:
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert page.evaluate("document.documentElement.scrollWidth") == PROJECTOR[0]
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        assert violations(page, {}) == []
