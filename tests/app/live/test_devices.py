"""The devices in the hall, their keys, and the checks that are made of them."""

import json
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.console import folder
from tests.app.client import client_of, frame, sent_so_far
from tests.live import running

IPAD = {"User-Agent": "Mozilla/5.0 (iPad; CPU OS 15_8 like Mac OS X)"}


@contextmanager
def device(api, station, id, query="", **says):
    with api.socket(query=f"?device={id}{query}", headers=api.bearer(station) | IPAD) as socket:
        frame(socket)
        socket.send(json.dumps(says))
        while "now" not in frame(socket):
            pass
        yield socket


def order(api, route, by="game", /, **fields):
    return api.post(f"/api/{route}", json=fields, headers=api.bearer(by))


def listed(api, *fields):
    devices = api.read("/api/devices").json()["devices"]
    return [(each["station"]["id"], *(each[field] for field in fields)) for each in devices]


def checks(live):
    live.call(live.game.laptop.poll)
    live.call(live.game.status.refresh)
    return {check.topic: check.verdict for check in live.game.status.checks}


def test_a_device_is_listed_with_its_station_name_round_trip_and_last_contact(api, game_folder):
    clock = game_folder.console.now
    with device(api, "table-2", "abc123", ms=41), device(api, "umpire", "d", "&signed=Ida", ms=-1):
        assert listed(api, "name", "round_trip_ms", "silent_since") == [
            ("umpire", "Ida’s iPad", None, None),
            ("table-2", "iPad ABC", 41, None),
        ]
    last_contact = clock().timestamp()
    for minutes in 1, -60:
        clock.step(minutes)
        assert {since for _, since in listed(api, "silent_since")} == {last_contact}
    order(api, "devices", station="umpire", device="d", forget=True)
    assert listed(api) == [("table-2",)]


@pytest.mark.parametrize("station", ["umpire", "table-1", "team-urr", "hall"])
def test_only_the_game_umpire_sees_or_moves_a_device_or_replaces_a_key(untouched, station):
    api = untouched
    answers = [
        api.read("/api/devices", station),
        api.read(f"/at/{station}?page=devices", station),
        api.read(f"/at/{station}?page=ready", station),
        order(api, "devices", station, station=station, device="a", move_to="game"),
        order(api, "keys", station, station=station),
    ]
    assert [answer.status_code for answer in answers] == [403] * 5


def test_a_device_cannot_pose_as_another_stations_to_be_sent_its_key(api):
    with device(api, "table-1", "same") as real, device(api, "team-elves", "same") as posing:
        order(api, "devices", station="table-1", device="same", move_to="umpire")
        assert frame(real) == {"join": api.keys["umpire"]}
        assert sent_so_far(posing) == []
    query = "?station=table-1&device=same"
    with pytest.raises(InvalidStatus, match="403"), api.socket("team-elves", query):
        pass


def test_an_order_that_cannot_be_carried_out_is_refused_in_words(api):
    with device(api, "game", "pc"), device(api, "game", "pc-hall"):
        for fields, words in [
            ({"device": "gone", "flash": True}, "not connected"),
            ({"device": "pc", "move_to": "table-9"}, "no station called"),
            ({"device": "pc-hall", "move_to": "hall"}, "would be signed out"),
        ]:
            assert words in order(api, "devices", station="game", **fields).json()["error"]
    assert order(api, "keys", station="moon").status_code == 409
    assert api.state("hall")


def test_a_replaced_key_and_its_code_are_dead_but_for_the_devices_kept(
    api, game_folder, server_errors
):
    old = game_folder.console.keys["table-1"]
    with (
        device(api, "table-1", "ours") as kept,
        device(api, "table-1", "theirs") as stolen,
        api.socket("table-1") as nameless,
        device(api, "table-2", "other") as other,
    ):
        new = order(api, "keys", station="table-1", keep=["ours"]).json()
        assert frame(kept) == {"new_key": new["key"]}
        for socket in stolen, nameless:
            with pytest.raises(ConnectionClosed):
                sent_so_far(socket)
        assert sent_so_far(other) == []
    assert api.read("/api/state", "table-1").status_code == 401
    joins = [api.get(f"/join/{secret}") for secret in (old.key, old.code, *new.values())]
    assert [answer.status_code for answer in joins] == [401, 401, 303, 303]
    assert server_errors == []


def test_a_replaced_key_stays_replaced_after_a_restart(tmp_path):
    with folder.opened(tmp_path) as game, running(game) as live, client_of(live, game) as api:
        new = order(api, "keys", station="game").json()["key"]
        assert api.cookies["urr-key-game"] == new
    with folder.opened(tmp_path) as game:
        known = [game.console.keys.station_with(key) for key in (api.keys["game"], new)]
    assert known == [None, "game"]


def test_the_checks_turn_good_one_by_one_and_a_silent_table_is_an_alarm(api, live, game_folder):
    def seen():
        return [checks(live)[topic] for topic in ("Stations", "Sound")]

    with ExitStack() as stack:
        for station in "game", "umpire", "table-1", "table-2", "table-3", "table-4":
            stack.enter_context(device(api, station, "a"))
            assert seen() == ["to_do", "to_do"]
        stack.enter_context(device(api, "hall", "a-hall", "&page=hall"))
        assert seen() == ["good", "to_do"]
        stack.enter_context(device(api, "hall", "a-hall", "&page=hall", sound=True))
        assert seen() == ["good", "good"]
    game_folder.console.now.step(minutes=1)
    assert seen() == ["alarm", "to_do"]
    assert "Out of touch: Table 1" in api.read("/at/game").text


def test_another_device_proves_the_address_and_a_new_address_is_an_alarm(game_folder):
    found = ["http://old.test"]
    with running(game_folder, found) as live, client_of(live, game_folder) as api:
        with device(api, "umpire", "a"):
            assert checks(live)["Address"] == "to_do"
            # Every socket of a test comes from the laptop itself.
            tablet = live.game.devices.find("umpire", "a")
            tablet.is_the_laptop, tablet.address = False, found[0]
            assert checks(live)["Address"] == "good"
        found[0] = "http://new.test"
        game_folder.console.now.step(seconds=10)
        assert checks(live)["Address"] == "alarm"
        assert "from http://old.test to http://new.test" in api.read("/at/game").text


def test_a_device_with_taps_waiting_is_not_moved_away_from_them(api):
    with device(api, "table-2", "tablet", waiting=2):
        answer = order(api, "devices", station="table-2", device="tablet", move_to="table-3")
    assert "2 taps wait on that device" in answer.json()["error"]


def test_a_key_is_replaced_though_a_device_to_keep_has_gone(api):
    order(api, "keys", station="table-2", keep=["gone"]).raise_for_status()
    assert api.read("/api/state", "table-2").status_code == 401


@pytest.mark.parametrize("window", ["game", "table-1"])
def test_the_game_umpires_only_device_is_not_moved_away(api, window):
    def move():
        return order(api, "devices", station=window, device="pc", move_to="table-2")

    with (
        device(api, "game", "pc", "&page=devices"),
        device(api, "table-1", "pc"),
        device(api, "game", "projector-hall", "&page=hall"),
    ):
        assert (move().status_code, "only device" in move().json()["error"]) == (409, True)
        with device(api, "game", "phone"):
            assert move().status_code == 200
