"""A game or a pack that a release stored opens whole, and a later one's is left alone."""

import json
import shutil
import sqlite3
import tarfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from app.cli import main
from app.console import folder
from app.features.copies.verifying import verify_folder
from app.features.report import writing
from app.games import GAMES
from app.storage.database import FORMAT_VERSION
from app.system.problems import Problem
from printables.report.builder import Options
from tests.app.client import NEWS, client_of
from tests.live import running
from tests.release.storing import STORED, facts
from umpire.engine.faults import Fault

RELEASED = [f"{game}-{number}" for game in GAMES for number in range(1, FORMAT_VERSION + 1)]


def unpacked(name, into):
    carefully = {"filter": "data"} if hasattr(tarfile, "data_filter") else {}  # From Python 3.11.4.
    shutil.unpack_archive(STORED / f"{name}.tar.xz", into, **carefully)
    return into


@pytest.fixture(params=RELEASED)
def stored(request, tmp_path):
    return unpacked(request.param, tmp_path)


def test_a_game_opens_with_all_that_it_held_and_plays_on(stored):
    held = json.loads((stored / "facts.json").read_text(encoding="utf-8"))
    assert verify_folder(stored / "game").damage == []
    with folder.for_reading(stored / "game") as game:
        found = facts(game.console)
        if "door" not in held["keys"]:
            found["keys"].pop("door", None)  # That station is newer than the game.
        assert found == held
    assert writing.of_folder(stored / "game", Options(secrets=True, names=True)).files
    with folder.opened(stored / "game", str(stored / "pack")) as game:
        assert (game.source.problem, game.source.changes) == (None, [])
        with running(game) as live, client_of(live, game) as api:
            assert api.do(NEWS) > len(held["log"])
            for page in GAMES[game.console.game.id].PAGES["game"]:
                assert api.read(f"/at/game?page={page}").status_code == 200


def test_an_old_game_keeps_its_format_until_its_first_new_entry(tmp_path):
    def stored_format():
        return game.console.database.sql.execute("PRAGMA user_version").fetchone()[0]

    path = unpacked("urr-1", tmp_path) / "game"
    with folder.for_reading(path) as game:
        assert stored_format() == 1
    with folder.opened(path, str(tmp_path / "pack")) as game:
        game.console.submit(game.console.stations["game"], {"id": "new", **NEWS})
        assert stored_format() == FORMAT_VERSION


def test_a_pack_starts_a_new_game(stored):
    with folder.opened(stored / "new", str(stored / "pack")) as game:
        assert game.console.seq == 1


def test_a_check_that_is_added_later_does_not_lock_a_game_out(stored, monkeypatch):
    with folder.opened(stored / "game", str(stored / "pack")) as game:
        rules = game.console.game
    monkeypatch.setattr(rules.pack_model, "checks", lambda *_: [Fault(("name",), "is too grand.")])
    with folder.opened(stored / "game") as game:
        assert "is too grand" in game.source.problem
        assert game.console.seq > 100


@pytest.mark.parametrize(
    "command",
    [
        "serve --host 127.0.0.1 --port 0 --data game",
        "links --data game",
        "print --data game",
        "report --data game",
        "verify --data game",
        "cast cast.csv --data game",
        "backup --data game --out elsewhere",
        "again --data game --out elsewhere",
        "backup --data older/game --out game",
    ],
)
def test_a_newer_game_is_refused_in_words_and_its_folder_is_untouched(
    tmp_path, monkeypatch, command
):
    monkeypatch.chdir(unpacked("urr-1", tmp_path))
    shutil.copytree("game", "older/game")
    (tmp_path / "cast.csv").write_text("Player\nAda\n")
    with closing(sqlite3.connect(f"game/{folder.DATABASE}")) as sql:
        sql.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")

    def contents():
        return {file: file.read_bytes() for file in (tmp_path / "game").iterdir()}

    before = contents()
    refusal = CliRunner().invoke(main.cli, command).exception
    assert isinstance(refusal, Problem)
    assert f"newer Urr Console, in format {FORMAT_VERSION + 1}" in str(refusal)
    assert contents() == before
