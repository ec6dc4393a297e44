import logging
import shutil
import sys

import pytest

from app.cli import main
from app.console import folder, packs
from tests import small_pack
from tests.app.client import client_of
from tests.live import running
from tests.play import FakeClock, LoadedDice


@pytest.fixture
def live(game_folder):
    with running(game_folder) as server:
        yield server


@pytest.fixture
def api(live, game_folder):
    with client_of(live, game_folder) as client:
        yield client


@pytest.fixture(scope="module")
def untouched_game(tmp_path_factory):
    path = tmp_path_factory.mktemp("untouched")
    with folder.opened(path, now=FakeClock(), die=LoadedDice()) as game, running(game) as server:
        yield server, game


@pytest.fixture
def untouched(untouched_game):
    """A client of a game that is shared by a module, and that the test must leave as it was."""
    with client_of(*untouched_game) as client:
        before = client.state(), client.journal()
        yield client
        assert (client.state(), client.journal()) == before


@pytest.fixture
def server_errors(live):
    """What uvicorn would print in the game umpire's terminal."""
    records = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append
    logging.getLogger("uvicorn.error").addHandler(handler)
    yield records
    logging.getLogger("uvicorn.error").removeHandler(handler)


@pytest.fixture
def urr(monkeypatch, capsys):
    """Gives what the process would exit with, and its output. `urr.errors` has the rest."""
    monkeypatch.setattr(folder.opening, "CONSOLE_STARTS_IN_S", 0)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["urr", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main.main()
        output, run.errors = capsys.readouterr()
        return stopped.value.code, output

    return run


class PackCopy:
    def __init__(self, source, path):
        self.path = shutil.copytree(packs.locate(source), path)

    def __str__(self):
        return str(self.path)

    def edit(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        (self.path / name).write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def own_pack(tmp_path, pack_source):
    return PackCopy(pack_source, tmp_path / "own pack")


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The folder of a group's own pack, which plays in a third of the time."""
    return small_pack.write(tmp_path_factory.mktemp("packs") / "small")


@pytest.fixture(scope="session")
def small_game(small):
    return packs.read(str(small))
