import pytest
import wakepy

from tests.app.client import client_of
from tests.app.features.copies.games import until
from tests.live import running


def ready_page_says(live, game_folder, words):
    with client_of(live, game_folder) as api:
        return until(lambda: words in api.read("/at/game?page=ready").text)


def test_the_laptop_is_kept_awake_for_as_long_as_a_game_is_served(game_folder):
    before = set(wakepy.global_modes())
    with running(game_folder) as live:
        assert ready_page_says(live, game_folder, "The laptop is kept awake.")
        (mode,) = set(wakepy.global_modes()) - before
    until(lambda: not mode.active)


@pytest.mark.filterwarnings("error")
def test_a_failure_is_told_on_ready_and_nowhere_else(game_folder, monkeypatch, caplog):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    with running(game_folder) as live:
        assert ready_page_says(live, game_folder, "set sleep to “Never”")
    assert caplog.text == ""
