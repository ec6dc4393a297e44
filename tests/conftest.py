import gc
from functools import cache

import pytest

from app.console import folder, packs
from app.storage import database
from app.system import sticks
from tests.play import PLAIN_PACK, FakeClock, LoadedDice, Play

SLOWEST_FIRST = "browser", "umpire/urr/test_random", "app/bots", "app", "printables"
SOURCES = {"plain": str(PLAIN_PACK), "shipped": "urr"}
read_once = cache(packs.read)


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="Run the browser tests on Firefox.")
    parser.addoption("--depth", type=int, default=1, help="Multiply the random seeds and steps.")


def pytest_generate_tests(metafunc):
    if "each_seed" in metafunc.fixturenames:
        metafunc.parametrize("each_seed", range(metafunc.config.option.depth), scope="module")
    if mark := metafunc.definition.get_closest_marker("packs"):
        _play_on(mark.args, metafunc)


def _play_on(names, metafunc):
    """Run a test once on each of these packs, in place of the one that it would have had."""
    choices = [
        {"pack_source": SOURCES[name], "pack": read_once(SOURCES[name])[1]} for name in names
    ]
    fixtures = [fixture for fixture in choices[0] if fixture in metafunc.fixturenames]
    assert fixtures, f"{metafunc.definition.nodeid} is marked with packs, but asks for none"
    values = [[choice[fixture] for fixture in fixtures] for choice in choices]
    metafunc.parametrize(fixtures, values, ids=names, scope="module")


def pytest_configure(config):
    config.addinivalue_line("markers", "packs(*names): play on the “plain” or “shipped”, or both")
    config.addinivalue_line("markers", "not_on_firefox(reason): its driver cannot do this")
    gc.set_threshold(50_000, 20, 20)


def pytest_collection_modifyitems(items):
    """The long files first, so that no worker is left with one when the rest are done."""

    def place(item):
        return [not item.nodeid.startswith(f"tests/{start}") for start in SLOWEST_FIRST]

    items.sort(key=place)


def pytest_collection_finish():
    """As `urr` does on starting, so that no collection walks all that has been imported."""
    gc.freeze()


@pytest.fixture(scope="session")
def depth(pytestconfig):
    return pytestconfig.option.depth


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


@pytest.fixture(scope="session", autouse=True)
def _packs_that_no_test_edits_are_read_once():
    """Reading one afresh would take longer than most tests do."""
    read, fixed = packs.read, [*packs.shipped(), str(PLAIN_PACK)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packs, "read", lambda event: (read_once if event in fixed else read)(event))
        yield


@pytest.fixture(scope="session", autouse=True)
def _no_real_stick_and_no_desktop():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sticks, "plugged_in", list)
        patch.setenv("WAKEPY_FAKE_SUCCESS", "1")
        yield


@pytest.fixture(scope="session")
def pack():
    return packs.read("urr")[1]


@pytest.fixture(scope="session")
def plain_pack():
    """It has no goods, traits, landmarks or routes, and its figures never follow the shipped."""
    return packs.read(str(PLAIN_PACK))[1]


@pytest.fixture(scope="session")
def pack_source():
    """What `--event` would be given for the test's game."""
    return SOURCES["shipped"]


@pytest.fixture
def game_folder(tmp_path, pack_source):
    with folder.opened(tmp_path / "game", pack_source, FakeClock(), LoadedDice()) as opened:
        yield opened


@pytest.fixture
def usb(tmp_path, monkeypatch):
    """Each folder in this one is a stick that is plugged in."""
    (ports := tmp_path / "usb").mkdir()

    def plugged_in():
        return [sticks.Stick(path.name, path, 7_400_000_000) for path in sorted(ports.iterdir())]

    monkeypatch.setattr(sticks, "plugged_in", plugged_in)
    return ports


@pytest.fixture
def play(game_folder):
    return Play(game_folder.console)
