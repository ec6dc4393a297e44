"""A demo: where it opens, who plays what, and that it stays apart from any real game."""

import asyncio
import os
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pypdfium2
import pytest

from app.cli import demo as hosting
from app.console import packs
from app.features import rehearsal
from app.features.kit import tasks
from app.features.kit.jobs import Choices, Job
from app.features.practice import opening
from app.features.practice.demo_clock import DemoClock
from app.features.practice.throwaway import throwaway
from app.games import GAMES
from app.live import demo_bots as practice_bots
from app.live import lessons as practice_lessons
from app.system import addresses
from app.system.clock_monitor import ClockMonitor
from app.web.server import listen
from printables.art import qr
from tests.app.client import NEWS, START, client_of, sent_so_far
from tests.app.client import storm as storm_at_table_1
from tests.app.process import URR, started
from tests.live import HOST, PATIENCE_S, running
from tests.play import FakeClock, LoadedDice


class Demo:
    def __init__(self, game, clock, live, client):
        self.folder, self.console, self.live, self.client = game, game.console, live, client
        self.clock = clock

    def wait(self, seconds, *screens):
        """With these screens open, and the projector. Gives the stations that entered something."""
        with self.screen("hall", "hall") as projector:
            return self.wait_with_only(seconds, projector, *screens)

    def wait_with_only(self, seconds, *screens):
        seq = self.console.seq
        for step in [0, *[4] * (seconds // 4)]:
            self.clock.step(seconds=step)
            for screen in screens:
                sent_so_far(screen)
            tick = self.live.state.demo.bots.play_on()
            asyncio.run_coroutine_threadsafe(tick, self.live._loop).result(PATIENCE_S)
        entries = self.live.call(lambda: self.console.journal.active_entries(after=seq))
        return {entry.station for entry in entries}

    def screen(self, station, page, game=""):
        return self.client.socket(station, f"?page={page}&device=abc&game={game}")

    def people_play(self):
        with_people = self.live.game.status.practice.with_people
        return {station.id for station, is_taken in with_people.items() if is_taken}

    def begin_lesson(self):
        """Gives its game's id."""
        return self.client.post("/lesson").headers["location"].split("/")[2]


@contextmanager
def served(game):
    clock = game.console.now
    with running(game) as live, client_of(live, game) as client:
        yield Demo(game, clock, live, client)


@pytest.fixture
def demo(pack):
    """Before play has begun."""
    clock = FakeClock()
    clock.step(minutes=1)  # A game is known by when it was made.
    with throwaway(GAMES["urr"].rules(), pack, clock, LoadedDice()) as game, served(game) as demo:
        yield demo


@pytest.fixture(scope="module")
def storm():
    """As `--demo` opens."""
    with opening.opened(*packs.read("urr"), FakeClock()) as game, served(game) as demo:
        yield demo


@pytest.fixture
def fidgets(monkeypatch):
    """Bots that enter something every few seconds, so that it shows which are at work."""

    def fidget(seat):
        while True:
            if seat.station.sees_all:
                seat.tap("announce", text="Still here")
            elif seat.station.table:
                seat.tap("begin_duel", a="fabian", b="messalina")
            yield 4

    bots = replace(GAMES["urr"].bots(), bot_for=lambda s: None if s.role == "hall" else fidget)
    monkeypatch.setattr(GAMES["urr"], "bots", lambda: bots)


def test_a_demo_opens_in_a_storm_at_the_time_of_day_and_the_bots_play_on(storm, caplog):
    console = storm.console
    assert console.state.turn.kind == "tactical"
    assert console.state.clock.running
    assert len(console.state.fights) >= 3
    latest = storm.live.call(lambda: console.journal.entry(console.seq))
    assert timedelta(0) <= console.now() - latest.at < timedelta(seconds=2)
    assert len({id for id in storm.wait(100) if id.startswith("table")}) >= 3
    assert caplog.records == []


def test_every_screen_and_door_says_that_it_is_practice_and_only_a_lesson_has_a_coach(storm):
    for station in "game", "table-1", "team-urr", "hall":
        for page in GAMES["urr"].PAGES[storm.console.stations[station].role]:
            html = storm.client.read(f"/at/{station}?page={page}", station).raise_for_status().text
            assert "practice-mark" in html, page
            assert "coach" not in html, page
    for path in "/", "/join", "/join/WRONG", "/at/game", "/nowhere", "/lesson/gone/umpire":
        html = storm.client.get(path).text
        assert "Practice: The Freedom of Urr" in html, path
        assert "Table 1" in html, path


def test_what_is_printed_or_downloaded_says_that_it_is_practice(storm):
    job = storm.live.call(lambda: Job.of(storm.folder, [storm.live.url], Choices()))
    with pypdfium2.PdfDocument(tasks.pdf(job, "briefings/urr")) as pdf:
        assert "Practice: " in pdf[0].get_textpage().get_text_range()
    assert (
        'filename="practice-' in storm.client.read("/api/cast.csv").headers["content-disposition"]
    )


def test_a_game_that_is_never_worth_joining_opens_at_its_start_and_has_no_lesson(monkeypatch):
    bots = replace(GAMES["urr"].bots(), is_finished=lambda state: True)
    monkeypatch.setattr(GAMES["urr"], "bots", lambda: bots)
    monkeypatch.setattr(GAMES["urr"], "lesson", lambda: None)
    with opening.opened(*packs.read("urr"), FakeClock()) as game, served(game) as demo:
        assert "coach" not in demo.client.get("/").text
        assert "has no lesson" in demo.client.post("/lesson").text
        assert "game" in demo.wait(4)
        assert game.console.state.clock.running


def test_a_bot_steps_aside_for_whoever_opens_its_screen_until_they_leave(fidgets, demo):
    with demo.screen("table-2", "table") as screen:
        at_work = demo.wait(20, screen)
        assert demo.people_play() == {"table-2"}
    assert "table-1" in at_work
    assert "table-2" not in at_work
    assert "table-2" in demo.wait(20)


def test_a_watcher_holds_nothing_up_for_long_and_a_tap_takes_the_station_back(fidgets, demo):
    with demo.screen("game", "game") as screen:
        assert "game" not in demo.wait(practice_bots.IDLE_S - 4, screen)
        assert "game" in demo.wait(12, screen)
        demo.client.do(NEWS)
        assert "game" not in demo.wait(12, screen)


def test_a_station_is_handed_back_and_taken_again_and_the_projector_takes_none(fidgets, demo):
    with demo.screen("umpire", "umpire") as screen, demo.screen("game", "hall") as projector:
        demo.wait(0, screen, projector)
        assert demo.people_play() == {"umpire"}
        for takes in False, True:
            demo.client.post(
                "/api/practice", json={"take": takes}, headers=demo.client.bearer("umpire")
            )
            assert ("umpire" in demo.wait(8, screen, projector)) is not takes


def test_an_umpire_who_taps_at_a_table_takes_that_too(fidgets, demo):
    demo.client.do(*storm_at_table_1()[:-1])
    demo.client.do(storm_at_table_1()[-1], by="umpire")
    assert demo.people_play() >= {"umpire", "table-1"}


def test_a_bot_with_a_fault_holds_up_no_other(fidgets, monkeypatch, demo):
    def submit(station, request, submit=demo.console.submit):
        if station.id == "game":
            raise ZeroDivisionError
        return submit(station, request)

    monkeypatch.setattr(demo.console, "submit", submit)
    assert {"umpire", "table-4"} <= demo.wait(8)


def test_the_game_and_its_clock_wait_while_people_are_only_at_the_door_or_a_lesson(fidgets, demo):
    demo.client.do(START)
    demo.wait_with_only(0)
    turn = demo.client.state()["turn"]
    id = demo.begin_lesson()
    demo.clock.step(minutes=9 * 60)
    with demo.screen("umpire", "table", id) as lesson:
        assert demo.wait_with_only(12, lesson) == set()
    assert demo.live.state.lessons[id].console.now() == demo.clock()
    assert "umpire" in demo.wait(12)
    since = demo.client.state()["turn"]
    assert (since["number"], since["remaining_s"]) == (1, turn["remaining_s"] - 12)


def test_a_lull_is_skipped_once_however_many_ask_and_the_end_is_told(monkeypatch):
    seeds = count(100)  # A seed that was used before would repeat its taps' ids.
    monkeypatch.setattr(practice_bots.secrets, "randbits", lambda _: next(seeds))
    monkeypatch.setattr(opening, "fair_die", rehearsal.seeded_die(1))
    with opening.opened(*packs.read("urr"), FakeClock()) as game, served(game) as demo:
        client, console = demo.client, demo.console
        first = console.state.turn.number
        assert "On to the next" not in client.get("/").text
        client.do({"type": "end_turn", "turn": first, "override": "Enough"})
        demo.wait_with_only(0)
        door = client.get("/").text
        assert "No table has a fight" in door
        assert "On to the next storm" in door

        door = client.post("/onward", follow_redirects=True).text
        assert console.state.turn.number > first
        assert door.count("A fight is on") >= 3
        assert demo.people_play() == set()
        seq = console.seq
        client.post("/api/onward", json={}, headers=client.bearer("table-1")).raise_for_status()
        assert console.seq == seq
        assert any(station.startswith("table") for station in demo.wait(40))

        client.do({"type": "declare_winner", "winner": "urr", "reason": "Time"})
        demo.wait_with_only(0)
        for html in client.post("/onward", follow_redirects=True), client.read("/at/game"):
            assert "This game is over" in html.text
            assert "On to the next" not in html.text


def test_a_leap_in_a_demos_time_is_not_taken_for_the_laptops_being_set(play):
    console = play.console
    play.start_clock()
    console.scheduler.clock_monitor, own_time = ClockMonitor(console.now()), DemoClock(console)
    own_time.hold().run_to(600)
    console.keep_time()
    own_time.release()
    console.keep_time()
    assert console.view(console.stations["hall"]).turn.remaining_s == 35 * 60
    assert console.scheduler.clock_monitor


def test_each_learner_has_fights_of_their_own_even_after_the_game(monkeypatch, demo):
    monkeypatch.setattr(practice_lessons, "MAX_LESSONS", 2)
    demo.client.do(START, {"type": "declare_winner", "winner": "urr", "reason": "Time"})
    seq, lessons = demo.console.seq, demo.live.state.lessons
    first, second = demo.begin_lesson(), demo.begin_lesson()
    folders = [lessons[id].folder.path for id in (first, second)]
    demo.clock.step(seconds=1)
    take = {"id": "1", "type": "assign_table", "area": "outer-wall-1", "table": 1}
    demo.client.post(f"/api/commands?game={first}", json=take).raise_for_status()

    assert [len(lessons[id].console.state.fights) for id in (first, second)] == [1, 0]
    assert demo.console.seq == seq
    demo.begin_lesson()
    assert [path.exists() for path in folders] == [True, False]
    assert "cleared away" in demo.client.get(f"/lesson/{second}/umpire").text
    assert demo.client.post(f"/api/commands?game={second}", json=take).status_code == 401


def test_a_real_game_has_no_open_door_no_lesson_and_nothing_of_a_demo(api):
    for path in "/", "/join", "/at/game", "/lesson/1/umpire":
        html = api.get(path).text
        assert not any(key in html for key in api.keys.values())
        assert "Table 1" not in html
    for path in "/lesson", "/api/practice", "/onward", "/api/onward":
        assert api.post(path, json={}, headers=api.bearer("game")).status_code == 404
    assert "practice" not in api.read("/at/game").text.lower()


def test_one_browser_holds_both_games_and_signing_out_of_the_demo_leaves_the_real_one(api, demo):
    def visit(client, method, path, **more):
        return api.request(method, f"http://{HOST}:{client.port}{path}", **more)

    for client in api, demo.client:
        visit(client, "GET", f"/join/{client.keys['game']}")
    real, practised = (visit(client, "GET", "/at/game") for client in (api, demo.client))
    assert real.status_code == practised.status_code == 200

    waiting = {"params": {"game": demo.console.game_id}, "json": {"id": "1", **NEWS}}
    assert visit(api, "POST", "/api/commands", **waiting).status_code == 401
    assert api.get(f"/join/{demo.client.keys['game']}").status_code == 401
    visit(demo.client, "POST", "/leave")
    assert visit(demo.client, "GET", "/at/game").status_code == 401
    assert visit(api, "GET", "/at/game").status_code == 200


def test_a_demo_cannot_be_followed_mirrored_or_downloaded(demo, urr, tmp_path):
    link = f"{demo.live.url}/join/{demo.client.keys['game']}"
    assert "runs a practice game" in urr("follow", link, "--data", tmp_path / "real")[0]
    for option in "--data", "--mirror":
        assert "thrown away" in urr("serve", "--demo", option, tmp_path / "real")[0]
    assert not (tmp_path / "real").exists()
    for path in "/api/follow", "/api/backup.zip":
        assert demo.client.read(path).status_code == 403


def test_a_demo_leaves_the_usual_port_alone_and_takes_the_next_that_is_free(monkeypatch):
    with listen(HOST, 0) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(addresses, "DEFAULT_PORT", port - 1)
        with hosting.listen(HOST, port - 1) as listener:
            assert listener.getsockname()[1] > port


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals to send.")
def test_a_demo_says_what_it_is_and_leaves_nothing_behind(tmp_path):
    """A SIGTERM is turned into a Ctrl+C, so this goes the way of both."""
    homes = dict.fromkeys(["TMPDIR", "HOME", "XDG_DATA_HOME"], str(tmp_path))
    with started(*URR, "serve", "--demo", env=os.environ | homes) as (process, client, greeting):
        assert "PRACTICE" in greeting.splitlines()[1]
        assert client.post("/lesson", follow_redirects=True).status_code == 200
        assert [path.name[:13] for path in tmp_path.iterdir()] == ["urr-practice-"] * 2
        process.terminate()
        assert "Traceback" not in "".join(process.communicate(timeout=PATIENCE_S))
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("address", "can"), [("http://192.168.1.20:8001", True), ("http://127.0.0.1:8001", False)]
)
def test_the_first_page_has_a_qr_code_if_tablets_can_reach_it(pack, address, can):
    with (
        throwaway(GAMES["urr"].rules(), pack, FakeClock(), LoadedDice()) as game,
        running(game, [address]) as live,
        client_of(live, game) as client,
    ):
        page = client.get("/").text
    assert address in page
    assert (qr.drawing(address).path in page, "No tablet can reach" in page) == (can, not can)


def test_a_station_that_is_handed_back_as_soon_as_its_screen_opens_stays_with_its_bot(demo):
    with demo.screen("table-1", "table") as screen:
        sent_so_far(screen)
        demo.live.call(lambda: demo.live.state.demo.bots.hand_back("table-1"))
        demo.wait(0, screen)
        assert "table-1" not in demo.people_play()
