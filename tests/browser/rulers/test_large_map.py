"""A map of as many Regions as there is room for."""

import threading

from playwright.sync_api import expect

from printables.rulers.maps import plan
from tests.browser.hall import LAPTOP
from tests.large_world import large_world
from tests.live import PATIENCE_S


def test_taps_are_taken_while_the_changed_map_is_laid_out_and_then_it_shows(hall, monkeypatch):
    hall.backstage(lambda play: play.load_pack(pack=large_world()))
    laptop = hall.join("game", LAPTOP, "page=map")
    begun, may_end, seated = threading.Event(), threading.Event(), plan.seated

    def slowly(*cells):
        begun.set()
        assert may_end.wait(PATIENCE_S)
        return seated(*cells)

    monkeypatch.setattr(plan, "seated", slowly)
    hall.backstage(lambda play: play.remove_region(region="land-40"))
    assert begun.wait(PATIENCE_S)
    hall.backstage(lambda play: play.remove_region(region="land-41"))
    may_end.set()
    expect(laptop.page.locator("[data-region]")).to_have_count(78)
