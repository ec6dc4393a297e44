"""Whether a table waits for anything else: printing, a backup, a flood, or a crowd of sockets."""

import subprocess
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from benchmarks import games, servers, taps
from benchmarks.figures import Figure, ratio

LOADS = {
    "the kit is printed": ("printing", "game"),
    "backups are made": ("backups", "game"),
    "a team floods from 50 connections": ("flood", "team-elves"),
    "a team opens 1,200 sockets and reads none": ("sockets", "team-elves"),
    "50 connections guess at keys": ("guesses", "team-elves"),
}


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    with servers.console(games.in_a_storm(scratch / "under-load", 3_000)) as server:
        async with servers.connected(server, 60) as clients:
            for words, (name, station) in LOADS.items():
                (idle,) = await taps.interleaved(samples // 4, (clients, taps.volley))
                command = sys.executable, "-m", "benchmarks.load", name, str(server.port)
                with subprocess.Popen(
                    [*command, server.keys[station]], cwd=servers.ROOT, stdout=subprocess.PIPE
                ) as load:
                    try:
                        assert load.stdout
                        assert load.stdout.readline(), f"“{name}” did not begin."
                        (loaded,) = await taps.interleaved(samples // 4, (clients, taps.volley))
                    finally:
                        load.terminate()
                yield ratio(f"Volley while {words}", median(loaded), median(idle), 1.5)
