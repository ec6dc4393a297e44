import pytest

from tests.umpire.rulers.conftest import acting, game_folder
from tests.umpire.rulers.scenes import Campaign

__all__ = ["acting", "game_folder"]


@pytest.fixture
def play(game_folder):
    return Campaign(game_folder.console)
