"""Two games that differ only under a face-down token, as every byte on the wire shows them."""

from collections import defaultdict
from contextlib import ExitStack

from app import folder
from app.games import PAGES
from tests.app.client import ATTACK, NEWS, client_of, frame, sent_so_far, storm
from tests.live import running
from tests.play import FakeClock, LoadedDice

IN_THE_DARK = "hall", "table-1", "table-2", "team-urr", "team-elves"
IN_THE_KNOW = "umpire", "team-dark-empire"


def all_that_is_sent(path, units):
    """By station, and then by where it was read."""
    sent = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        game = stack.enter_context(folder.opened(path, now=FakeClock(), die=LoadedDice()))
        api = stack.enter_context(client_of(stack.enter_context(running(game)), game))
        routes, sockets = [], {}
        for station in (*IN_THE_DARK, *IN_THE_KNOW):
            pages = [f"?page={page}" for page in PAGES["urr"][game.console.stations[station].role]]
            routes += [(station, "/api/state"), (station, "/api/journal")]
            routes += [(station, f"/at/{station}{page}") for page in pages]
            for query in "", pages[0]:
                socket = sockets[station, query] = stack.enter_context(api.socket(station, query))
                frame(socket)

        for command in (*storm(ATTACK | {"units": units}), NEWS):
            api.do(command)
            api.get("/healthz")
            for (station, query), socket in sockets.items():
                sent[station][f"/ws{query}"].append(sent_so_far(socket))
        for station, route in routes:
            sent[station][route].append(api.read(route, station).raise_for_status().content)
        for station, query in sockets:
            with api.socket(station, query) as socket:
                sent[station][f"/ws{query}"].append(socket.recv())
    return sent


def test_only_those_who_may_know_can_tell_the_games_apart(tmp_path):
    one = all_that_is_sent(tmp_path / "one", ["dark-empire-infantry-1"])
    other = all_that_is_sent(tmp_path / "other", ["dark-empire-archers-1", "dark-empire-cavalry-2"])

    for station in IN_THE_DARK:
        for route, sent in one[station].items():
            assert sent == other[station][route], f"{station} can tell from {route}"
    for station in IN_THE_KNOW:
        for route in "/ws", "/api/state", "/api/journal":
            assert one[station][route] != other[station][route]
