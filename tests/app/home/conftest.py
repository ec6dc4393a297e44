import pytest

from tests.home import running_home


@pytest.fixture
def home(tmp_path):
    with running_home(tmp_path / "games") as running:
        yield running
