"""Where a game may be kept, and its move out of AppData on Windows."""

import os
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from app.cli import demo
from app.console import folder
from app.system import locations
from app.system.problems import Problem
from tests.app.process import served

STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/urr-console"


@pytest.fixture
def windows(tmp_path, monkeypatch):
    """An account's folders, as they lie on Windows."""
    local = tmp_path / "AppData/Local"
    monkeypatch.setattr(locations, "APP_DATA", local / "urr-console")
    monkeypatch.setattr(locations, "GAME", tmp_path / "urr-console/game")
    monkeypatch.setattr(locations, "FOLLOWED", tmp_path / "urr-console/followed")
    return SimpleNamespace(app_data=local / "urr-console", store=local / STORE)


def game_in(path):
    """Makes one if there is none, and gives what tells it from any other."""
    with folder.opened(path) as game:
        return game.console.game_id


@pytest.mark.parametrize("place", ["app_data", "store"])
@pytest.mark.parametrize("default", ["GAME", "FOLLOWED"])
def test_a_game_in_app_data_is_moved_to_the_home_folder_once(windows, place, default, caplog):
    new = getattr(locations, default)
    game = game_in(old := getattr(windows, place) / new.name)

    assert locations.for_game(new) == locations.for_game(new) == new

    assert (game_in(new), old.exists()) == (game, False)
    assert caplog.messages == [f"The game has been moved from {old} to {new}."]


def test_of_two_pythons_games_the_later_is_moved_and_the_other_is_never_touched(windows):
    earlier, later = game_in(windows.app_data / "game"), game_in(windows.store / "game")
    os.utime(windows.app_data / "game" / folder.DATABASE, (1, 1))

    assert game_in(locations.for_game(locations.GAME)) == later
    assert game_in(windows.app_data / "game") == earlier
    assert game_in(locations.for_game(locations.GAME)) == later


def test_a_game_that_cannot_be_moved_is_used_where_it_is_until_it_can(windows, monkeypatch):
    game = game_in(old := windows.app_data / "game")

    def in_use(*_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", in_use)
        assert locations.for_game(locations.GAME) == old
    assert locations.for_game(locations.GAME) == locations.GAME
    assert game_in(locations.GAME) == game


def test_a_game_that_another_command_moves_first_is_found_in_its_new_place(windows, monkeypatch):
    game_in(windows.app_data / "game")

    def overtaken(old, new):
        old.replace(new)
        raise FileNotFoundError

    monkeypatch.setattr(Path, "rename", overtaken)
    assert locations.for_game(locations.GAME) == locations.GAME


def test_neither_a_demo_nor_a_named_folder_moves_the_game(windows, urr, monkeypatch):
    game_in(old := windows.app_data / "game")
    monkeypatch.setattr(demo, "serve", lambda *_: None)
    assert urr("serve", "--demo", "--data", locations.GAME)[0] == 0
    assert urr("links", "--data", old)[0] == 0
    assert not locations.GAME.exists()


def test_a_network_path_is_refused_in_words():
    locations.refuse_network_path(PureWindowsPath(r"E:\urr"))
    with pytest.raises(Problem, match=r"office\\games\\urr is a network path"):
        locations.refuse_network_path(PureWindowsPath(r"\\office\games\urr"))


@pytest.mark.parametrize(
    ("place", "is_synced"),
    [
        ("OneDrive/Desktop", True),
        ("OneDrive - Megagame Makers", True),
        ("Dropbox (Personal)", True),
        ("Library/Mobile Documents/com~apple~CloudDocs", True),
        ("Library/CloudStorage/GoogleDrive-ada", True),
        ("Documents/Not in Dropbox", False),
    ],
)
def test_a_synced_folder_is_known_by_its_name(place, is_synced, tmp_path):
    assert bool(locations.cloud_warning(tmp_path / place / "game")) == is_synced


def test_the_terminal_and_the_ready_page_warn_of_a_synced_folder(tmp_path):
    with served(tmp_path / "OneDrive" / "game") as (process, api, _):
        assert "synced to the cloud" in api.read("/at/game?page=ready").text
        assert "synced to the cloud" in process.stdout.readline() + process.stdout.readline()
