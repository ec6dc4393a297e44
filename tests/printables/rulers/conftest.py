import pytest

from app.console import folder, packs
from tests.play import FakeClock, LoadedDice
from tests.printables.reading import Pdf, job_of
from tests.printables.rulers.scenes import crowded
from tests.umpire.rulers.conftest import acting, game_folder
from tests.umpire.rulers.scenes import Campaign, small_world
from umpire.rulers.game import RULES

__all__ = ["acting", "game_folder"]


@pytest.fixture
def play(game_folder):
    return Campaign(game_folder.console)


@pytest.fixture(scope="session")
def later(tmp_path_factory):
    """The folder of a crowded campaign."""
    world = RULES, small_world()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packs, "read", lambda event: world)
        opening = folder.opened(
            tmp_path_factory.mktemp("later"), "rulers", FakeClock(), LoadedDice()
        )
        with opening as opened:
            patch.undo()
            crowded(Campaign(opened.console))
            yield opened


@pytest.fixture(scope="session")
def kit(later):
    return list(job_of(later).whole())


@pytest.fixture(scope="session")
def texts(kit):
    return {file.document.name: Pdf(file.data).text for file in kit}
