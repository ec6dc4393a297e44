"""The console on a Python for Windows, under Wine: `./scripts/test --windows`."""

import json
import shutil
import signal
import socket
import struct
import zipfile
from io import BytesIO

import pytest

from app.console import folder
from tests.app.client import NEWS, frame
from tests.app.features.copies.games import until
from tests.live import HOST
from tests.platforms.wine import SERVE, START, URR, USER, fight_a_storm, new_laptop
from tests.scripts.checkouts import copy_of_the_checkout

HOME = rf"C:\users\{USER}"
RESETS = 20


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """After its first start, which is `first_start`."""
    with new_laptop(tmp_path_factory.mktemp("windows")) as laptop:
        laptop.install_python()
        copy_of_the_checkout(laptop.folder)
        with laptop.serving() as api:
            link = next(word for word in api.said.split() if "/join/" in word)
            assert api.get(link, follow_redirects=True).raise_for_status().url.path == "/at/game"
        laptop.first_start = api.said
        yield laptop


def reset_a_connection(port):
    with socket.create_connection((HOST, port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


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
        download.extractall(laptop.folder / "download")
        played = api.journal()
        current = f"Current, but {HOME}"
        until(lambda: current in api.read("/at/game?page=ready").text)

    (unzipped,) = (laptop.folder / "download").rglob(folder.DATABASE)
    for data in "crash", "mirror", "a stick", str(unzipped.parent.relative_to(laptop.folder)):
        assert json.loads(laptop.urr("verify", "--json", "--data", data))["ok"]
        with laptop.playing(data) as resumed:
            assert "is resumed in turn 1" in resumed.said
            assert resumed.journal()[: len(played)] == played
            resumed.do(NEWS)


@pytest.mark.parametrize("game", ["urr", "rulers"])
def test_the_kit_and_the_report_come_from_the_command_line_and_from_the_pages(laptop, game):
    laptop.urr("print", "--event", game, "--data", game, "--out", f"{game}-kit")
    kit = list((laptop.folder / f"{game}-kit").rglob("*.pdf"))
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


def test_a_double_click_opens_home_and_quit_closes_the_window(laptop):
    with laptop.at_home(laptop.folder) as browser:
        assert "Urr Console" in browser.get("/").raise_for_status().text


@pytest.mark.parametrize("python", ["none", "alias"])
def test_with_no_python_a_double_click_says_how_to_get_it_and_waits(laptop, python):
    (path := laptop.home / python).mkdir()
    if python == "alias":  # As Windows has, to point to its Store.
        alias = "@echo Python was not found; install it from the Store\n@exit /b 9009\n"
        (path / "python.cmd").write_text(alias, encoding="utf-8", newline="\r\n")
    said = laptop.fails_and_waits(laptop.folder, WINEPATH=rf"{HOME}\{python}")
    assert "https://www.python.org/downloads/" in said
    assert "Store" not in said


def test_a_double_click_inside_a_zip_says_to_extract_it(laptop):
    """Explorer copies out that one file, and runs it."""
    (temporary := laptop.home / "Temp1_urr-console.zip").mkdir()
    shutil.copy(laptop.folder / START, temporary)
    assert "Extract All" in laptop.fails_and_waits(temporary)
