import asyncio
import json
import socket as sockets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.live.outbox import Frame, Outbox
from tests.app.client import GIFT, NEWS, frame, sent_so_far
from tests.live import HOST


def test_the_first_frame_is_the_stations_state(untouched):
    state = untouched.state("team-urr")
    with untouched.socket("team-urr") as socket:
        assert frame(socket) == {"seq": state.pop("seq"), "state": state}


def test_a_change_is_sent_only_to_the_stations_that_can_see_it(api):
    stations = "game", "umpire", "team-urr", "team-elves", "table-1", "hall"
    with ExitStack() as stack:
        listening = {station: stack.enter_context(api.socket(station)) for station in stations}
        for socket in listening.values():
            frame(socket)

        def told_of(command):
            seq = api.do(command)
            api.state()
            sent = {station: sent_so_far(socket) for station, socket in listening.items()}
            assert all(json.loads(text)["seq"] == seq for texts in sent.values() for text in texts)
            return [station for station, texts in sent.items() for _ in texts]

        assert told_of(GIFT) == ["game", "umpire", "team-urr"]
        assert told_of({"type": "book_storm"}) == ["game", "umpire"]
        assert told_of(NEWS) == list(stations)


def test_a_refused_or_repeated_command_sends_nothing(api):
    api.do(NEWS | {"id": "once"})
    with api.socket() as socket:
        frame(socket)
        api.do(NEWS | {"id": "once"})
        api.command({"type": "pause_clock"})
        assert sent_so_far(socket) == []


def test_a_new_line_in_the_log_is_a_change_even_if_the_state_is_the_same(api):
    with api.socket("team-urr") as socket:
        frame(socket)
        seq = api.do({"type": "recount", "team": "urr", "food": 10})
        assert frame(socket) == {"seq": seq}


def test_a_screen_that_leaves_does_not_take_its_twin_along(api):
    with api.socket("hall") as stays:
        frame(stays)
        with api.socket("hall") as leaves:
            frame(leaves)
        seq = api.do(NEWS)
        assert frame(stays)["seq"] == seq


def test_a_heartbeat_is_answered_with_the_servers_time(api, game_folder):
    with api.socket("hall") as socket:
        frame(socket)
        socket.send(b"\xff")
        assert frame(socket) == {"now": game_folder.console.now().timestamp()}


def test_a_socket_that_sends_a_long_message_is_closed(untouched):
    with untouched.socket("hall") as socket:
        frame(socket)
        socket.send("x" * 2_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            frame(socket)


def test_a_page_is_sent_all_its_fragments_and_then_only_those_that_change(api):
    with api.socket("hall", "?page=hall") as socket:
        everything = frame(socket)["fragments"]
        api.do(NEWS)
        changed = frame(socket)["fragments"]
    assert changed.keys() < everything.keys()
    assert NEWS["text"] in "".join(changed.values())


def test_a_socket_for_another_stations_page_is_turned_away(untouched):
    with pytest.raises(InvalidStatus, match="403"), untouched.socket("hall", "?page=game"):
        pass


def test_a_stalled_tablet_holds_up_nobody_and_wakes_to_the_newest_state(api, live):
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2_048)
    narrow.connect((HOST, live.port))
    commands = 100  # Their frames come to several megabytes, more than the buffers hold.
    with api.socket(sock=narrow, max_queue=1) as stalled, api.socket("hall") as hall:
        frame(hall)
        for _ in range(commands):
            seq = api.do(NEWS | {"text": "🏰" * 2_000})
            assert frame(hall)["seq"] == seq

        missed = commands
        while frame(stalled)["seq"] < seq:
            missed -= 1
    assert missed > 0


def test_an_outbox_keeps_only_the_newest_of_each_fragment():
    outbox = Outbox()
    outbox.put(Frame(seq=1, fragments={"clock": "old", "map": "kept"}))
    outbox.put(Frame(seq=2, fragments={"clock": "new"}))
    outbox.put(Frame(seq=3))

    sent = json.loads(ThreadPoolExecutor().submit(asyncio.run, outbox.take()).result())

    assert sent == {"seq": 3, "fragments": {"clock": "new", "map": "kept"}}
