"""`urr rehearse --games`, and the processes that play them."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from multiprocessing import active_children

import pytest

from app.cli import balance as balance_command
from app.features.balance import games
from app.features.balance.games import Failure
from app.system import worker_pool
from app.system.output_folder import OutputFolder
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool
from tests import small_pack
from tests.app import mishaps
from tests.app.process import ROOT
from tests.live import PATIENCE_S


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return str(small_pack.write(tmp_path_factory.mktemp("packs") / "small"))


def test_a_task_that_fails_or_dies_loses_none_of_the_others():
    numbers = [1, mishaps.REFUSES, mishaps.DIES, mishaps.BREAKS, 2, 3]

    with closing(WorkerPool(2)) as pool:
        results = dict(games.play_all(pool, mishaps.doubled, numbers))

    assert [results[number] for number in (1, 2, 3)] == [2, 4, 6]
    assert results[mishaps.REFUSES] == Failure("The bots cannot finish.")
    assert "KeyError: 'elves'" in results[mishaps.BREAKS].why
    assert "process was ended" in results[mishaps.DIES].why


def test_a_task_that_hangs_is_stopped():
    before = active_children()

    results = dict(games.play_all(WorkerPool(timeout_s=0), mishaps.doubled, [mishaps.HANGS] * 2))

    assert "never came to an end" in results[mishaps.HANGS].why
    assert active_children() == before


def test_the_same_seeds_give_the_same_bytes_on_any_number_of_cores(
    small, tmp_path, monkeypatch, capsys
):
    def run(count, as_json):
        monkeypatch.setattr(worker_pool, "cpu_count", lambda: count)
        balance_command.run(small, 7, 3, tmp_path / str(count), "comma", as_json)
        files = {path.name: path.read_bytes() for path in (tmp_path / str(count)).glob("[!.]*")}
        return files, *capsys.readouterr()

    alone, words, _ = run(1, as_json=False)
    together, only_json, errors = run(2, as_json=True)

    assert alone == together
    assert alone.keys() == {"index.html", "games.csv"}
    assert b"River Folk" in alone["index.html"]
    assert [row[:3] for row in alone["games.csv"].splitlines()[1:]] == [b'"7"', b'"8"', b'"9"']
    summary = json.loads(only_json)
    assert (summary["games"], sum(summary["wins"].values()), errors) == (3, 3, "")
    assert all(finding["headline"] in words for finding in summary["findings"])


@pytest.mark.parametrize(
    ("out", "cause"),
    [("file", "is a file"), ("file/inside", "cannot be written"), (".", "\n  index.html")],
)
def test_a_folder_that_cannot_be_written_is_refused_before_any_game(
    out, cause, small, tmp_path, monkeypatch
):
    (tmp_path / "file").touch()
    (tmp_path / "index.html").mkdir()
    monkeypatch.setattr(games, "play_all", lambda *_: pytest.fail("Games were played."))

    with pytest.raises(Problem, match=cause):
        balance_command.run(small, 1, 200, tmp_path / out, "comma", as_json=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such terminals.")
def test_a_terminal_shows_progress_and_ctrl_c_stops_every_process_quietly(small, tmp_path):
    OutputFolder(tmp_path, "balance").save({"index.html": b"An earlier report"})
    screen, terminal = os.openpty()
    options = "--games", "500", "--event", small, "--out", tmp_path
    with subprocess.Popen(
        [sys.executable, "-m", "app", "rehearse", *options],
        cwd=ROOT,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"[1-9]/500", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        # This ends only when every worker has let go of the pipe.
        printed, _ = process.communicate(timeout=PATIENCE_S)
    while b"No report was written." not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)

    assert (process.returncode, printed) == (130, b"")
    assert b"Traceback" not in shown
    assert (tmp_path / "index.html").read_text() == "An earlier report"


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--out"], "--out is for a balance report"), (["--games", 2, "--data"], "takes no --data")],
)
def test_a_folder_that_would_be_ignored_is_refused(urr, tmp_path, options, words):
    assert words in urr("rehearse", *options, tmp_path / "new")[0]
    assert list(tmp_path.iterdir()) == []
