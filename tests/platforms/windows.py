"""The console on a Python for Windows, under Wine: `./scripts/test --windows`."""

import json
import signal
import socket
import struct
import zipfile
from io import BytesIO

import pytest

from app.console import folder
from tests.app.client import ATTACK, NEWS, frame, storm
from tests.app.features.copies.games import until
from tests.live import HOST
from tests.platforms.wine import SERVE, URR, USER, new_laptop

HOME = rf"C:\users\{USER}"
RESETS = 20


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """After its first start, which is `first_start`."""
    with new_laptop(tmp_path_factory.mktemp("windows")) as laptop:
        with laptop.serving() as api:
            link = next(word for word in api.said.split() if "/join/" in word)
            assert api.get(link, follow_redirects=True).raise_for_status().url.path == "/at/game"
        laptop.first_start = api.said
        yield laptop


def reset_a_connection(port):
    with socket.create_connection((HOST, port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def fight_a_storm(api):
    """At table 1, whose screen and the hall's must hear of it."""
    with api.socket("table-1") as table, api.socket("hall") as hall:
        frame(table), frame(hall)
        api.do(*storm())
        for command in (
            {"type": "open_stacks"},
            {"type": "declare_retreat", "side": "defence", "retreats": False},
            {"type": "declare_retreat", "side": "attack", "retreats": False},
            {"type": "resolve_ranged", "hits": {"attack": 0, "defence": 0}},
            {"type": "resolve_melee", "hits": {"attack": 4, "defence": 0}, "sure": True},
        ):
            api.do(command | {"table": 1}, by="table-1")
        api.do(NEWS)
        assert frame(table)
        while NEWS["text"] not in str(frame(hall)):
            pass
    holders = {area["id"]: area["holder"] for area in api.state("hall")["areas"]}
    assert holders[ATTACK["area"]] == ATTACK["team"]


def test_the_first_start_serves_a_game_in_the_home_folder_and_stops_at_ctrl_c(laptop):
    assert "Setting up" in laptop.first_start
    assert rf"This is a NEW game, kept in {HOME}\urr-console\game." in laptop.first_start
    assert "The console has stopped." in laptop.first_start


def test_the_demo_begins_a_lesson_and_leaves_nothing_behind(laptop):
    with laptop.serving("--demo") as api:
        assert "You are a map umpire" in api.post("/lesson", follow_redirects=True).text
        assert list(laptop.home.rglob("urr-practice-*"))
    assert list(laptop.home.rglob("urr-practice-*")) == []
    assert "Traceback" not in api.said


def test_a_storm_is_fought_and_twenty_resets_later_the_console_still_answers(laptop):
    with laptop.playing("storm") as api:
        fight_a_storm(api)
        for _ in range(RESETS):
            reset_a_connection(api.port)
        with api.socket("umpire") as newcomer:
            assert frame(newcomer)
        api.do(NEWS)
    assert "Setting up" not in api.said
    assert "Traceback" not in api.said


def test_after_a_crash_the_game_resumes_and_so_does_each_kind_of_copy(laptop):
    with laptop.playing("crash", "--mirror", "mirror", stop=signal.SIGKILL) as api:
        fight_a_storm(api)
        api.post("/api/backup", headers=api.bearer("game")).raise_for_status()
        laptop.urr("backup", "--data", "crash", "--out", "a stick")
        download = zipfile.ZipFile(BytesIO(api.read("/api/backup.zip").content))
        download.extractall(laptop.clone / "download")
        played = api.journal()
        current = f"Current, but {HOME}"
        until(lambda: current in api.read("/at/game?page=ready").text)

    (unzipped,) = (laptop.clone / "download").rglob(folder.DATABASE)
    for data in "crash", "mirror", "a stick", str(unzipped.parent.relative_to(laptop.clone)):
        assert json.loads(laptop.urr("verify", "--json", "--data", data))["ok"]
        with laptop.playing(data) as resumed:
            assert "is resumed in turn 1" in resumed.said
            assert resumed.journal()[: len(played)] == played
            resumed.do(NEWS)


@pytest.mark.parametrize("game", ["urr", "rulers"])
def test_the_kit_and_the_report_come_from_the_command_line_and_from_the_pages(laptop, game):
    laptop.urr("print", "--event", game, "--data", game, "--out", f"{game}-kit")
    kit = list((laptop.clone / f"{game}-kit").rglob("*.pdf"))
    assert len(kit) > 5
    assert all(file.read_bytes().startswith(b"%PDF") for file in kit)
    with laptop.playing(game) as api:
        assert api.read("/api/kit/join-cards.png").content.startswith(b"\x89PNG")
        api.read("/api/report.html").raise_for_status()
    assert "Traceback" not in api.said


def test_a_game_in_app_data_moves_to_the_home_folder(laptop):
    new = laptop.home / "urr-console/game"
    old = laptop.home / "AppData/Local/urr-console/game"
    keys = laptop.urr("links")
    old.parent.mkdir(parents=True)
    new.rename(old)

    assert laptop.urr("links") == keys
    assert (new.exists(), old.exists()) == (True, False)


@pytest.mark.parametrize("words", ["links --data", "serve --mirror", "backup --out"])
def test_a_network_path_is_refused_in_words(laptop, words):
    done = laptop.run(URR, *words.split(), rf"\\{HOST}\games\urr")
    assert done.returncode == 1
    assert "is a network path" in done.stderr


def test_with_no_python_the_command_says_which_is_needed(laptop):
    done = laptop.run(SERVE, WINEPATH=HOME)
    assert done.returncode == 1
    assert "needs Python 3.11 or later" in done.stderr
