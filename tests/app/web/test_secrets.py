"""Two games that differ only in their secrets, as every byte on the wire shows them."""

from collections import defaultdict
from contextlib import ExitStack
from itertools import product

import pytest

from app.console import folder, packs
from app.games import GAMES
from tests.app.client import ATTACK, GIFT, NEWS, START, client_of, frame, sent_so_far, storm
from tests.live import running
from tests.pictures import illustrated, line_drawing
from tests.play import FakeClock, LoadedDice, Play
from tests.umpire.rulers import twins as rulers
from tests.umpire.rulers.scenes import small_world
from tests.umpire.scenes import amend
from tests.umpire.urr.twins import (
    CAST,
    EMBEZZLER,
    SECRETS,
    TREATY,
    TREATY_PARTIES,
    probes,
    stations_of,
)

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
            pages = [
                f"?page={page}" for page in GAMES["urr"].PAGES[game.console.stations[station].role]
            ]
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


HIDDEN = {
    "urr": (
        [START, NEWS],
        [
            {"type": "lodge_raid", "team": "dark-empire", "target": "army/urr"},
            {"type": "book_storm"},
            GIFT | {"to": "elves"},
            {"type": "undo", "target": 4},
        ],
        ("hall", "table-1", "team-urr"),
    ),
    "rulers": (
        rulers.OPENING,
        [
            *rulers.SECRETS["orders"].one,
            *rulers.SECRETS["what a Messenger carries"].one,
            {"type": "undo", "target": 5},
        ],
        ("hall", "team-corrin"),
    ),
}
"""By game: a scene that ends in public, entries that are hidden, and from whom."""


@pytest.mark.parametrize("name", HIDDEN)
def test_nothing_tells_a_station_that_a_hidden_entry_was_made(tmp_path, monkeypatch, name):
    scene, hidden, outsiders = HIDDEN[name]
    if name == "rulers":
        world = GAMES[name].rules(), small_world()
        monkeypatch.setattr(packs, "read", lambda event: world)
    with ExitStack() as stack:
        game = stack.enter_context(folder.opened(tmp_path, name, FakeClock(), LoadedDice()))
        api = stack.enter_context(client_of(stack.enter_context(running(game)), game))
        api.do(*scene)
        places = [
            (station, query)
            for station in outsiders
            for query in ("", *(f"?page={p}" for p in GAMES[name].PAGES[station.partition("-")[0]]))
        ]
        sockets = [stack.enter_context(api.socket(*place)) for place in places]
        seen = [frame(socket)["seq"] for socket in sockets]
        assert seen == [api.journal(station)[-1]["seq"] for station, _ in places]

        def all_that_can_be_asked():
            routes = [(s, f"/at/{s}{query}") for s, query in places]
            routes += product(outsiders, ("/api/state", "/api/journal", "/healthz"))
            for station, route in routes:
                answer = api.read(route, station).raise_for_status()
                yield answer.content, {**answer.headers, "date": None}
            for place in places:
                with api.socket(*place) as socket:
                    yield socket.recv()

        game.console.now.step(minutes=6)  # A frame with the new time would give it away too.
        before = list(all_that_can_be_asked())
        last = api.do(*hidden)
        assert [sent_so_far(socket) for socket in sockets] == [[]] * len(sockets)
        assert list(all_that_can_be_asked()) == before
        assert api.state()["seq"] == last

    with folder.opened(tmp_path, name, game.console.now) as again:
        stations = again.console.stations
        assert [again.console.log(stations[station]).seq for station, _ in places] == seen


def test_a_stations_own_entry_brings_its_frame_though_it_leaves_nothing_to_read(api):
    wound = {"type": "record_fate", "character": "fabian", "fate": "injured"}
    target = api.do(wound, by="table-1")
    with api.socket("table-1") as socket:
        assert frame(socket)["seq"] == target
        undone = api.do({"type": "undo", "target": target}, by="table-1")
        assert frame(socket) == {"seq": undone}


def test_only_its_team_can_tell_what_picture_a_briefing_has(tmp_path, pack):
    def sent(name, content):
        with folder.opened(tmp_path / name, now=FakeClock(), die=LoadedDice()) as game:
            Play(game.console).load_pack(pack=illustrated(pack, content))
            with running(game) as live, client_of(live, game) as api:
                return {
                    station: [
                        api.read(route, station).content
                        for route in ("/api/state", "/api/journal", f"/at/{station}")
                    ]
                    for station in (*IN_THE_DARK, "team-elves")
                }

    one, other = sent("one", line_drawing("red")), sent("other", line_drawing("blue"))
    assert [station for station in one if one[station] != other[station]] == ["team-elves"]


def all_that_a_player_is_sent(path, name, prepare, before, after):
    """From the first of `after` on, on sockets that have been open all along and on asking."""
    with ExitStack() as stack:
        game = stack.enter_context(folder.opened(path, now=FakeClock(), die=LoadedDice()))
        play = Play(game.console)
        play.load_cast(players=CAST)
        prepare(play)
        station = stations_of(play)[name]
        api = stack.enter_context(client_of(stack.enter_context(running(game)), game))
        pages = [f"?page={page}&whole=1" for page in GAMES["urr"].PAGES["player"]]
        sockets = [stack.enter_context(api.socket(station, query)) for query in ("", *pages)]
        sent = []
        for commands in before, after:
            sent.clear()
            for command in commands:
                api.do(command)
                api.get("/healthz")
                sent += map(sent_so_far, sockets)
        routes = ["/api/state", "/api/journal", *(f"/at/{station}{page}" for page in pages)]
        routes += [f"/api/journal?{query}" for query in (*QUERIES, "team=urr", "q=gold")]
        return sent + [api.read(route, station).raise_for_status().content for route in routes]


@pytest.mark.parametrize(("name", "can_tell"), [("Ned", False), ("Wim", False), ("Bea", True)])
def test_only_their_player_can_tell_a_roles_aims_spells_and_purse(tmp_path, pack, name, can_tell):
    own = next(key for key, spell in pack.spells.items() if spell.casters == (EMBEZZLER,))

    def sent(number):
        secrets = {f"roles__{EMBEZZLER}__aims": f"Steal {number}.", f"spells__{own}__cost": number}
        paid = GIFT | {"to": f"purse/{EMBEZZLER}", "amount": number}
        return all_that_a_player_is_sent(
            tmp_path / str(number), name, lambda play: amend(play, **secrets), [START], [paid, NEWS]
        )

    assert (sent(5) != sent(6)) == can_tell


def test_a_recast_player_is_sent_nothing_of_the_old_team_and_no_sign_of_its_entries(tmp_path):
    death = {"type": "record_fate", "character": "fabian", "fate": "dead"}
    recast = {"type": "recast_as_new", "character": "fabian", "name": "Spy", "team": "elves"}

    def sent(amount, payee):
        before, after = [GIFT | {"amount": amount}, death], [recast, GIFT | {"to": payee}]
        return all_that_a_player_is_sent(tmp_path / payee, "Fay", lambda play: None, before, after)

    assert sent(5, "urr") == sent(6, "gnomes")
