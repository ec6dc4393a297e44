import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from zipfile import ZipFile

import pytest

from app.cli.copies import serve_command
from app.console import folder
from app.features.copies import backups, files
from app.features.copies.verifying import verify_folder
from tests.app.client import GIFT, START
from tests.app.features.copies.games import SERVE, alarms, alter, bytes_in, contents, until

END = {"type": "end_turn"}


def back_up(api, by="game"):
    return api.post("/api/backup", headers=api.bearer(by))


def occasions(game_folder):
    return [backup.occasion for backup in backups.list_in(game_folder.path)]


def test_a_backup_during_play_is_whole_and_resumes_with_the_same_keys(
    urr, api, game_folder, tmp_path
):
    done = Event()

    def keep_tapping():
        while not done.is_set():
            api.do(GIFT)

    first = api.do(GIFT)
    with ThreadPoolExecutor(1) as thread:
        tapping = thread.submit(keep_tapping)
        try:
            codes = [
                urr("backup", "--data", game_folder.path, "--out", tmp_path / "out")[0]
                for _ in range(3)
            ]
        finally:
            done.set()
        tapping.result()

    assert codes == [0, 0, 0]
    assert verify_folder(tmp_path / "out").damage == []
    with folder.opened(tmp_path / "out") as copy:
        assert copy.console.seq >= first
        assert {name: copy.console.keys[name].key for name in copy.console.stations} == api.keys


def test_a_backup_overwrites_no_other_game_and_no_later_state(urr, stopped, game_folder, tmp_path):
    earlier = tmp_path / "earlier"
    backups.write_to(earlier, stopped)
    with folder.opened(stopped) as game:
        game.console.submit(game.console.stations["game"], {"id": "late", **GIFT})
    before = bytes_in(stopped)

    for source in earlier, game_folder.path:
        assert "is left as it is" in urr("backup", "--data", source, "--out", stopped)[0]
    assert "own folder" in urr("backup", "--data", stopped, "--out", stopped)[0]
    assert "already running" in urr("backup", "--data", stopped, "--out", game_folder.path)[0]
    assert bytes_in(stopped) == before


def test_a_damaged_game_does_not_replace_its_good_backup(urr, stopped, tmp_path):
    backups.write_to(tmp_path / "out", stopped)
    before = bytes_in(tmp_path / "out")
    alter(stopped, "UPDATE entry SET lines = '[]' WHERE seq = 5")
    assert "no. 5 is damaged" in urr("backup", "--data", stopped, "--out", tmp_path / "out")[0]
    assert bytes_in(tmp_path / "out") == before


def test_every_turn_ends_with_a_backup_however_it_ends(api, live, game_folder, play):
    api.do(START, END)
    until(lambda: occasions(game_folder) == ["end of turn 1"])
    live.call(lambda: play.wait(seconds=play.view()["turn"]["remaining_s"] + 1))
    until(lambda: occasions(game_folder) == ["end of turn 1", "end of turn 2"])
    assert contents(backups.list_in(game_folder.path)[-1].path) == contents(game_folder.path)


def test_the_game_ends_with_a_backup(api, game_folder):
    api.do(START)
    while not api.state()["turn"]["over"]:
        api.do(END | {"override": "We are out of time"})
    until(lambda: "end of the game" in occasions(game_folder))
    last = max(backups.list_in(game_folder.path))
    assert last.seq == api.state()["seq"]


def test_only_the_newest_are_kept_and_any_that_has_been_served(api, game_folder, monkeypatch):
    monkeypatch.setattr(backups, "MAX_KEPT", 2)
    back_up(api)
    with folder.opened(backups.list_in(game_folder.path)[0].path) as served:
        served.note_alive()
    for _ in range(4):
        api.do(GIFT)
        back_up(api)
    assert [backup.seq for backup in backups.list_in(game_folder.path)] == [1, 4, 5]


