"""The gamemaster's map editor: in the draft before play, and by commands from then on."""

import httpx
import pytest
from playwright.sync_api import expect

from app.games.rulers import Rulers
from tests.browser.editing import save
from tests.browser.hall import HOST_NAME, LAPTOP, TABLET
from tests.browser.looks import assert_well_made
from tests.browser.mapping import drag, pin, place, show_whole, shown_at, tap_pins, upload_map
from tests.pictures import painted_map
from tests.printables.reading import job_of
from tests.printables.rulers.scenes import crowded

MAP = "page=setup&at=map"
DIALOG = "[role=dialog]"


def test_before_play_regions_and_realms_come_and_go_in_the_draft(hall):
    laptop = hall.join("game", LAPTOP, MAP)
    upload_map(laptop, painted_map())
    laptop.tap("Guess the rest")
    laptop.tap("Add a Region")
    laptop.shown(DIALOG).get_by_label("Name").fill("Newmark")
    laptop.pick("A Region that it borders", "Corrin")
    laptop.tap("Add", DIALOG)
    show_whole(laptop)
    place(laptop, "Newmark", (30, 15))
    laptop.tap("Add a Realm")
    laptop.page.get_by_label("Name of the new Realm").fill("Norland")
    laptop.tap("Add", DIALOG)
    laptop.touch(laptop.page.get_by_text("Remove a Realm"))
    laptop.tap("Dunmere", "#map-realms")
    laptop.tap("Remove", DIALOG)
    tap_pins(laptop, "Newmark")
    laptop.pick("Owner", "Corrin")
    assert_well_made(laptop, hall)
    assert "newmark" not in hall.console.state.regions
    save(laptop)
    state = hall.console.state
    assert state.regions["newmark"].pin == pytest.approx((30, 15), abs=0.5)
    assert state.regions_of("corrin") == ["corrin", "newmark"]
    assert ("norland" in state.players, "dunmere" in state.realms) == (True, False)


def test_in_play_each_change_is_a_command_that_undo_takes_back(hall):
    hall.backstage(lambda play: play.go_to("action"))
    laptop, corrin = hall.join("game", LAPTOP, MAP), hall.join("team-corrin", query="page=map")
    show_whole(laptop)
    drag(laptop, "Corrin", (40, 10))
    hall.wait_for(lambda: hall.console.state.regions["corrin"].at == (40, 10))
    tap_pins(laptop, "Highfell", "Dunmere")
    laptop.sees("That would cut off Highfell.")
    laptop.tap("Go back")
    tap_pins(laptop, "Highfell", "Eastmarch", "Highfell")
    laptop.sees("Joined to: Dunmere, Eastmarch.")
    assert_well_made(laptop, hall)
    laptop.tap("Found a Realm")
    laptop.shown(DIALOG).get_by_label("Name", exact=True).fill("Norland")
    laptop.shown(DIALOG).get_by_label("Its Ruler’s name").fill("Ysolde")
    laptop.tap("Add a Realm", DIALOG)
    corrin.sees("Norland", ".holdings")
    laptop.tap("Done")
    tap_pins(laptop, "Greywood")
    laptop.tap("Remove", ".map-panel")
    laptop.tap("Remove a Region", DIALOG)
    expect(pin(laptop, "Greywood")).to_have_count(0)
    laptop.sees("It is gone from the map.")
    laptop.tap("Undo")
    expect(pin(laptop, "Greywood")).to_be_visible()
    laptop.touch(laptop.page.get_by_text("Remove a Realm"))
    laptop.tap("Dunmere", "#map-realms")
    laptop.tap("Remove a Realm", DIALOG)
    expect(corrin.page.locator(".holdings")).not_to_contain_text("Dunmere")
    laptop.sees("Nothing to save")


def test_in_play_a_move_and_a_link_wait_for_a_lost_link_and_show_meanwhile(hall):
    hall.backstage(lambda play: play.go_to("action"))
    tablet = hall.join_by_wifi("game", TABLET, MAP)
    show_whole(tablet)
    tablet.lose_the_link()
    drag(tablet, "Corrin", (40, 10))
    tap_pins(tablet, "Corrin", "Ashmoor", "Corrin")
    assert shown_at(tablet, "Corrin") == [40, 10]
    tablet.sees("Joined to: Ashmoor, Brackwater, Dunmere.")
    tablet.get_the_link_back()
    tablet.has_sent_everything()
    corrin = hall.console.state.regions["corrin"]
    assert (corrin.at, corrin.neighbours) == ((40, 10), ("ashmoor", "brackwater", "dunmere"))


def test_a_picture_comes_in_play_when_regions_have_been_added_and_removed(hall):
    hall.backstage(lambda play: play.go_to("action").remove_region(region="greywood"))
    hall.backstage(lambda play: play.add_region(name="Newmark", neighbours=["corrin"]))
    laptop = hall.join("game", LAPTOP, MAP)
    upload_map(laptop, painted_map())
    show_whole(laptop)
    place(laptop, "Ashmoor", (10, 20))
    laptop.tap("Guess the rest")
    save(laptop)
    drag(laptop, "Dunmere", (90, 20))
    hall.wait_for(lambda: hall.console.state.regions["dunmere"].pin[0] > 89)
    regions = hall.console.state.regions
    assert all(region.pin for region in regions.values())
    assert regions["ashmoor"].pin == pytest.approx((10, 20), abs=0.5)


def test_pages_and_paper_do_without_a_removed_realm_and_keep_its_letters(hall, game_folder):
    hall.backstage(crowded)
    hall.backstage(lambda play: play.add_realm(name="Norland", ruler="Ysolde", region="highfell"))
    hall.backstage(lambda play: play.remove_realm(realm="brackwater"))
    hall.backstage(lambda play: play.remove_region(region="corrin"))
    phone = hall.join("team-ashmoor", query="page=letters&to=brackwater")
    phone.sees("This Realm is no more.")
    phone.sees("The Salt Road")
    server = hall.address.replace(HOST_NAME, "127.0.0.1")
    for station in hall.console.stations.values():
        headers = {"Authorization": f"Bearer {hall.console.keys[station.id].key}"}
        for page in Rulers.PAGES[station.role]:
            for realm in ("ashmoor", "brackwater") if station.sees_all else [station.team]:
                address = f"{server}/at/{station.id}?page={page}&realm={realm}"
                assert httpx.get(address, headers=headers, trust_env=False).is_success, address
    assert hall.backstage(lambda _: job_of(game_folder)).whole()
