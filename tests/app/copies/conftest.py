import pytest

from app import folder, web
from app.copies import keeper, mirror
from tests.app.client import GIFT, NEWS
from tests.play import Play


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(web, "STOCKTAKING_S", 0.02)
    monkeypatch.setattr(mirror, "EVERY_S", 0.02)
    monkeypatch.setattr(keeper, "AGAIN_AFTER_S", 0.02)


@pytest.fixture
def stopped(tmp_path):
    """A closed game of seven entries, the sixth undone. The fifth is the first of turn 2."""
    with folder.opened(tmp_path / "stopped") as game:
        play = Play(game.console)
        play.start_clock()
        play.transfer(**GIFT)
        play.end_turn()
        play.announce(**NEWS)
        play.undo(target=play.transfer(**GIFT))
        game.note_alive()
    return game.path
