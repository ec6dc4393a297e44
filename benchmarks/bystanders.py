"""Whether a table waits for anything else: printing, a backup, a flood, or a crowd of sockets."""

import subprocess
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from benchmarks import games, servers, taps
from benchmarks.figures import Figure, ratio

NUISANCES = {
    "the kit is printed": ("printing", "game"),
    "backups are made": ("backups", "game"),
    "a team floods from 50 connections": ("flood", "team-elves"),
    "a team opens 1,200 sockets and reads none": ("sockets", "team-elves"),
    "50 connections guess at keys": ("guesses", "team-elves"),
}


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    with servers.console(games.in_a_storm(scratch / "bystanders", 3_000)) as server:
        async with servers.filled(server, 60) as hall:
            for words, (name, station) in NUISANCES.items():
                (calm,) = await taps.by_turns(samples // 4, (hall, taps.volley))
                command = sys.executable, "-m", "benchmarks.nuisances", name, str(server.port)
                with subprocess.Popen(
                    [*command, server.keys[station]], cwd=servers.ROOT, stdout=subprocess.PIPE
                ) as nuisance:
                    try:
                        assert nuisance.stdout
                        assert nuisance.stdout.readline(), f"“{name}” did not begin."
                        (beset,) = await taps.by_turns(samples // 4, (hall, taps.volley))
                    finally:
                        nuisance.terminate()
                yield ratio(f"Volley while {words}", median(beset), median(calm), 1.5)
