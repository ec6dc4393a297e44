import shutil
import sqlite3
from contextlib import closing
from threading import Event

import pytest

from app.cli.copies import serve_command
from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import backups, batches, mirror, startup, stick_mirror
from app.features.copies.batches import Feed
from app.features.copies.mirror import Mirror
from app.features.copies.replica import Replica
from app.features.copies.verifying import verify_folder
from app.system.problems import Problem
from app.system.shell import quote
from tests.app.client import GIFT, START
from tests.app.features.copies.games import (
    SERVE,
    alarms,
    alter,
    announce,
    bytes_in,
    contents,
    copy_all,
    until,
)


def caught_up(live):
    kept = live.game.copies.mirror
    until(lambda: kept.replica.position.seq == live.game.console.seq and kept.entries_behind == 0)
    until(lambda: not alarms(live))


def test_the_mirror_keeps_entries_and_keys_current_in_one_whole_file(mirrored, game_folder, stick):
    with mirrored(stick / "urr") as (live, api):
        api.do(START, {"type": "undo", "target": api.do(GIFT)})
        caught_up(live)
        api.post("/api/keys", json={"station": "hall"}, headers=api.bearer("game"))
        until(lambda: contents(stick / "urr") == contents(game_folder.path))
        api.do(GIFT)
    assert contents(stick / "urr") == contents(game_folder.path)
    assert [file.name for file in (stick / "urr").glob("game*")] == [DATABASE]
    assert verify_folder(stick / "urr").damage == []
    assert stick_mirror.last_used(game_folder.path) == stick / "urr"


@pytest.mark.parametrize("inside", ["", "urr"])
def test_a_pulled_stick_stops_nothing_and_catches_up_when_it_is_back(
    mirrored, game_folder, stick, inside
):
    with mirrored(stick / inside) as (live, api):
        before = api.do(GIFT)
        caught_up(live)
        pocket = stick.rename(stick.with_name("pocket"))
        assert "the stick is not there" in until(lambda: alarms(live).get("Backup"))
        api.do(GIFT, GIFT)
        assert "the stick is not there" in api.read("/at/game").text
        assert not stick.exists()
        assert (verify_folder(pocket / inside).entries, verify_folder(pocket / inside).damage) == (
            before,
            [],
        )

        pocket.rename(stick)
        caught_up(live)
        assert contents(stick / inside) == contents(game_folder.path)


def test_a_stick_that_is_missing_at_the_start_is_used_once_it_comes(mirrored, tmp_path):
    with mirrored(tmp_path / "late/urr") as (live, api):
        seq = api.do(GIFT)
        until(lambda: "Backup" in alarms(live))
        assert not (tmp_path / "late").exists()
        (tmp_path / "late").mkdir()
        caught_up(live)
    assert verify_folder(tmp_path / "late/urr").entries == seq


def test_a_restart_does_not_make_a_pulled_sticks_path_on_the_laptop(game_folder, tmp_path):
    assert Mirror(tmp_path / "stick", game_folder.path).is_reachable()
    (game_folder.path / mirror.PATH_FILE).write_text(str(tmp_path / "stick"), encoding="utf-8")
    assert not Mirror(tmp_path / "stick", game_folder.path).is_reachable()


def test_a_hanging_stick_holds_up_no_tap_no_backup_and_no_shutdown(
    mirrored, game_folder, stick, monkeypatch
):
    hanging, freed, gone_on = Event(), Event(), Event()

    def hang(*_):
        hanging.set()
        freed.wait()
        gone_on.set()

    monkeypatch.setattr(mirror, "HUNG_AFTER_S", 0.05)
    monkeypatch.setattr(Replica, "_write", hang)
    try:
        with mirrored(stick) as (live, api):
            until(hanging.is_set)
            api.do(START, GIFT, {"type": "end_turn"})
            until(lambda: backups.list_in(game_folder.path))
            assert "does not answer" in until(lambda: alarms(live).get("Backup"))
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            live.game.copies.feed.after(live.game.copies.mirror.replica.position)
        assert not gone_on.is_set()
    finally:
        freed.set()


def test_the_mirror_cannot_be_the_games_own_folder(game_folder):
    with pytest.raises(Problem, match="own folder"):
        Mirror(game_folder.path / "backups/..", game_folder.path)


def test_a_long_game_comes_in_batches_without_this_laptops_settings(stopped, stick, monkeypatch):
    monkeypatch.setattr(batches, "MAX_ENTRIES", 2)
    alter(stopped, "INSERT INTO setting VALUES ('host', 'x'), ('port', '1')")
    with closing(Feed(stopped / DATABASE)) as feed:
        replica = Replica(stick, on_keys_found=lambda _: None)
        assert [replica.catch_up(feed.after) for _ in range(4)] == [5, 3, 1, 0]
    assert contents(stick) == contents(stopped)
    with folder.for_reading(stick) as copy:
        assert (copy.settings.get("host"), copy.settings.get("port")) == (None, "1")


