"""The balance report on Home."""

import re
from multiprocessing import active_children

import pytest

from app.console import folder, packs
from app.features.balance import games, run
from app.features.balance.games import Failure
from app.home.routes.balance import in_words
from app.system import worker_pool
from tests import small_pack
from tests.app.home.test_games import new_game
from tests.home import words
from tests.live import PATIENCE_S

MANY = 5_000
A_COMMAND = re.compile(r"urr [a-z]+ | --[a-z]+ ")


@pytest.fixture
def small(home, tmp_path):
    """The address of a quick game's balance page."""
    with folder.opened(home.library.path / "small", str(small_pack.write(tmp_path / "small"))):
        return "/games/small/balance"


def played(home, at, count):
    home.post(at, games=count)
    if playing := home.balances.playing:
        playing.thread.join(6 * PATIENCE_S)
    return words(home.page(at))


def test_bots_play_the_open_game_as_it_is_set_up_and_its_report_has_no_command(home, small):
    home.post(small.replace("balance", "open"))
    home.command("change_setup", figures={"name": "Ghent"})
    entries = home.host.served.folder.console.seq

    assert "Bots played 2 games" in played(home, small, 2)

    report, download = home.page(f"{small}/report"), home.page(f"{small}/report.html")
    for page in report, download:
        assert "Ghent · balance report" in page
        assert not A_COMMAND.search(words(page.partition("<body>")[2]))
    assert 'href="/' not in download
    story = home.page(re.search(r'href="([^"]+/seeds/\d+)"', report)[1])
    assert "Ghent" in story
    assert "River Folk" in story
    sheet = home.browser.get(f"{home.url}{small}/games.csv", headers={"Accept-Language": "nl"})
    assert [row[:4] for row in sheet.text.splitlines()[1:]] == ['"1";', '"2";']
    assert home.host.served.folder.console.seq == entries

    assert "has changed since" not in home.page(small)
    home.command("change_setup", figures={"combat_tables": 1})
    assert "has changed since" in home.page(small)


def test_a_run_goes_on_behind_home_and_stopping_it_keeps_the_earlier_report(home, small):
    before = active_children()
    played(home, small, 1)

    assert f"of {MANY} games" in home.post(small, games=MANY).text
    assert "Bots are playing" in home.page()
    assert f"of {MANY} games" in home.page(small)

    assert "Bots played 1 game." in home.post(f"{small}/stop").text
    assert "Bots are playing" not in home.page()
    assert active_children() == before


def test_a_second_run_asks_before_it_stops_the_first(home, small):
    other = f"/games/{new_game(home, event='rulers', players=2)}/balance"
    home.post(small, games=MANY)
    first = home.balances.playing

    assert "Stop the other report?" in home.post(other, games=MANY).text
    home.post(f"{other}/stop")
    assert home.balances.playing is first
    assert f"of {MANY} games" in home.post(other, games=MANY, sure="yes").text
    assert not first.thread.is_alive()


def test_quitting_leaves_no_process(home, small):
    before = active_children()
    home.post(small, games=MANY)

    home.post("/quit")
    home.thread.join(PATIENCE_S)

    assert (home.thread.is_alive(), home.balances.playing) == (False, None)
    assert active_children() == before


def test_deleting_a_game_ends_its_run_and_its_report(home, small):
    played(home, small, 1)
    home.post(small, games=MANY)

    home.post(small.replace("balance", "delete"), sure="yes")

    assert (home.balances.playing, home.balances.reports) == (None, {})


def test_a_run_in_which_no_game_ends_says_why(home, small, monkeypatch):
    monkeypatch.setattr(games, "play_all", lambda *_: [(1, Failure("The bots are stuck."))])
    assert "Seed 1: The bots are stuck." in played(home, small, 1)
    assert "has no balance report" in home.page(f"{small}/report")


@pytest.mark.parametrize("count", ["0", "10001", "many", ""])
def test_a_count_that_makes_no_sense_starts_nothing(home, small, count):
    answer = home.post(small, games=count)
    assert (answer.is_client_error, "games" in words(answer.text).lower()) == (True, True)
    assert not home.balances.playing


def test_the_time_left_is_a_range_until_the_pace_is_known(monkeypatch):
    monkeypatch.setattr(worker_pool, "cpu_count", lambda: 2)
    monkeypatch.setattr(run, "monotonic", iter([0, 100]).__next__)
    playing = run.Run(*packs.read("urr"), range(200))
    assert in_words(*playing.left_s()) == "2 to 5 minutes"
    playing.results = dict.fromkeys(range(20))
    assert in_words(*playing.left_s()) == "about 15 minutes"
    assert [in_words(10, 30), in_words(25, 75)] == ["under a minute", "up to 1 minute"]
