import gc

import pytest

from app import database, folder, packs
from app.games import GAMES
from tests.play import FakeClock, LoadedDice, Play

SLOWEST_FIRST = "browser", "umpire/test_random", "rehearsal", "app", "printables", "story"


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="Run the browser tests on Firefox.")
    parser.addoption("--seeds", type=int, default=1, help="How many of each random walk to take.")


def pytest_generate_tests(metafunc):
    if "each_seed" in metafunc.fixturenames:
        metafunc.parametrize("each_seed", range(metafunc.config.option.seeds), scope="module")


def pytest_configure(config):
    config.addinivalue_line("markers", "not_on_firefox(reason): its driver cannot do this")


def pytest_collection_modifyitems(items):
    """The long files first, so that no worker is left with one when the rest are done."""

    def place(item):
        return [not item.nodeid.startswith(f"tests/{start}") for start in SLOWEST_FIRST]

    items.sort(key=place)


def pytest_collection_finish():
    """As `urr` does on starting, so that no collection walks all that has been imported."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session", autouse=True)
def durable_setup():
    """No test cuts the power, so none waits for the disk. Gives the set-up that does wait."""
    durable = database._make_durable

    def hasty(connection):
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA journal_mode = WAL")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "_make_durable", hasty)
        yield durable


@pytest.fixture(scope="session")
def pack():
    return packs.read("urr")[1]


@pytest.fixture
def game_folder(tmp_path, monkeypatch, pack):
    # Reading the shipped pack afresh would take longer than most tests do.
    read, shipped = packs.read, (GAMES["urr"], pack)
    monkeypatch.setattr(packs, "read", lambda event: shipped if event == "urr" else read(event))
    with folder.opened(tmp_path / "game", now=FakeClock(), die=LoadedDice()) as opened:
        yield opened


@pytest.fixture
def play(game_folder):
    return Play(game_folder.console)
