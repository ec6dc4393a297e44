"""An organiser has no terminal, so no screen of a game may send them to one."""

import re
import shutil
from html import unescape

import pytest

from app.console import folder, packs
from app.features.copies import replica
from app.features.copies.coordinator import Follower
from app.features.copies.mirror import Mirror
from app.games import GAMES
from app.system import bundled
from tests.app.client import client_of
from tests.app.features.copies.games import announce, copy_all, resumed
from tests.live import running

COMMAND = re.compile(r"\burr [a-z]+|(?<![\w-])--[a-z]+|\b[Tt]erminal\b|scripts/|window that start")


def commands_in(html):
    return COMMAND.findall(unescape(re.sub(r"(?s)<(script|style)\b.*?</\1>|<[^>]*>", "\n", html)))


def assert_none_on_any_page(api, console, stations):
    for station in stations:
        for page in GAMES[console.game.id].PAGES[station.role]:
            answer = api.read(f"/at/{station.id}?page={page}", station.id).raise_for_status()
            assert commands_in(answer.text) == [], (station.id, page)


def test_a_command_would_be_noticed():
    assert commands_in('<p style="--x: 1">Run <b>urr verify --data x</b>') == [
        "urr verify",
        "--data",
    ]


@pytest.mark.parametrize("event", packs.shipped())
def test_no_page_shows_a_command(tmp_path, event):
    with folder.opened(tmp_path, event) as game, running(game) as live:
        one_of_each = {station.role: station for station in game.console.stations.values()}
        with client_of(live, game) as api:
            assert_none_on_any_page(api, game.console, one_of_each.values())
            for path in "/join", "/join/wrong", "/nowhere", "/api/kit/zzzzzz.pdf":
                assert commands_in(api.read(path).text) == []


@pytest.mark.parametrize("event", packs.shipped())
def test_no_alarm_shows_a_command(tmp_path, monkeypatch, event):
    monkeypatch.setattr("app.live.served_game.POLL_S", 600)  # A poll would end the alarms.
    pack = shutil.copytree(bundled.PACKS / event, tmp_path / "pack")
    first, second = tmp_path / "first", tmp_path / "Dropbox/second"
    with folder.opened(first, str(pack)):
        pass
    copy_all(first, second)
    announce(first, "Ours")
    announce(second, "Theirs")
    max(pack.glob("*.toml")).unlink()

    with resumed(second) as (live, api, _):
        game, console = live.game, live.game.console
        stick = game.copies.mirror = Mirror(tmp_path / "stick", second)
        silent = Follower(1, console.now().timestamp() - 60)
        full = "the disk is full"

        def assert_says(*all_words):
            live.call(game.notifier.status_changed)
            shown = api.read("/at/game?page=ready").text + api.read("/at/game").text
            assert [words for words in all_words if words not in shown] == []
            assert commands_in(shown) == []

        assert_says("file is missing", "synced to the cloud", "diverge after", "keys are as old")
        for part, name, value, words in [
            (game.copies, "follower", silent, "out of touch"),
            (game.copies.backups, "error", full, "The backup failed"),
            (stick, "_failure", "the stick is not there", "has stopped"),
            (stick, "conflict", replica.another_game_in(first), "holds another game"),
            (game.laptop.keep_awake, "works", False, "could not keep"),
            (game.laptop, "free_bytes", 1, "MB are free"),
            (game.folder, "last_seq_before", 99, "has lost the latest"),
            (console.disk, "error", full, "Nothing can be entered"),
            (console.disk, "is_damaged", True, "is damaged"),
            (game.laptop, "free_bytes", None, "has gone from"),
        ]:
            setattr(part, name, value)
            assert_says(words)
        assert_none_on_any_page(api, console, [console.stations["game"]])
