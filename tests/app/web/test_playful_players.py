"""Guessed keys, floods and too many sockets slow only whoever is playing at it."""

import re
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from app.live import hub, throttle
from app.live.outbox import Outbox
from app.live.throttle import Throttle
from app.web.routes import ROUTERS, openapi
from tests.app.client import GIFT, NEWS, frame, sent_so_far
from tests.app.features.copies.games import until

WRONG = "0" * 32
OPEN_TO_ALL = {"/healthz", "/leave", "/handover"}


class StoppedTime:
    """Notes each wait instead of waiting, so that all requests seem to come at once."""

    def __init__(self):
        self.now, self.waits = 1_000.0, []

    async def sleep(self, seconds):
        self.waits.append(seconds)


@pytest.fixture
def time(live):
    stopped = StoppedTime()
    live.game.throttle = Throttle(lambda: stopped.now, stopped.sleep)
    return stopped


def guess(api, times=1):
    for _ in range(times):
        assert api.get(f"/join/{WRONG}").status_code == 401


def test_a_few_slips_are_free_and_then_each_guess_waits_longer_until_forgiven(api, time):
    guess(api, throttle.FREE_GUESSES)
    assert time.waits == []
    guess(api, 25)
    assert time.waits == sorted(time.waits)
    assert 0 < time.waits[0] < time.waits[-1] == throttle.LONGEST_DELAY_S
    time.now += throttle.FORGIVEN_AFTER_S
    guess(api)
    assert len(time.waits) == 25


def test_a_wrong_key_is_slowed_on_every_route_and_on_the_socket(api, time):
    guess(api, throttle.FREE_GUESSES)
    routes = [
        route
        for router in [*ROUTERS, openapi.router]
        for route in router.routes
        if route.path != "/ws"
    ]
    for route in (route for route in routes if route.path not in OPEN_TO_ALL):
        path = re.sub(r"{.*?}", "game", route.path) + "?code=AAA-AAA-AAA"
        for header in {"Authorization": f"Bearer {WRONG}"}, {"Cookie": f"urr-key={WRONG}"}:
            time.waits.clear()
            api.request(min(route.methods), path, headers=header)
            assert len(time.waits) == 1, route.path
    with pytest.raises(InvalidStatus, match="401"), api.socket(headers=header):
        pass
    assert len(time.waits) == 2


def test_a_guesser_cannot_pass_for_many_by_naming_other_addresses(api, time):
    for number in range(throttle.FREE_GUESSES + 1):
        api.get(f"/join/{WRONG}", headers={"X-Forwarded-For": f"192.0.2.{number}"})
    assert len(time.waits) == 1


def test_a_right_key_from_a_guessers_address_never_waits(api, time, game_folder):
    guess(api, 30)
    time.waits.clear()
    api.do(GIFT, by="umpire")
    assert api.get(f"/join/{game_folder.console.keys['table-1'].code}").status_code == 303
    with api.socket("table-1", "?page=table") as socket:
        assert "fragments" in frame(socket)
    assert time.waits == []


def test_a_teams_flood_waits_and_is_then_refused_while_a_table_is_served(api, time):
    search = "/api/journal?q=gold"
    answers = [api.read(search, "team-elves") for _ in range(20)]
    statuses = [answer.status_code for answer in answers]
    assert statuses == [200] * 15 + [429] * 5
    assert answers[-1].json()["error"].endswith("Wait a few seconds.")
    assert max(time.waits) == pytest.approx(throttle.LONGEST_WAIT_S)

    time.waits.clear()
    api.do({"type": "call_game_umpire"}, by="table-1")
    api.state("team-urr")
    assert time.waits == []
    time.now += 20
    assert api.read(search, "team-elves").status_code == 200


def test_the_game_umpire_is_never_throttled(api, time):
    for _ in range(60):
        api.journal(query="?q=gold")
    assert time.waits == []


def test_a_flood_of_heartbeats_is_slowed_and_cut_off_without_a_traceback(api, time, server_errors):
    with api.socket("team-elves") as socket, pytest.raises(ConnectionClosed):
        list(map(sent_so_far, [socket] * 200))
    assert time.waits
    api.do(NEWS)
    assert server_errors == []


def test_a_socket_is_let_go_when_its_flooder_has_left(api, live, monkeypatch, server_errors):
    monkeypatch.setattr(hub, "MAX_SOCKETS", 1)
    with api.socket("team-elves", close_timeout=0) as socket:
        for _ in range(5_000):
            socket.send("")

    def gets_in():
        with suppress(InvalidStatus), api.socket("team-elves") as again:
            return frame(again)

    assert "state" in until(gets_in)
    assert server_errors == []


def test_at_the_limit_the_greediest_station_loses_a_socket_and_a_table_gets_in(
    api, monkeypatch, server_errors
):
    monkeypatch.setattr(hub, "MAX_SOCKETS", 5)
    with ExitStack() as stack:
        modest = stack.enter_context(api.socket("team-urr"))
        greedy = [stack.enter_context(api.socket("team-elves")) for _ in range(4)]
        with pytest.raises(InvalidStatus, match="503"), api.socket("team-elves"):
            pass
        tables = [stack.enter_context(api.socket(f"table-{number}")) for number in (1, 2)]
        for socket in greedy[2:]:
            with pytest.raises(ConnectionClosed):
                sent_so_far(socket)
        for socket in modest, *greedy[:2], *tables:
            assert len(sent_so_far(socket)) <= 1
    assert server_errors == []


def test_many_pages_of_one_team_are_drawn_after_the_tables(api, live):
    served, stations = [], live.game.console.stations

    class Noting(Outbox):
        def __init__(self, station):
            super().__init__()
            self.station = station

        def put(self, frame):
            served.append(self.station)

    def subscribe(stack):
        pages = [("team-elves", {"page": "team", "n": str(n)}) for n in range(10)]
        for station, focus in [*pages, ("table-1", {"page": "table"}), *pages]:
            outbox = Noting(station)
            stack.enter_context(live.game.hub.subscription(stations[station], focus, outbox))
        served.clear()

    stack = ExitStack()
    live.call(lambda: subscribe(stack))
    api.do(NEWS)
    api.state()
    live.call(stack.close)
    assert served[0] == "table-1"
