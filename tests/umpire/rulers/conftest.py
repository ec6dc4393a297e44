import pytest

from app.console import folder, packs
from tests.play import FakeClock, LoadedDice, in_memory
from tests.umpire.rulers.scenes import Campaign, small_world
from umpire.rulers.game import RULES


@pytest.fixture
def game_folder(tmp_path, monkeypatch):
    world = RULES, small_world()
    monkeypatch.setattr(packs, "read", lambda event: world)
    with folder.opened(tmp_path / "game", "rulers", FakeClock(), LoadedDice()) as opened:
        yield opened


@pytest.fixture
def play():
    """A campaign that has not begun."""
    with in_memory(RULES, small_world()) as console:
        yield Campaign(console)


@pytest.fixture
def acting(play):
    """The Action phase of the first Spring."""
    return play.go_to("action")