def test_a_damaged_copy_of_this_game_is_set_aside_and_made_afresh(stopped, stick):
    backups.write_to(stick, stopped)
    alter(stick, "UPDATE entry SET lines = '[]' WHERE seq = 2")
    before = contents(stick)

    replica = copy_all(stopped, stick)

    (aside,) = stick.glob("set-aside-*")
    assert str(aside) in replica.set_aside
    assert (contents(aside), contents(stick)) == (before, contents(stopped))


@pytest.mark.parametrize(
    ("held", "words"),
    [
        ("another game", "holds another game"),
        ("another game that is damaged", "holds another game"),
        ("later entries", "has entries that this game lacks"),
        ("no database", "cannot be read"),
        ("only a log", "cannot be read"),
    ],
)
def test_whatever_this_game_could_not_replace_is_left_alone(
    stopped, game_folder, stick, held, words
):
    backups.write_to(stick, game_folder.path if "another" in held else stopped)
    if held == "later entries":
        announce(stick, "Only the stick has this")
    if "damaged" in held:
        alter(stick, "UPDATE entry SET lines = '[]'")
    if held == "no database":
        (stick / DATABASE).write_text("Somebody’s notes. " * 100, encoding="utf-8")
    if held == "only a log":
        (stick / DATABASE).rename(stick / f"{DATABASE}-wal")
    before = bytes_in(stick)

    with pytest.raises(Problem, match=words):
        copy_all(stopped, stick)
    with pytest.raises(Problem, match="left as it is"):
        backups.write_to(stick, stopped)
    assert bytes_in(stick) == before


@pytest.mark.parametrize("laptop", ["has the game", "lacks it"])
def test_a_mistyped_folder_is_told_which_game_the_stick_holds(urr, stopped, stick, laptop):
    copy_all(stopped, stick)
    command = f"{serve_command(stopped)} --mirror {quote(str(stick))}"
    if laptop == "lacks it":
        shutil.rmtree(stopped)
        command = serve_command(stick)
    before, mistyped = bytes_in(stick), stopped.with_name("stoped")

    message, _ = urr(*SERVE, "--data", mistyped, "--mirror", stick)

    assert "“The Freedom of Urr”" in message
    assert f"entry no. 7. To carry on with it:\n  {command}\n" in message
    assert (bytes_in(stick), mistyped.exists()) == (before, False)


def test_a_mistyped_folder_is_not_mirrored_one_folder_above_the_real_mirror(stopped, stick):
    copy_all(stopped, stick / "urr")
    before, mistyped = bytes_in(stick), stopped.with_name("stoped")
    with pytest.raises(Problem, match=r"entry no\. 7\. To carry on with it"):
        startup.check_stick(stick, mistyped)
    assert bytes_in(stick) == before


def test_another_games_stick_that_comes_in_play_is_left_alone_until_it_is_changed(
    mirrored, stopped, stick, tmp_path
):
    copy_all(stopped, stick)
    before = bytes_in(stick)
    with mirrored(tmp_path / "slot/stick") as (live, api):
        (tmp_path / "pocket").mkdir()
        stick.rename(tmp_path / "pocket/stick")
        (tmp_path / "pocket").rename(tmp_path / "slot")
        until(lambda: "holds another game" in alarms(live).get("Backup", ""))
        assert "The Freedom of Urr”, made at" in api.read("/at/game").text

        (tmp_path / "slot/stick").rename(stick)
        caught_up(live)
    assert bytes_in(stick) == before


def test_a_damaged_entry_is_not_copied(stopped, stick):
    alter(stopped, "UPDATE entry SET lines = '[]' WHERE seq = 5")
    with pytest.raises(Problem, match="5 is damaged"):
        copy_all(stopped, stick)
    assert not (stick / DATABASE).exists()


def test_a_stick_that_is_pulled_in_mid_write_holds_the_game_as_it_was(stopped, stick, tmp_path):
    copy_all(stopped, stick)
    with closing(sqlite3.connect(stick / DATABASE)) as sql:
        sql.execute("PRAGMA cache_size = 1")
        sql.execute("UPDATE entry SET lines = zeroblob(50000)")
        pulled = shutil.copytree(stick, tmp_path / "pulled")
    assert verify_folder(pulled).damage == []
    assert (pulled / f"{DATABASE}-journal").exists()
    with folder.opened(pulled) as game:
        assert game.console.seq == 7
