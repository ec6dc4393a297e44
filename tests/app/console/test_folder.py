import shutil
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from anyio.from_thread import start_blocking_portal

from app.console import folder
from app.live.outbox import Outbox
from app.live.served_game import ServedGame
from app.storage.keys import Keys
from app.system.problems import Problem
from tests.app.client import GIFT, client_of
from tests.live import running
from tests.play import FakeClock, Play
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME


@pytest.fixture
def start(tmp_path):
    return lambda event=None: folder.opened(tmp_path / "game", event, now=FakeClock())


@pytest.fixture
def under_way(start, own_pack):
    with start(str(own_pack)) as game:
        Play(game.console).start_clock()


def after_looks(served, looks=2):
    """The Print page, once the console has looked at the pack's files so often."""
    with start_blocking_portal() as loop:  # This thread's may be the browser's.
        for _ in range(looks):
            loop.call(served.watch_the_pack)
    return served.screens.open(GAME, {"page": "print"}).whole_page()


def test_a_second_console_is_kept_out_until_the_first_stops(start):
    with start(), pytest.raises(Problem, match="already running"), start():
        pass
    with start() as game:
        assert game.console.seq == 1


def test_a_game_can_be_read_while_a_console_runs_it(start, tmp_path):
    with start() as game:
        Play(game.console).transfer(**GIFT)
        with folder.for_reading(tmp_path / "game") as reader:
            assert reader.console.state == game.console.state


@pytest.mark.parametrize("order", [1, -1], ids=["the console first", "the links first"])
def test_the_links_can_be_asked_for_as_a_console_makes_the_folder(tmp_path, monkeypatch, order):
    def key_by(opener):
        with opener(tmp_path / "game") as game:
            return game.console.keys["game"]

    first, second = [folder.opened, folder.for_reading][::order]
    issue, late = Keys.issue, []

    def issue_once_the_other_has_come(keys, stations):
        if not late:
            late.append(pool.submit(key_by, second))
            wait(late, timeout=0.1)
        issue(keys, stations)

    monkeypatch.setattr(Keys, "issue", issue_once_the_other_has_come)
    with ThreadPoolExecutor() as pool, first(tmp_path / "game") as game:
        assert game.console.keys["game"] == late[0].result()


def test_the_links_wait_for_a_console_that_starts_with_them(urr, tmp_path, monkeypatch):
    def the_console_gets_there(_):
        with folder.opened(tmp_path, "rulers"):
            pass

    monkeypatch.setattr(folder.opening, "CONSOLE_STARTS_IN_S", 60)
    monkeypatch.setattr(folder.opening, "sleep", the_console_gets_there)
    assert "Gamemaster" in urr("links", "--data", tmp_path)[1]


def test_a_folder_whose_making_was_cut_short_is_finished(tmp_path):
    (tmp_path / folder.DATABASE).touch()
    with folder.for_reading(tmp_path) as game:
        assert game.console.seq == 1


def test_a_faulty_pack_leaves_no_folder_behind(start, tmp_path):
    with pytest.raises(Problem), start("no-such-pack"):
        pass
    assert not (tmp_path / "game").exists()


@pytest.mark.packs("plain")
def test_before_the_clock_starts_an_edited_pack_replaces_the_stored_one(start, own_pack):
    with start(str(own_pack)) as game:
        Play(game.console).transfer(**GIFT)
        keys = {station: game.console.keys[station] for station in game.console.stations}
    own_pack.edit("teams.toml", "gold = 200", "gold = 300")
    own_pack.edit("event.toml", "combat_tables = 4", "combat_tables = 5")

    with start() as game:
        assert (len(game.source.taken_up), game.source.changes) == (2, [])
        assert game.console.state.balances["urr"]["gold"] == 307
        assert keys == {station: game.console.keys[station] for station in keys}
        assert game.console.keys["table-5"]


def test_the_key_of_a_station_that_the_pack_has_dropped_opens_nothing(start, own_pack):
    with start(str(own_pack)) as game:
        key = game.console.keys["table-4"].key
    own_pack.edit("event.toml", "combat_tables = 4", "combat_tables = 3")

    with start() as game, running(game) as live, client_of(live, game) as api:
        assert api.get("/api/state", headers={"Authorization": f"Bearer {key}"}).status_code == 401


