"""How long the odds of a hard battle take to work out."""

import time
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from app.console import packs
from app.features import rehearsal
from app.features.odds import answer_to, question
from benchmarks.figures import Figure
from tests.umpire.scenes import WORN

RUNS = 5


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    game, pack = packs.read("urr")
    with rehearsal.in_memory(game, pack, 1) as (console, _clock):
        state, times = console.state, []
    for _ in range(RUNS):
        began = time.perf_counter()
        answer_to(question("urr", "battle", WORN | {"area": "field-1"}), state)
        times.append(time.perf_counter() - began)
    seconds = median(times)
    yield Figure("The odds of eight worn units a side", f"{seconds:.1f} s", "under 2", seconds < 2)
