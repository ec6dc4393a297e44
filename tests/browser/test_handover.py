"""The laptop's address changes, and the taps that wait on a device go with it to the new one."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from app.console import folder
from tests.browser.hall import HOST_NAME, MOVED_HOST_NAME
from tests.browser.looks import assert_accessible
from tests.browser.test_waiting import gifts_in, give_urr
from tests.live import running
from tests.play import FakeClock

SHEET = "[role=dialog]"


@pytest.fixture
def banker(hall):
    """Its gift of 3 has arrived without an answer, and its gift of 5 has not been sent."""
    device = hall.join_by_wifi("umpire", query="page=books")
    device.wifi.drop_replies()
    give_urr(device, 3)
    hall.wait_for(lambda: hall.console.seq > 1)
    device.lose_the_link()
    give_urr(device, 5)
    return device


@pytest.fixture
def new_address(hall):
    return hall.address.replace(HOST_NAME, MOVED_HOST_NAME)


def give_address(device, address):
    device.page.get_by_label("New address", exact=True).fill(address.removeprefix("http://"))
    device.control("Go there").click()


def test_taps_and_drafts_follow_the_laptop_and_each_counts_once(hall, banker, new_address):
    sent = []
    banker.page.context.on("request", lambda request: sent.append(request))
    banker.page.get_by_label("Amount").fill("77")
    banker.hurry(31)
    banker.tap("New address")
    assert_accessible(banker.page)
    give_address(banker, new_address)
    banker.sees("2 waiting taps have come over.")
    assert banker.page.url == f"{new_address}/handover"
    assert gifts_in(hall) == [3]
    keys = hall.console.keys["umpire"]
    for request in sent:
        assert keys.key not in f"{request.url} {request.post_data}"

    banker.page.get_by_label("Scan your").fill(keys.code)
    banker.control("Join").click()
    hall.wait_for(lambda: hall.console.seq == 3)
    assert gifts_in(hall) == [3, 5]
    banker.wait_until("[data-link=live]")
    banker.page.goto(f"{new_address}/at/umpire?page=books")
    expect(banker.page.get_by_label("Amount")).to_have_value("77")

    banker.wifi.mend()
    banker.page.goto(f"{banker.address}/static/icon.svg")
    assert not banker.page.evaluate("Object.keys(localStorage).some(k => k.startsWith('waiting'))")


def test_taps_stay_where_they_are_until_the_address_has_this_game(
    hall, banker, new_address, tmp_path
):
    banker.tap("2 taps are waiting")
    banker.tap("The laptop has a new address")
    give_address(banker, "not an address")
    banker.sees("That is not an address.", SHEET)
    give_address(banker, f"{MOVED_HOST_NAME}:{banker.wifi.port}")
    banker.sees("No console answers there.", SHEET)
    next_day = FakeClock()
    next_day.step(minutes=24 * 60)
    with folder.opened(tmp_path / "next", now=next_day) as game, running(game) as live:
        give_address(banker, f"{MOVED_HOST_NAME}:{live.port}")
        banker.sees("has another game, so nothing was handed over", SHEET)
        assert game.console.seq == 1

    hall.backstage(lambda play: play.console.keys.replace("umpire"))
    give_address(banker, new_address)
    banker.sees("Type this station’s code too.", SHEET)
    banker.page.get_by_label("This station’s code").fill(hall.console.keys["umpire"].code)
    banker.control("Go there").click()
    banker.page.wait_for_url(f"{new_address}/at/umpire?page=books")
    banker.wait_until("[data-link=live]")
    banker.has_sent_everything()
    assert gifts_in(hall) == [3, 5]
    expect(banker.shown(SHEET)).to_have_count(0)


def test_an_answer_that_breaks_off_on_the_way_stops_no_handover(hall, banker, new_address):
    banker.page.route("**/api/handover?*", lambda route: route.fulfill(body='{"proof": "'))
    with banker.page.expect_response("**/api/handover?*"):
        banker.page.evaluate("document.dispatchEvent(new Event('rekeyed'))")
    banker.page.route("**/api/handover?*", lambda route: route.abort())
    banker.tap("2 taps are waiting")
    banker.tap("The laptop has a new address")
    give_address(banker, new_address)
    banker.sees("2 waiting taps have come over.")
    assert hall.script_errors == []


def test_a_link_that_another_station_made_plants_no_tap(hall):
    player, umpire = hall.join("team-urr"), hall.join("umpire")
    proof = player.page.evaluate("fetch('/api/handover').then((answer) => answer.json())")
    gift = {"id": "x", "type": "transfer", "from": "bank", "to": "urr", "resource": "gold"}
    parcel = {
        "claim": {"game": hall.console.game_id, "station": "umpire", **proof},
        "taps": [{"request": gift | {"amount": 99}, "words": "Undo", "entered": []}],
        "drafts": [],
    }
    umpire.page.goto(f"{hall.address}/handover#{quote(json.dumps(parcel))}")
    umpire.sees("nothing was taken from it")
    umpire.tap("Back to my screen")
    assert not umpire.page.evaluate("Object.keys(localStorage).some(k => k.startsWith('waiting'))")
    assert gifts_in(hall) == []
