"""The Realms on the gamemaster's own picture."""

import pytest
from playwright.sync_api import expect

from app.features.kit import jobs, tasks
from tests.browser.hall import LAPTOP, PHONE
from tests.browser.looks import assert_well_made
from tests.browser.rulers.test_map import on_the_eve_of_war, tap_region
from tests.browser.test_own_map import BADLY_TAPPED
from tests.browser.test_report import opened
from tests.pictures import on_a_picture, painted_map
from tests.printables.report.reports import files_of


@pytest.fixture
def hall(hall):
    hall.backstage(lambda play: play.load_pack(pack=on_a_picture(play.state.pack, painted_map())))
    hall.backstage(on_the_eve_of_war)
    return hall


def test_a_region_that_is_added_in_play_gets_a_pin_and_takes_a_finger(hall):
    laptop, phone = (
        hall.join("game", LAPTOP, "page=map"),
        hall.join("team-corrin", PHONE, "page=map"),
    )
    hall.backstage(lambda play: play.add_region(name="Newmark", neighbours=["ashmoor", "corrin"]))
    added = list(hall.play.state.regions.values())[-1]
    assert all(region.pin for region in hall.play.state.regions.values())
    tap_region(laptop, added.id)
    laptop.sees("Newmark", ".region")
    expect(phone.page.locator(".map-token, .map-ahead")).to_have_count(2)
    for device in laptop, phone:
        expect(device.page.locator(".city image")).to_have_count(1)
        assert device.page.evaluate(BADLY_TAPPED, "[data-region]") == []
        assert_well_made(device, hall)


def test_paper_and_the_replay_have_the_picture(hall, game_folder, browser, tmp_path):
    choices = hall.backstage(lambda _: jobs.remembered(game_folder))
    job = hall.backstage(lambda _: jobs.Job.of(game_folder, [hall.address], choices))
    for name in "map", "map-poster":
        assert tasks.pdf(job, name).count(b"/Subtype /Image") == 1
    (report := tmp_path / "index.html").write_bytes(hall.backstage(files_of)["index.html"])
    with opened(browser, report.as_uri(), PHONE) as page:
        assert page.locator(".replay-stage use[href^='#picture-']").bounding_box()["width"] > 300
