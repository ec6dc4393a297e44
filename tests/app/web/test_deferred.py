"""The cast's proposal takes a solve, and only whoever asks for it waits for that."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.app.client import frame
from tests.live import PATIENCE_S
from umpire.urr.people import filling


def from_the_socket(api):
    with api.socket() as socket:
        return frame(socket)["state"]


def from_a_stale_tap(api):
    return api.command({"type": "end_turn", "turn": 9}).json()["state"]


@pytest.mark.parametrize("read", [lambda api: api.state(), from_the_socket, from_a_stale_tap])
def test_the_door_checks_in_while_the_proposal_is_being_solved(api, play, monkeypatch, read):
    api.do({"type": "load_cast", "players": [{"player": "Ada"}]}, {"type": "start_clock"})
    has_begun, may_end, solve = Event(), Event(), filling.best_cast

    def slowly(*problem):
        has_begun.set()
        assert may_end.wait(PATIENCE_S)
        return solve(*problem)

    monkeypatch.setattr(filling, "best_cast", slowly)
    with ThreadPoolExecutor() as pool:
        state = pool.submit(read, api)
        assert has_begun.wait(PATIENCE_S)
        api.do({"type": "check_in", "player": next(iter(play.state.players))}, by="door")
        may_end.set()
        (move,) = state.result()["cast"]["proposal"]
    assert move.startswith("Ada takes")
