import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from app.cli import follow
from app.cli.copies import serve_command
from app.console import folder
from app.features.copies import following
from app.features.copies.batches import Batch
from app.features.copies.client import ConsoleClient, NoAnswer
from app.features.copies.files import Position
from app.features.copies.replica import Replica
from tests.app.client import GIFT, START
from tests.app.features.copies.games import alarms, bytes_in, contents, link_of, until
from tests.app.process import ROOT, read_until, served


def test_the_second_laptop_takes_over_with_the_same_keys(tmp_path, own_pack):
    first, second = tmp_path / "first", tmp_path / "second laptop"
    with folder.opened(first, str(own_pack)):
        pass
    with served(first) as (laptop, api, _):
        seq = api.do(START, GIFT | {"id": "sent twice"})
        state, keys = api.state(), api.keys
        url = f"{api.base_url}/join/{keys['game']}"
        command = [sys.executable, "-X", "utf8", "-m", "app", "follow", url, "--data", second]
        with subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8"
        ) as follower:
            try:
                read_until(follower, f"Current. The copy goes up to entry no. {seq}.")
                laptop.kill()
                assert "does not answer" in read_until(follower, serve_command(second))
            finally:
                follower.kill()
    shutil.rmtree(own_pack.path)

    with served(second) as (_, api, _):
        assert api.keys == keys
        assert api.do(GIFT | {"id": "sent twice"}) == seq
        assert api.state()["balances"] == state["balances"]
        assert api.do(GIFT) > seq


def test_a_players_slip_works_on_the_second_laptop_until_it_is_replaced(api, live, play, tmp_path):
    link = ConsoleClient(link_of(live))
    link.join()
    news = follow.status_lines(link, Replica(tmp_path / "second", link.exchange_keys))
    next(news)
    api.do(*({"type": "add_walk_in", "name": name} for name in ("Ada", "Bo")))
    ada, bo = play.console.player_stations
    lost = play.console.keys[bo].key
    api.post("/api/keys", json={"station": bo}, headers=api.bearer("game")).raise_for_status()
    seq = api.do(GIFT)
    until(lambda: f"no. {seq}." in next(news))
    with folder.for_reading(tmp_path / "second") as copy:
        keys = play.console.keys[ada].key, play.console.keys[bo].key, lost
        assert [copy.console.keys.station_with(key) for key in keys] == [ada, bo, None]


def test_a_follower_rides_out_a_lost_link(api, live, game_folder, play, tmp_path, monkeypatch):
    monkeypatch.setattr(following, "RETRY_AFTER_S", 0)
    link = ConsoleClient(link_of(live))
    link.join()
    news = follow.status_lines(link, Replica(tmp_path / "second", link.exchange_keys))
    assert next(news) == "Current. The copy goes up to entry no. 1."

    def lost(_):
        raise NoAnswer("Lost.")

    with monkeypatch.context() as patch:
        patch.setattr(link, "after", lost)
        api.do(GIFT)
        assert serve_command(tmp_path / "second") in next(news)
        play.clock.step(seconds=20)
        assert "second laptop is out of touch" in until(lambda: alarms(live).get("Backup"))

    assert next(news) == "Current. The copy goes up to entry no. 2."
    assert contents(tmp_path / "second") == contents(game_folder.path)
    until(lambda: not alarms(live))


def test_a_replaced_key_is_told_in_words_dies_in_the_copy_and_is_never_handed_over(
    urr, api, live, tmp_path
):
    with ThreadPoolExecutor(1) as thread:
        run = thread.submit(urr, "follow", link_of(live), "--data", tmp_path / "second")
        until(lambda: live.game.copies.follower and live.game.copies.follower.seq == 1)
        new = api.post("/api/keys", json={"station": "game"}, headers=api.bearer("game"))
        assert "key has been replaced" in run.result()[0]
    with folder.for_reading(tmp_path / "second") as copy:
        assert copy.console.keys["game"].key not in (api.keys["game"], new.json()["key"])
        assert copy.console.keys["hall"].key == api.keys["hall"]


def test_a_folder_with_another_game_is_not_followed_into(urr, live, stopped):
    before = bytes_in(stopped)
    message, _ = urr("follow", link_of(live), "--data", stopped)
    assert "holds another game" in message
    assert serve_command(stopped) in message
    assert (bytes_in(stopped), live.game.copies.follower) == (before, None)


def test_a_wrong_link_is_one_sentence_and_makes_no_folder(urr, live, tmp_path):
    for url, words in {
        live.url: "Give the game umpire’s link",
        "http://127.0.0.1:port/join/AAA": "Give the game umpire’s link",
        f"{live.url}/join/AAA-AAA-AAA": "No station at",
        link_of(live, "umpire"): "not the game umpire’s link",
    }.items():
        assert words in urr("follow", url, "--data", tmp_path / "second")[0]
    assert not (tmp_path / "second").exists()


def test_a_follower_never_writes_to_a_game_that_is_being_served(urr, live, game_folder):
    assert "already running" in urr("follow", link_of(live), "--data", game_folder.path)[0]


@pytest.mark.parametrize("change", [{"sqlite_master": []}, {"stationkey": [["game", "key"]]}])
def test_only_known_tables_and_columns_are_taken(untouched, change):
    sent = untouched.read("/api/follow").json()
    Batch.model_validate_json(json.dumps(sent)).check(Position())
    with pytest.raises(ValidationError):
        Batch.model_validate_json(json.dumps(sent | change))
