from contextlib import contextmanager
from functools import partial

import pytest

from app.console import folder
from app.features.copies import coordinator, mirror
from app.features.copies.mirror import Mirror
from app.web import application
from tests import live as live_server
from tests.app.client import GIFT, NEWS, client_of
from tests.play import Play


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr("app.live.served_game.POLL_S", 0.02)
    monkeypatch.setattr(mirror, "POLL_S", 0.02)
    monkeypatch.setattr(coordinator, "LIST_STICKS_EVERY_S", 0.02)
    monkeypatch.setattr(coordinator, "RETRY_AFTER_S", 0.02)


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


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def mirrored(game_folder, monkeypatch):
    @contextmanager
    def run(path):
        with monkeypatch.context() as patch:
            create_app = partial(application.create_app, mirror=Mirror(path, game_folder.path))
            patch.setattr(live_server, "create_app", create_app)
            with live_server.running(game_folder) as live, client_of(live, game_folder) as api:
                yield live, api

    return run
