import os
import shutil
import subprocess
import sys
from uuid import uuid4

import pytest

from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import backups
from app.features.copies.verifying import verify_folder
from tests.app.client import ATTACK, GIFT, NEWS, START, frame
from tests.app.features.copies.games import alarms, until
from tests.app.process import ROOT, served
from tests.play import FakeClock, Play

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
posix = pytest.mark.skipif(os.name != "posix", reason="Windows guards a file that is open.")


def limit_pages(live, pages):
    sql = live.game.console.database.sql
    live.call(lambda: sql.execute(f"PRAGMA max_page_count = {pages}").fetchall())


def first_refused(api):
    for _ in range(1000):
        command = GIFT | {"id": f"gift-{uuid4()}"}
        before = api.state()
        if (answer := api.command(command)).status_code != 200:
            assert answer.status_code == 503
            assert "the disk is full" in answer.json()["error"]
            assert api.state()["balances"] == before["balances"]
            return command, before
    raise AssertionError("The disk never filled.")


def test_a_full_disk_refuses_in_words_and_play_resumes_by_itself(api, live, game_folder):
    with api.socket(query="?page=game") as screen:
        frame(screen)
        limit_pages(live, 1)
        command, before = first_refused(api)
        until(lambda: "the disk is full" in str(frame(screen)))
        assert {api.read(f"/at/{name}", name).status_code for name in api.keys} == {200}
        live.call(game_folder.console.disk.retry_write)
        assert game_folder.console.disk.error

        limit_pages(live, 10**6)
        until(lambda: not alarms(live))
    assert [api.do(command), api.do(command)] == [before["seq"] + 1] * 2
    assert verify_folder(game_folder.path).damage == []


def test_the_turns_end_and_follow_ups_wait_for_room_and_come_once(api, live, game_folder, play):
    console = game_folder.console

    def fill(_):
        console.database.sql.execute("PRAGMA query_only = ON")

    api.do(START, {"type": "declare_storm"}, ATTACK | {"area": "field-1"})
    api.do({"type": "close_commitments", "side": "attack"})
    console.listeners.append(fill)
    closed = api.do({"type": "close_commitments", "side": "defence"})
    console.listeners.remove(fill)
    until(lambda: "Disk" in alarms(live))
    live.call(lambda: play.wait(minutes=90))
    assert (api.state()["seq"], api.state()["turn"]["number"]) == (closed, 1)

    live.call(lambda: console.database.sql.execute("PRAGMA query_only = OFF").fetchall())
    until(lambda: console.seq >= closed + 2)
    since = live.call(lambda: console.journal.active_entries(after=closed))
    assert [entry.commands[0]["type"] for entry in since] == ["take_unopposed", "turn_runs_out"]


def test_follow_ups_that_were_waiting_for_room_outlive_a_restart(tmp_path):
    clock = FakeClock()
    with folder.opened(tmp_path, now=clock) as game:
        play, sql = Play(game.console), game.console.database.sql
        play.start_clock()
        play.declare_storm()
        play.commit_stack(**ATTACK | {"area": "field-1"})
        play.close_commitments(side="attack")
        game.console.listeners.append(lambda _: sql.execute("PRAGMA query_only = ON"))
        closed = play.close_commitments(side="defence")
        assert game.console.seq == closed
    for _ in range(2):
        with folder.opened(tmp_path, now=clock) as game:
            game.console.resume(clock())
            since = game.console.journal.active_entries(after=closed)
            assert [entry.commands[0]["type"] for entry in since] == ["take_unopposed"]


def limited(size):
    """What a process runs first, to find the disk full."""
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


@on_linux
def test_a_real_server_outlasts_a_full_disk_and_restarts_on_one_if_sqlite_allows(tmp_path):
    import resource

    with served(game := tmp_path / "game") as (process, api, _):
        api.do(START)
        _, no_limit = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, no_limit))
        command, before = first_refused(api)
        until(lambda: "Nothing can be entered" in api.read("/at/game").text)
        assert api.read("/api/backup.zip").status_code == 200

        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (no_limit, no_limit))
        until(lambda: "Nothing can be entered" not in api.read("/at/game").text)
        seq = before["seq"] + 1
        assert [api.do(command), api.do(command)] == [seq] * 2
    assert (verify_folder(game).damage, verify_folder(game).entries) == ([], seq)

    (tmp_path / "sitecustomize.py").write_text(limited(40_000), encoding="utf-8")
    with served(game, PYTHONPATH=str(tmp_path), PYTHONDONTWRITEBYTECODE="1") as (_, api, _):
        assert api.state()["seq"] == seq
        assert first_refused(api)[1]["seq"] == seq


@on_linux
@pytest.mark.parametrize("command", [["serve", "--host", "127.0.0.1", "--port", "0"], ["verify"]])
def test_a_disk_too_full_to_open_the_game_is_not_called_damage(stopped, command):
    program = f"{limited(0)}; from app.cli.main import main; main()"
    ended = subprocess.run(
        [sys.executable, "-B", "-c", program, *command, "--data", stopped],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert ended.returncode == 1
    assert "the disk is full" in ended.stderr
    assert "damaged" not in ended.stderr
    assert verify_folder(stopped).damage == []


@posix
@pytest.mark.parametrize("lose", [lambda path: (path / DATABASE).unlink(), shutil.rmtree])
def test_a_game_that_is_deleted_in_play_is_rescued(urr, api, live, game_folder, lose):
    api.do(GIFT)
    live.call(lambda: lose(game_folder.path))
    assert "has gone" in until(lambda: alarms(live).get("Disk"))
    seq = api.do(GIFT)
    assert "has gone" in api.read("/at/game").text
    until(lambda: [backup for backup in backups.list_in(game_folder.path) if backup.seq == seq])
    assert f"It goes up to entry no. {seq}" in urr("verify", "--data", game_folder.path)[0]


def test_a_file_that_is_damaged_in_play_gives_words_and_screens_stay_up(api, live, game_folder):
    sql, file = game_folder.console.database.sql, game_folder.path / DATABASE

    def damage():
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with file.open("r+b") as opened:
            opened.seek(4096)
            opened.write(b"\xff" * (file.stat().st_size - 4096))
        sql.execute("PRAGMA shrink_memory")

    seq = api.do(NEWS)
    with api.socket(query="?page=game") as screen:
        frame(screen)
        live.call(damage)
        answer = api.command(GIFT)
        assert answer.status_code == 503
        assert answer.json()["error"] == "The game’s file is damaged. Tell the game umpire."
        until(lambda: "file is damaged" in str(frame(screen)))
    assert api.state()["seq"] == seq
    assert "Home then offers the newest good copy" in api.read("/at/game").text
    for station in "game", "umpire", "table-1", "team-urr", "hall":
        assert "Turn 1" in api.read(f"/at/{station}", station).raise_for_status().text
