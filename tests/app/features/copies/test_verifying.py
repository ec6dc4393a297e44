import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from app.cli.copies import serve_command
from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import backups, mirror
from app.storage.journal import COLUMNS, Row
from app.system import shell
from app.system.problems import Problem
from tests.app.client import GIFT
from tests.app.features.copies.games import SERVE, alter, announce, bytes_in
from tests.play import Play

LOG = f"{DATABASE}-wal"


def test_a_sound_game_passes_and_is_left_as_it_was(urr, stopped):
    before = bytes_in(stopped)
    code, output = urr("verify", "--data", stopped, "--json")
    found = json.loads(output)
    assert (code, found["ok"], found["entries"], found["turn"]) == (0, True, 7, 2)
    assert bytes_in(stopped) == before


def test_a_game_is_verified_while_it_runs(urr, api, game_folder):
    seq = api.do(GIFT)
    code, output = urr("verify", "--data", game_folder.path)
    assert code == 0
    assert f"up to entry no. {seq}" in output


@pytest.mark.parametrize("command", [["verify"], ["backup", "--out", "out"]])
def test_a_missing_game_is_an_error_and_is_not_made(urr, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert "There is no game in" in urr(*command, "--data", "none")[0]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("UPDATE entry SET lines = '[]' WHERE seq = 5", "Entry no. 5 (turn 2) is not as it was"),
        ("UPDATE entry SET lines = x'ff' WHERE seq = 3", "Entry no. 3 (turn 1) is not as it was"),
        ("DELETE FROM entry WHERE seq = 3", "Entry no. 3 is missing"),
        ("DELETE FROM entry WHERE seq = 7", "play had reached no. 7"),
        ("DELETE FROM entry", "The journal is empty"),
        ("DELETE FROM retraction", "what is undone is wrong at entry no. 7 (turn 2)"),
        ("INSERT INTO readership VALUES (3, 'hall')", "who may read what is wrong at entry no. 3"),
        ("UPDATE posting SET change = 8 WHERE seq = 3", "but its statement comes to"),
        ("DROP TABLE posting", "no such table"),
    ],
)
def test_an_altered_game_has_its_damage_named(urr, stopped, change, words):
    alter(stopped, change)
    message, _ = urr("verify", "--data", stopped)
    assert words in message
    assert "No good backup" in message


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("announced", "Entry no. 5 (turn 2) cannot be read"),
        ("dragon", "a rule that this console lacks: entry no. 5 holds “dragon”. It is not damaged"),
    ],
)
def test_a_sealed_entry_that_cannot_be_read_is_named(urr, stopped, tag, words):
    with closing(sqlite3.connect(stopped / DATABASE)) as sql, sql:
        row = Row._make(sql.execute(f"SELECT {COLUMNS} FROM entry WHERE seq = 5").fetchone())
        row = row._replace(events=f'[{{"tag": "{tag}", "data": {{}}}}]')
        sql.execute(
            "UPDATE entry SET events = ?, seal = ? WHERE seq = 5", (row.events, row.checksum())
        )
    assert words in urr("verify", "--data", stopped)[0]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda whole: b"Not a database at all. " * 100, id="another kind of file"),
        pytest.param(lambda whole: b"", id="emptied"),
        pytest.param(lambda whole: whole[: len(whole) // 2], id="half copied"),
        pytest.param(lambda whole: whole[:8192] + bytes(4096) + whole[12288:], id="a lost page"),
        pytest.param(lambda whole: whole.replace(b"Lunch", b"L\xffnch"), id="a wrong byte"),
        pytest.param(None, id="deleted"),
    ],
)
def test_damage_is_followed_by_the_newest_good_backup(urr, stopped, damage):
    good, bad = (stopped / "backups" / f"2027-03-06-10{n}000-on-request-entry-7" for n in (1, 2))
    for backup in good, bad:
        backups.write_to(backup, stopped)
    alter(bad, "UPDATE entry SET turn = 9 WHERE seq = 2")
    file = stopped / DATABASE
    file.write_bytes(damage(file.read_bytes())) if damage else file.unlink()
    before = bytes_in(stopped)

    message, output = urr("verify", "--data", stopped, "--json")

    assert "is damaged" in message
    assert "It goes up to entry no. 7" in message
    assert message.endswith(serve_command(good))
    assert json.loads(output)["backup"]["folder"] == str(good)
    assert bytes_in(stopped) == before


