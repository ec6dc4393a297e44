import pytest

from app import folder, packs
from tests.play import FakeClock, LoadedDice, Play


@pytest.fixture(scope="session")
def pack():
    return packs.read("urr")[1]


@pytest.fixture
def game_folder(tmp_path):
    with folder.opened(tmp_path / "game", now=FakeClock(), die=LoadedDice()) as opened:
        yield opened


@pytest.fixture
def play(game_folder):
    return Play(game_folder.console)
