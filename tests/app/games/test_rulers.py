"""A campaign of Rulers from outside: over HTTP, at the command line, and through its files."""

import json
from collections import defaultdict
from contextlib import ExitStack, contextmanager

import pytest

from app.console import folder, packs
from app.games import GAMES
from app.live.served_game import ServedGame
from tests.app.client import client_of, frame, sent_so_far
from tests.app.conftest import PackCopy
from tests.live import running
from tests.play import FakeClock, LoadedDice
from tests.umpire.rulers.scenes import Campaign, small_world
from tests.umpire.rulers.twins import ON, OPENING, SECRETS, probes
from umpire.rulers.game import RULES

OUTSIDERS = "hall", "team-brackwater", "team-corrin"
HAIL = {"type": "send_messenger", "to": "corrin", "text": "Hail"}


@pytest.fixture
def own_pack(tmp_path):
    return PackCopy("rulers", tmp_path / "own pack")


@pytest.fixture
def small(monkeypatch):
    world = RULES, small_world()
    monkeypatch.setattr(packs, "read", lambda event: world)


@contextmanager
def campaign(path, event="rulers"):
    with folder.opened(path, str(event), FakeClock(), LoadedDice()) as game:
        yield game, Campaign(game.console)


@contextmanager
def served(path, event="rulers"):
    with campaign(path, event) as (game, _), running(game) as live, client_of(live, game) as api:
        yield api


def all_that_is_sent(path, commands):
    """By station, and then by where it was read."""
    sent = defaultdict(lambda: defaultdict(list))
    with served(path) as api, ExitStack() as stack:
        api.do(*OPENING)
        sockets = {}
        routes = [(station, "/api/state") for station in (*OUTSIDERS, "team-ashmoor")]
        for station in OUTSIDERS:
            pages = [f"?page={page}" for page in GAMES["rulers"].PAGES[station.partition("-")[0]]]
            routes += [(station, f"/api/journal{query}") for query in ("", "?q=swordfish")]
            routes += [(station, f"/at/{station}{page}") for page in pages]
            for query in "", pages[0]:
                sockets[station, query] = stack.enter_context(api.socket(station, query))
                frame(sockets[station, query])
        for command in commands:
            api.do(command)
            api.get("/healthz")
            for (station, query), socket in sockets.items():
                sent[station][f"/ws{query}"].append(sent_so_far(socket))
        for probe in *probes("4"), *probes("11"):
            answer = api.command(probe, "team-corrin")
            sent["team-corrin"]["/api/commands"].append((answer.status_code, answer.content))
        for station, route in routes:
            sent[station][route].append(api.read(route, station).raise_for_status().content)
    return sent


def test_outsiders_and_receivers_get_the_same_bytes_whatever_is_ordered_or_on_its_way(
    small, tmp_path
):
    reply, *others = (
        SECRETS[name]
        for name in ("a yes or a no", "orders", "what a Messenger carries", "an Agent")
    )
    funds = {"type": "transfer", "from": "bank", "to": "ashmoor", "resource": "wealth", "amount": 1}

    def play(version):
        secrets = (command for each in (reply, *others) for command in getattr(each, version))
        return all_that_is_sent(tmp_path / version, [*reply.scene, funds, *secrets, ON, ON, ON])

    one, other = play("one"), play("other")
    for station in OUTSIDERS:
        for route, sent in one[station].items():
            assert sent == other[station][route], f"{station} can tell from {route}"
    assert one["team-ashmoor"] != other["team-ashmoor"]


def test_each_mistake_has_its_status_and_403_comes_before_409(small, tmp_path):
    unaffordable = {"type": "raise_army", "region": "corrin", "might": 12}
    with served(tmp_path) as api:
        api.do(ON, ON)
        before = api.state()
        for status, station, command in (
            (401, None, HAIL),
            (403, "hall", HAIL),
            (403, "team-ashmoor", {"type": "next_phase"}),
            (403, "team-ashmoor", unaffordable | {"realm": "corrin"}),
            (403, "team-ashmoor", unaffordable | {"realm": "corrin", "revision": "9-end"}),
            (403, "team-corrin", unaffordable | {"override": "Please"}),
            (409, "team-corrin", unaffordable),
            (409, "team-ashmoor", HAIL | {"revision": "9-end"}),
            (409, "game", {"type": "next_phase"}),
            (413, "team-ashmoor", HAIL | {"text": "x" * 3_000_000}),
            (422, "team-ashmoor", HAIL | {"text": ""}),
            (422, "game", {"type": "start_clock"}),
        ):
            answer = api.command(command, station)
            assert (answer.status_code, bool(answer.json()["error"])) == (status, True), command
        assert api.state() == before


def test_every_stations_view_has_the_regions(small, tmp_path):
    with served(tmp_path) as api:
        for station in "game", "hall", "team-corrin":
            regions = {region["id"]: region for region in api.state(station)["regions"]}
            assert (regions["corrin"]["owner"], regions["greywood"]["owner"]) == ("corrin", None)
            assert regions["corrin"]["neighbours"] == ["brackwater", "dunmere"]
            assert len(regions["corrin"]["locations"]) == 4


def test_a_restart_in_any_phase_resumes_the_campaign(small, tmp_path):
    with campaign(tmp_path) as (_, play):
        play.go_to("action").besiege("ashmoor", 3, "brackwater-south")
        play.offer_exchange(by="team-corrin", to="dunmere", gives={"food": 1})
        play.go_to("end")
    for phase in "start", "action", "warfare", "end":
        before = play.state
        with campaign(tmp_path) as (_, play):
            assert play.state == before
            if play.waiting():
                play.confirm_result(winner="attack")
            if play.go_to(phase).waiting():
                play.roll_conflict()
    assert play.town("ashmoor-west").name == "Brackwater Keep"


