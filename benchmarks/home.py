"""Home with fifty stored games: from the command to its page, and from there into a game."""

import re
import shutil
import subprocess
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import httpx

from app.console import folder, packs
from app.console.joining import remember_port
from app.features.rehearsal import FakeClock, play_out, seeded_die
from app.games import GAMES
from app.web import server
from benchmarks.figures import Figure
from benchmarks.servers import ROOT, URR
from benchmarks.wire import HOST

STORED = 50
RUNS = 5
UNDER_S = 2


def _rehearsed(path: Path, event: str) -> Path:
    clock = FakeClock.for_pack(packs.read(event)[1])
    with folder.opened(path, event, clock, seeded_die(1)) as game, server.listen(HOST, 0) as free:
        game.console.database.sql.execute("PRAGMA synchronous = OFF")  # Only while it is made.
        play_out(game.console, clock, 1)
        remember_port(game, *free.getsockname())  # The usual one may be a real game's.
    return path


@contextmanager
def _started(games: Path) -> Iterator[str]:
    """Gives Home's link."""
    command = *URR, "home", "--host", HOST, "--games", games
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout
            found = re.search(r"http://\S+", process.stdout.readline())
            assert found, "Home did not start."
            yield found[0]
        finally:
            process.terminate()


def _one_run(games: Path) -> tuple[float, float]:
    with httpx.Client(follow_redirects=True, trust_env=False, verify=False, timeout=60) as browser:
        began = time.perf_counter()
        with _started(games) as link:
            page = browser.get(link)
            answered = time.perf_counter()
            screen = browser.post(page.url.join("/games/urr-0/open"))
            opened = time.perf_counter()
    assert page.text.count("<article") == STORED
    assert "Cannot be read" not in page.text
    assert screen.raise_for_status().url.path == "/at/game"
    return answered - began, opened - answered


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    wholes = [_rehearsed(scratch / "rehearsed" / event, event) for event in GAMES]
    times = []
    for run in range(RUNS):
        games = scratch / f"home-{run}"  # Afresh, so that nothing is left of an earlier listing.
        for number, whole in enumerate(islice(cycle(wholes), STORED)):
            shutil.copytree(whole, games / f"{whole.name}-{number}")
        times.append(_one_run(games))
        shutil.rmtree(games)
    measures = f"`urr home` to its page, with {STORED} games", "From there into a whole day of Urr"
    for name, seconds in zip(measures, map(median, zip(*times, strict=True)), strict=True):
        yield Figure(name, f"{seconds:.1f} s", f"under {UNDER_S}", seconds < UNDER_S)
