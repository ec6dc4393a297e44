"""Runs the benchmarks that are named, or all, and prints a table."""

import argparse
import asyncio
import compileall
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    briefing,
    casting,
    figures,
    home,
    large_map,
    long_game,
    photo,
    players,
    saving,
    servers,
    slow_jobs,
    taps,
    traffic,
    under_load,
)

BENCHMARKS = {
    "taps": taps.measure,
    "long-game": long_game.measure,
    "under-load": under_load.measure,
    "traffic": traffic.measure,
    "briefing": briefing.measure,
    "photo": photo.measure,
    "large-map": large_map.measure,
    "kit": slow_jobs.kit,
    "odds": slow_jobs.odds,
    "players": players.measure,
    "saving": saving.measure,
    "casting": casting.measure,
    "home": home.measure,
}


async def run(names: list[str], samples: int) -> None:
    for package in "app", "printables", "umpire":
        compileall.compile_dir(servers.ROOT / package, quiet=1)  # As after a user's first start.
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print(figures.HEAD)
    # In the project, since the system's temporary folder may be in memory, where fsync is free.
    with TemporaryDirectory(prefix=".benchmark-", dir=servers.ROOT) as scratch:
        for name in names:
            async for figure in BENCHMARKS[name](Path(scratch), samples):
                print(figure, flush=True)


parser = argparse.ArgumentParser(prog="./scripts/benchmark", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
parser.add_argument("--samples", type=int, default=200, help="of each kind of tap")
options = parser.parse_args()
if unknown := set(options.names) - BENCHMARKS.keys():
    parser.error(f"there is no benchmark called {unknown.pop()}")
asyncio.run(run(list(dict.fromkeys(options.names or BENCHMARKS)), max(options.samples, 8)))
