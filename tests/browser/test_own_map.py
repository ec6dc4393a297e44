"""The city and the Vales on the organiser's own picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, PROJECTOR, TABLET
from tests.browser.looks import assert_well_made
from tests.browser.scenes import crowded_storm
from tests.pictures import PICTURES, on_a_picture, table_photo, with_gates

BADLY_TAPPED = """(selector) => [...document.querySelectorAll(selector)].filter((link) => {
  link.scrollIntoView({ block: "center", inline: "center" });
  const { left, top, width, height } = link.getBoundingClientRect();
  const hit = document.elementFromPoint(left + width / 2, top + height / 2).closest("a");
  return Math.min(width, height) < 47.5 || hit?.getAttribute("href") !== link.getAttribute("href");
}).map((link) => link.getAttribute("aria-label"))"""


def stage(hall, picture=None):
    def scene(play):
        pack = with_gates(play.state.pack)
        play.load_pack(pack=on_a_picture(pack, picture, picture) if picture else pack)
        crowded_storm(play)

    hall.backstage(scene)


@pytest.mark.parametrize("picture", PICTURES.values())
def test_in_a_storm_every_area_takes_a_finger(hall, picture):
    stage(hall, picture())
    for size in TABLET, PHONE:
        umpire = hall.join("umpire", size)
        expect(umpire.page.locator("[data-area]")).to_have_count(len(hall.play.state.pack.areas))
        assert umpire.page.evaluate(BADLY_TAPPED, "[data-area]") == []
        umpire.tap_area("outer-wall-7")
    assert_well_made(umpire, hall)


def test_the_keyboard_reaches_each_area_once_and_a_token_leads_to_its_area(hall):
    stage(hall, table_photo())
    page = (umpire := hall.join("umpire")).page
    page.locator("[data-area=camp]").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#area-field-1")).to_be_visible()
    umpire.settle()

    token = page.locator(".city-token", has_text="R1").bounding_box()
    page.mouse.click(token["x"] + token["width"] / 2, token["y"] + token["height"] / 2)
    expect(page.locator("#area-outer-wall-3")).to_be_visible()


def test_the_hall_fetches_the_picture_once_and_follows_the_siege_on_it(hall):
    stage(hall, table_photo())
    page = hall.join("hall", PROJECTOR).page
    expect(page.locator(".city-token")).to_have_count(len(hall.play.state.stacks))
    expect(page.locator(".city-badge", has_text="Table")).to_have_count(4)
    hall.backstage(lambda play: play.correct_area(area="outer-wall-2", wall_steps=0, reason="Fell"))
    expect(page.locator(".city")).to_contain_text("BREACH")
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((it) => it.toJSON())")
    (picture,) = (each for each in fetched if each["name"].endswith("/map"))
    assert 50_000 < picture["transferSize"] < 400_000


def test_a_journey_is_planned_on_a_picture_of_the_vales(hall):
    stage(hall, table_photo())
    umpire = hall.join("umpire", query="page=diplomacy")
    umpire.tap("The Vales")
    assert umpire.page.evaluate(BADLY_TAPPED, "[data-region]") == []
    umpire.tap("From Urr")
    umpire.tap("To Miller’s End")
    umpire.sees("Urr to Miller’s End")
    assert_well_made(umpire, hall)


def test_the_drawn_map_names_a_gate_and_shows_a_wall_that_is_in_no_ring(hall):
    stage(hall)
    hall.backstage(lambda play: play.correct_area(area="bridge", wall_steps=0, reason="Fell"))
    page = hall.join("hall", PROJECTOR).page
    expect(page.locator(".city .city-name", has_text="Gate")).to_have_text(["North Gate", "Gate 2"])
    expect(page.locator("use[href='#city-breach']")).to_have_count(1)