@pytest.mark.usefixtures("under_way")
@pytest.mark.packs("plain")
def test_after_the_clock_starts_an_edited_pack_waits_for_the_amendment(start, own_pack):
    own_pack.edit("money.toml", "large_gold = 5", "large_gold = 10")

    with start() as game, running(game) as live, client_of(live, game) as api:
        assert game.source.changes == ["Money › large gold: 5 becomes 10"]
        assert api.state()["money"]["large_gold"] == 5
        assert api.post("/api/amendment", headers=api.bearer("game")).status_code == 200
        assert api.post("/api/amendment", headers=api.bearer("game")).status_code == 409

    with start() as game:
        assert (game.source.changes, game.console.state.pack.money.large_gold) == ([], 10)


@pytest.mark.packs("plain")
def test_a_running_console_takes_up_a_saved_edit_before_play_and_offers_it_in_play(start, own_pack):
    with start(str(own_pack)) as game:
        served, hung_up = ServedGame(game, lambda: ["http://127.0.0.1:8000"]), []
        own_pack.edit("event.toml", "combat_tables = 4", "combat_tables = 3")
        outbox = Outbox(hang_up=lambda: hung_up.append("table-4"))
        with served.hub.subscription(game.console.stations["table-4"], {}, outbox):
            assert "Combat tables: 4 becomes 3" in after_looks(served)
        assert (game.console.state.pack.combat_tables, hung_up) == (3, ["table-4"])

        Play(game.console).start_clock()
        own_pack.edit("briefings/gnomes.md", "about food", "about cake")
        assert "Play by the edited pack" in after_looks(served)
        assert "about cake" not in game.console.state.pack.briefings["gnomes"]
        game.source.amend(GAME)
        assert "about cake" in game.console.state.pack.briefings["gnomes"]


@pytest.mark.packs("plain")
def test_a_pack_that_is_half_saved_or_faulty_changes_nothing_until_it_is_mended(start, own_pack):
    with start(str(own_pack)) as game:
        served = ServedGame(game, lambda: ["http://127.0.0.1:8000"])
        money = own_pack.path / "money.toml"
        aside = money.rename(own_pack.path / "money.toml~")
        assert "cannot be used" not in after_looks(served, 1)
        aside.rename(money)
        own_pack.edit("money.toml", "large_gold = 5", "large_gold = five")
        assert "cannot be used" not in after_looks(served, 1)

        assert "money.toml, line" in after_looks(served, 1)
        assert "money.toml, line" in served.screens.open(GAME, {}).whole_page()
        assert game.console.seq == 1

        own_pack.edit("money.toml", "five", "10")
        assert "cannot be used" not in after_looks(served)
        assert game.console.state.pack.money.large_gold == 10


def test_another_pack_is_remembered_only_once_the_game_plays_by_it(start, own_pack):
    with start("urr") as game:
        Play(game.console).start_clock()
    own_pack.edit("teams.toml", "gold = 200", "gold = 300")
    with start(str(own_pack)) as game:
        assert game.source.changes
    with start() as game:
        assert game.source.changes == []
    with start(str(own_pack)) as game:
        game.source.amend(game.console.stations["game"])
    with start() as game:
        assert (game.source.changes, game.source.name) == ([], str(own_pack))


def test_another_game_is_sent_to_a_folder_of_its_own(start):
    with start("urr"):
        pass
    with pytest.raises(Problem, match=r"not of rulers\. .* with --data"), start("rulers"):
        pass


@pytest.mark.usefixtures("under_way")
@pytest.mark.packs("plain")
def test_an_amendment_cannot_take_away_what_is_in_play(start, own_pack):
    own_pack.edit("combat.toml", "[switches]\n", "[switches]\n# ")
    with start() as game, pytest.raises(Refusal, match="cannot take away"):
        game.source.amend(GAME)


@pytest.mark.usefixtures("under_way")
def test_a_game_outlives_the_folder_of_its_pack(start, own_pack):
    shutil.rmtree(own_pack.path)
    with start() as game:
        assert game.console.state.clock.running
        assert str(own_pack) in game.source.problem


def test_a_pack_given_by_a_relative_path_is_found_from_anywhere(start, own_pack, monkeypatch):
    monkeypatch.chdir(own_pack.path.parent)
    with start(own_pack.path.name):
        monkeypatch.chdir(own_pack.path / "briefings")
    with start() as game:
        assert game.source.problem is None