def test_the_mirror_is_named_when_it_goes_furthest(urr, stopped, tmp_path):
    backups.write_to(stopped / "backups/2027-03-06-101000-on-request-entry-7", stopped)
    with folder.opened(stopped) as game:
        game.console.submit(game.console.stations["game"], {"id": "late", **GIFT})
    backups.write_to(tmp_path / "stick", stopped)
    (stopped / mirror.PATH_FILE).write_text(str(tmp_path / "stick"), encoding="utf-8")
    (stopped / DATABASE).write_bytes(b"Gone. " * 1000)
    assert urr("verify", "--data", stopped)[0].endswith(serve_command(tmp_path / "stick"))


@pytest.fixture
def crashed(game_folder, play, tmp_path):
    """As a power cut leaves it: all 21 entries are still in the log."""
    for _ in range(20):
        play.transfer(**GIFT)
    ignored = shutil.ignore_patterns("*.lock", "*-shm")
    return shutil.copytree(game_folder.path, tmp_path / "crashed", ignore=ignored)


def test_a_crash_is_no_damage_and_its_log_is_left_alone(urr, crashed):
    before = bytes_in(crashed)
    assert "up to entry no. 21" in urr("verify", "--data", crashed)[1]
    assert bytes_in(crashed) == before


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda log: log[:-100_000], id="cut short"),
        pytest.param(lambda log: log[:-100_000] + b"\xff" * 9 + log[-99_991:], id="wrong bytes"),
    ],
)
def test_entries_that_a_damaged_log_has_lost_are_missed(urr, crashed, damage):
    (crashed / LOG).write_bytes(damage((crashed / LOG).read_bytes()))
    assert "play had reached no. 21" in urr("verify", "--data", crashed)[0]
    with folder.opened(crashed) as game:
        assert "Play had reached entry no. 21" in game.loss


def test_a_lost_tail_is_no_reason_to_go_back_to_an_even_older_backup(urr, game_folder, request):
    backups.write_to(
        backup := game_folder.path / "backups/2027-03-06-101000-x-entry-1", game_folder.path
    )
    crashed = request.getfixturevalue("crashed")
    (crashed / LOG).write_bytes((crashed / LOG).read_bytes()[:-100_000])
    message, output = urr("verify", "--data", crashed, "--json")
    assert backup.name not in message
    assert message.endswith(serve_command(crashed))
    assert json.loads(output)["backup"]["folder"] == str(crashed)


def test_a_game_that_is_lost_with_its_log_does_not_start_again_as_a_new_one(crashed):
    (crashed / LOG).unlink()
    with pytest.raises(Problem, match="has lost its game"), folder.opened(crashed):
        pass


def test_a_game_whose_file_was_deleted_does_not_start_again_as_a_new_one(urr, stopped):
    (stopped / DATABASE).unlink()
    assert shell.command_for(stopped, "verify") in urr(*SERVE, "--data", stopped)[0]
    assert not (stopped / DATABASE).exists()


def test_an_older_folder_that_was_put_back_is_behind_its_own_backups(urr, stopped, tmp_path):
    older = shutil.copytree(stopped, tmp_path / "older")
    announce(stopped, "Only the backup has this")
    backups.write_to(backup := older / "backups/2027-03-06-101000-on-request-entry-8", stopped)
    message, _ = urr("verify", "--data", older)
    assert "It lacks its latest entries" in message
    assert message.endswith(serve_command(backup))


def test_each_message_of_damage_gives_the_whole_command(urr, stopped, tmp_path):
    alter(stopped, "UPDATE entry SET lines = '[]' WHERE seq = 5")
    for command in SERVE, ["links"], ["backup", "--out", tmp_path / "out"]:
        assert shell.command_for(stopped, "verify") in urr(*command, "--data", stopped)[0]


def test_a_game_that_is_behind_its_mirror_is_neither_called_sound_nor_served_over_it(
    urr, stopped, tmp_path
):
    stick = tmp_path / "stick"
    urr("backup", "--data", stopped, "--out", stick)
    with folder.opened(stick) as later:
        Play(later.console).announce(id="later", text="Only the stick has this")
    (stopped / "mirror.txt").write_text(str(stick), encoding="utf-8")

    assert f"the copy in {stick} goes on to no. 8" in urr("verify", "--data", stopped)[0]
    serving = "serve", "--data", stopped, "--mirror", stick, "--host", "127.0.0.1", "--port", 0
    assert "Serve the mirror with --data" in urr(*serving)[0]