def test_links_backup_and_verify_work_on_a_campaign(urr, tmp_path):
    data, copy = tmp_path / "game", tmp_path / "copy"
    with campaign(data) as (_, play):
        play.go_to("action", turn=2)
        links = json.loads(urr("links", "--data", data, "--json")[1])
        assert urr("backup", "--data", data, "--out", copy)[0] == 0
    players = [key for key, realm in play.state.realms.items() if realm.played_by == "player"]
    assert list(links) == ["game", "hall", *(f"team-{key}" for key in players)]
    assert urr("verify", "--data", data)[0] == urr("verify", "--data", copy)[0] == 0
    with folder.opened(copy) as resumed:
        assert resumed.console.state == play.state


def test_a_cast_list_is_refused_in_words(urr, tmp_path):
    (tmp_path / "cast.csv").write_text("Player,Team\nZoë,Ashmoor\n", encoding="utf-8")
    with campaign(tmp_path / "game"):
        pass
    message, printed = urr("cast", tmp_path / "cast.csv", "--data", tmp_path / "game")
    assert "has no cast" in message
    assert printed == ""


def test_the_odds_of_swaying_need_no_campaign(urr):
    """One die against one: a success, 1 in 3, and none against it, 2 in 3."""
    assert json.loads(urr("odds", "sway", 1, 1, "--json")[1]) == {"persuaded": 2 / 9}


def test_before_play_an_edited_pack_replaces_the_stored_one_and_the_keys_stay(own_pack, tmp_path):
    with campaign(tmp_path / "game", own_pack) as (game, play):
        realm = next(iter(play.state.realms))
        key, ruler = game.console.keys[f"team-{realm}"].key, play.state.realms[realm].ruler
    own_pack.edit("realms.toml", ruler, "Zoë the Bold")
    with campaign(tmp_path / "game", own_pack) as (game, play):
        assert play.state.realms[realm].ruler == "Zoë the Bold"
        assert game.console.keys[f"team-{realm}"].key == key


def test_during_play_it_is_offered_as_an_amendment_of_all_but_the_world(own_pack, tmp_path):
    def amend():
        with served(tmp_path / "game", own_pack) as api:
            before = api.state()["prices"]["speeds"]["army"]
            is_offered = "Play by the edited pack" in api.read("/at/game").text
            answer = api.post("/api/amendment", headers=api.bearer("game"))
            assert is_offered == answer.is_success
            return before, answer.status_code, api.state()["prices"]["speeds"]["army"]

    with campaign(tmp_path / "game", own_pack) as (_, play):
        play.go_to("start")
    own_pack.edit("speeds.toml", "army = 1", "army = 2")
    assert amend() == (1, 200, 2)
    own_pack.edit("speeds.toml", "army = 2", "army = 3")
    own_pack.edit("realms.toml", 'ruler = "', 'ruler = "Old ')
    assert amend() == (2, 200, 3)
    own_pack.edit("speeds.toml", "army = 3", "army = 4")
    own_pack.edit("realms.toml", "armies = [2]", "armies = [3]")
    assert amend() == (3, 409, 3)


FAULTS = (
    ("event.toml", "name =", "nmae =", "Did you mean “name”?"),
    ("calendar.toml", 'turn_is = "season"', 'turn_is = "seasons"', "Did you mean “season”?"),
    ("economy.toml", "{ agriculture = 2", "{ agricultur = 2", "Did you mean “agriculture”?"),
    ("settlements.toml", "stages = 1", "stages = 0", "minor.stages” cannot be less than 1"),
    ("buildings.toml", 'gives = "might"', "", "needs both what it takes and what it gives"),
    ("costs.toml", "issue_orders = { materials = 1 }", "", "issue_orders” is missing"),
    ("actions.toml", "food = 2", "food = 200", "Food cannot be more than 99"),
    ("speeds.toml", "messenger = 2", 'messenger = "two"', "must be a whole number"),
    ("warfare.toml", "margin = 3", "margin = 2", "more than the margin of “crippled”"),
    ("swaying.toml", "success_from = 5", "success_from = 7", "cannot be more than 6"),
    ("realms.toml", 'colour = "#', 'colour = "', "is not a colour"),
    ("map.toml", 'owner = "', 'owner = "x', "which is not in the pack. Did you mean"),
)


def test_check_passes_the_shipped_pack_and_names_a_fault_in_each_file_at_once(urr, own_pack):
    assert urr("check", "rulers")[0] == 0
    assert {name for name, *_ in FAULTS} == {file.name for file in own_pack.path.glob("*.toml")}
    for name, old, new, _ in FAULTS:
        own_pack.edit(name, old, new)
    message = urr("check", own_pack)[0]
    assert f"{len(FAULTS)} faults" in message
    assert [name for name, *_, words in FAULTS if name not in message or words not in message] == []


def test_the_evening_is_not_ready_until_every_ruler_has_joined(tmp_path, small):
    with campaign(tmp_path) as (game, _):
        checks = {
            check.topic: check
            for check in ServedGame(game, lambda: ["http://laptop"]).status.checks
        }
    assert "Still to join: Gamemaster, Ashmoor, Brackwater, Corrin" in checks["Stations"].text
