"""How long the whole kit takes, from the command to its last file."""

import subprocess
import time
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from benchmarks import games, servers
from benchmarks.figures import Figure

RUNS = 5


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    data, times = games.in_a_storm(scratch / "kit"), []
    command = *servers.URR, "print", "--data", data, "--out", scratch / "printed"
    for _ in range(RUNS):
        began = time.perf_counter()
        subprocess.run(
            [*command, "--address", "http://127.0.0.1"],
            cwd=servers.ROOT,
            check=True,
            capture_output=True,
        )
        times.append(time.perf_counter() - began)
    seconds = median(times)
    yield Figure("`urr print`, with 50 players", f"{seconds:.1f} s", "under 5", seconds < 5)
