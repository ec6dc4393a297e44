"""The two jobs that somebody waits for: the whole kit, and the odds of a hard battle."""

import gc
import subprocess
import timeit
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from statistics import median

from app.console import packs
from app.console.writer import starting_state
from app.features.odds import answer_to, question
from benchmarks import games, servers
from benchmarks.figures import Figure
from tests.umpire.scenes import WORN

RUNS = 5


def _timed(measure: str, job: Callable[[], object], under_s: float) -> Figure:
    seconds = median(timeit.repeat(job, setup=gc.enable, repeat=RUNS, number=1))
    return Figure(measure, f"{seconds:.1f} s", f"under {under_s}", seconds < under_s)


async def kit(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    places = "--data", games.in_a_storm(scratch / "kit"), "--out", scratch / "printed"
    command = *servers.URR, "print", *places, "--address", "http://127.0.0.1"
    run = partial(subprocess.check_output, command, cwd=servers.ROOT, stderr=subprocess.STDOUT)
    yield _timed("`urr print`, with 50 players", run, under_s=5)


async def odds(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    state = starting_state(*packs.read("urr"))
    battle = question("urr", "battle", WORN | {"area": "field-1"})
    yield _timed(
        "The odds of eight worn units a side", partial(answer_to, battle, state), under_s=2
    )
