"""Two games that differ only in their secrets, as every byte on the wire shows them."""

from collections import defaultdict
from contextlib import ExitStack

import pytest

from app import folder
from app.games import PAGES
from tests.app.client import ATTACK, NEWS, client_of, frame, sent_so_far, storm
from tests.live import running
from tests.play import FakeClock, LoadedDice
from tests.umpire.twins import SECRETS, TREATY, TREATY_PARTIES, probes

IN_THE_DARK = "hall", "table-1", "table-2", "team-urr", "team-longbeards"
QUERIES = "q=mice", "team=redbeards", "table=1", "turn=1", "q=agreement"


def under_a_token(*units):
    return [*storm(ATTACK | {"units": units}), NEWS]


def in_a_week(version, target):
    """One of the Prince's targets calls out the Longbeards' standing guard."""
    secrets = (command for secret in SECRETS.values() for command in getattr(secret, version))
    return [*secrets, {"type": "lodge_raid", "team": "dark-empire", "target": target}, NEWS]


TWINS = {
    "a token": (
        under_a_token("dark-empire-infantry-1"),
        under_a_token("dark-empire-archers-1", "dark-empire-cavalry-2"),
        ("umpire", "team-dark-empire"),
    ),
    "raids, rituals, rulings and books": (
        in_a_week("one", "treasury/longbeards"),
        in_a_week("other", "treasury/urr"),
        ("team-dark-empire", "team-redbeards", "team-gnomes"),
    ),
    "a treaty": (TREATY.one, TREATY.other, TREATY_PARTIES),
}


def all_that_is_sent(path, commands, in_the_know):
    """By station, and then by where it was read."""
    sent = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        game = stack.enter_context(folder.opened(path, now=FakeClock(), die=LoadedDice()))
        api = stack.enter_context(client_of(stack.enter_context(running(game)), game))
        routes, sockets = [], {}
        for station in (*IN_THE_DARK, *in_the_know):
            pages = [f"?page={page}" for page in PAGES["urr"][game.console.stations[station].role]]
            routes += [(station, "/api/state"), (station, "/api/journal")]
            routes += [(station, f"/api/journal?{query}") for query in QUERIES]
            routes += [(station, f"/at/{station}?page=log&q=mice")] * ("?page=log" in pages)
            routes += [(station, f"/at/{station}{page}") for page in pages]
            for query in "", pages[0]:
                socket = sockets[station, query] = stack.enter_context(api.socket(station, query))
                frame(socket)

        for command in commands:
            api.do(command)
            api.get("/healthz")
            for (station, query), socket in sockets.items():
                sent[station][f"/ws{query}"].append(sent_so_far(socket))
        for station in IN_THE_DARK:
            for probe in probes(game.console.stations[station].team or "urr"):
                answer = api.command(probe, station)
                sent[station]["/api/commands"].append((answer.status_code, answer.content))
        for station, route in routes:
            sent[station][route].append(api.read(route, station).raise_for_status().content)
        for station, query in sockets:
            with api.socket(station, query) as socket:
                sent[station][f"/ws{query}"].append(socket.recv())
    return sent


@pytest.mark.parametrize("secret", TWINS)
def test_only_those_who_may_know_can_tell_the_games_apart(tmp_path, secret):
    these, those, in_the_know = TWINS[secret]
    one = all_that_is_sent(tmp_path / "one", these, in_the_know)
    other = all_that_is_sent(tmp_path / "other", those, in_the_know)

    for station in IN_THE_DARK:
        for route, sent in one[station].items():
            assert sent == other[station][route], f"{station} can tell from {route}"
    for station in in_the_know:
        for route in "/ws", "/api/state", "/api/journal":
            assert one[station][route] != other[station][route]