def test_making_room_deletes_neither_a_strangers_file_nor_another_games_backup(
    api, game_folder, stopped, monkeypatch
):
    monkeypatch.setattr(backups, "MAX_KEPT", 1)
    theirs = game_folder.path / "backups/2020-01-01-101000-on-request-entry-7"
    backups.write_to(theirs, stopped)
    first = Path(back_up(api).json()["folder"])
    (first / "notes.txt").touch()
    api.do(GIFT)
    back_up(api)
    assert [file.name for file in first.iterdir()] == ["notes.txt"]
    assert contents(theirs) == contents(stopped)


def test_a_slow_backup_holds_up_no_tap_and_has_no_name_until_it_is_whole(
    api, game_folder, monkeypatch
):
    begun, go_on = Event(), Event()
    monkeypatch.setattr(files, "verify_checksums", lambda _: (begun.set(), go_on.wait()))
    try:
        api.do(START, END)
        until(begun.is_set)
        api.do(GIFT)
        assert occasions(game_folder) == []
    finally:
        go_on.set()
    until(lambda: occasions(game_folder) == ["end of turn 1"])


def test_a_failing_backup_stops_nothing_and_is_made_when_it_can_be(api, live, game_folder):
    (game_folder.path / "backups").touch()
    api.do(START, END, GIFT)
    assert "The backup failed" in until(lambda: alarms(live).get("Backup"))
    assert "The backup failed" in api.read("/at/game").text
    assert back_up(api).status_code == 503

    (game_folder.path / "backups").unlink()
    until(lambda: not alarms(live))
    assert len(occasions(game_folder)) == 1


def test_a_download_unzips_to_a_folder_that_can_be_served(api, game_folder, tmp_path):
    seq = api.do(GIFT)
    ZipFile(io.BytesIO(api.read("/api/backup.zip").content)).extractall(tmp_path / "unzipped")
    (copy,) = (tmp_path / "unzipped").iterdir()
    assert contents(copy) == contents(game_folder.path)
    with folder.opened(copy) as game:
        assert game.console.seq == seq


def test_a_download_that_was_unzipped_into_a_folder_of_its_own_name_is_found(urr, api, tmp_path):
    seq, answer = api.do(GIFT), api.read("/api/backup.zip")
    outer = tmp_path / re.search(r'"(.+)\.zip"', answer.headers["content-disposition"])[1]
    ZipFile(io.BytesIO(answer.content)).extractall(outer)

    assert json.loads(urr("links", "--data", outer, "--json")[1])["hall"]["key"] == api.keys["hall"]
    assert f"up to entry no. {seq}" in urr("verify", "--data", outer)[1]
    assert [path.name for path in outer.iterdir()] == [outer.name]


@pytest.mark.parametrize("command", [SERVE, ["links"], ["print", "--list"]])
def test_no_new_game_is_made_one_folder_above_another(urr, stopped, tmp_path, command):
    assert urr(*command, "--data", tmp_path)[0].endswith(serve_command(stopped))
    assert list(tmp_path.iterdir()) == [stopped]


def test_no_new_game_is_made_in_the_folder_that_a_download_was_unzipped_under(
    urr, stopped, tmp_path
):
    name = "urr-backup-2027-03-06-101000"
    backups.write_to(unzipped := tmp_path / "Downloads" / name / name, stopped)
    message, _ = urr("print", "--list", "--data", tmp_path / "Downloads")
    assert message.endswith(serve_command(unzipped))


def test_a_download_that_was_not_unzipped_is_said_to_be_a_file(urr, tmp_path):
    (zipped := tmp_path / "urr-backup.zip").touch()
    assert "is a file" in urr(*SERVE, "--data", zipped)[0]


@pytest.mark.parametrize("station", [None, "umpire", "table-1", "team-urr", "hall"])
def test_copies_are_for_the_game_umpire_alone(untouched, station):
    answers = [untouched.read(path, station) for path in ("/api/backup.zip", "/api/follow")]
    statuses = {answer.status_code for answer in [*answers, back_up(untouched, station)]}
    assert statuses == {403 if station else 401}
