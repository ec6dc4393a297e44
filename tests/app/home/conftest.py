import pytest

from app.features.copies import following, mirror
from app.system import sticks
from tests.home import running_home


@pytest.fixture
def home(tmp_path):
    with running_home(tmp_path / "games") as running:
        yield running


@pytest.fixture
def downloads(tmp_path):
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads"


@pytest.fixture
def spare(tmp_path, downloads):
    """Home on a second laptop."""
    with running_home(tmp_path / "spare", [downloads]) as running:
        yield running


@pytest.fixture
def plugged_in(monkeypatch):
    monkeypatch.setattr(mirror, "POLL_S", 0.02)
    monkeypatch.setattr(sticks, "plugged_in", lambda: list(found))
    found = []
    return found


@pytest.fixture
def stick(tmp_path, plugged_in):
    (tmp_path / "E").mkdir()
    plugged_in.append(sticks.Stick("KINGSTON (E:)", tmp_path / "E", 10**9))
    return plugged_in[0]


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(following, "RETRY_AFTER_S", 0.02)
    monkeypatch.setattr("app.web.routes.copies.LOOKS", 1)
