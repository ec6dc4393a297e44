import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from threading import Event

import httpx
import pytest

from tests.app.client import GIFT, START, frame
from tests.app.process import served
from tests.live import HOST, PATIENCE_S

WRITERS = 6


def test_a_killed_server_has_lost_nothing_that_it_acknowledged(tmp_path):
    sent, acknowledged, well_under_way = [], {}, Event()

    def gift(name):
        return GIFT | {"id": name, "amount": 1, "reason": name}

    def keep_giving(api, writer):
        for name in (f"{writer}-{number}" for number in count()):
            sent.append(name)
            try:
                acknowledged[name] = api.do(gift(name))
            except httpx.TransportError:
                return
            if len(acknowledged) >= 60:
                well_under_way.set()

    with served(tmp_path) as (process, api, _), ThreadPoolExecutor(WRITERS) as pool:
        api.do(START)
        writers = [pool.submit(keep_giving, api, writer) for writer in range(WRITERS)]
        well_under_way.wait(PATIENCE_S)
        process.kill()
        for writer in writers:
            writer.result()
    assert len(sent) > len(acknowledged) >= 60

    with served(tmp_path) as (_, restarted, _):
        assert restarted.keys == api.keys
        found = {entry["text"].rpartition(" ")[2]: entry["seq"] for entry in restarted.journal()}
        assert acknowledged.items() <= found.items()

        again = {name: restarted.do(gift(name)) for name in sent}
        assert acknowledged.items() <= again.items()
        assert restarted.state()["balances"]["urr"]["gold"] == 200 + len(sent)
        assert restarted.state()["turn"]["running"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to a single process")
def test_the_console_greets_with_a_qr_code_and_stops_quietly_at_ctrl_c_even_as_it_prints(tmp_path):
    with served(tmp_path) as (process, api, greeting), api.socket("hall") as socket:
        frame(socket)
        with closing(HTTPConnection(HOST, api.port, PATIENCE_S)) as printing:
            # A connection that the server had yet to accept would be reset, and not answered.
            printing.request("GET", "/healthz")
            printing.getresponse().read()
            printing.request("GET", "/api/kit.zip", headers=api.bearer("game"))
            link = next(word for word in greeting.split() if "/join/" in word)
            assert api.get(link).headers["location"] == "/at/game"
            assert "█" in greeting

            process.send_signal(signal.SIGINT)

            assert printing.getresponse().status == 503
        farewell, errors = process.communicate(timeout=PATIENCE_S)
        assert f"The console has stopped. The game is kept in {tmp_path}," in farewell
        assert errors == ""
        assert process.returncode == 0


def test_a_new_game_says_so_and_a_plain_terminal_gets_no_qr_code(tmp_path):
    with served(tmp_path, PYTHONIOENCODING="ascii") as (_, api, greeting):
        assert "This is a NEW game" in greeting
        assert f"{api.base_url}/join/" in greeting
        assert "?" not in greeting  # Each block of the code would be one.
