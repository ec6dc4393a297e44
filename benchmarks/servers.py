"""The console and the baseline, each as a process of its own, with a hall's screens on it."""

import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import httpx

from app.console import folder
from benchmarks.wire import COMMANDS, HOST, CommandClient, Screens

ROOT = Path(__file__).parent.parent
URR = sys.executable, "-m", "app"

STAFF = (
    ("game", "game"),
    *[("umpire", "umpire")] * 3,
    ("umpire", "books"),
    *((f"table-{n}", "table") for n in range(1, 5)),
    ("hall", "hall"),
)
PHONES = 50


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    keys: Mapping[str, str]
    start_s: float

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"


def keys_of(data: Path) -> dict[str, str]:
    with folder.for_reading(data) as game:
        return {station: each.key for station, each in game.console.keys.ring.passes.items()}


@contextmanager
def _started(keys: Mapping[str, str], *command: str | Path) -> Iterator[Server]:
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout
            found = re.search(rf"{HOST}:(\d+)", process.stdout.readline())
            assert found, "The server did not start."
            httpx.get(f"http://{found[0]}/healthz", trust_env=False, verify=False, timeout=60)
            yield Server(int(found[1]), process.pid, keys, time.perf_counter() - began)
        finally:
            process.terminate()


def console(data: Path) -> AbstractContextManager[Server]:
    return _started(keys_of(data), *URR, "serve", "--host", HOST, "--port", "0", "--data", data)


def baseline(file: Path, keys: Mapping[str, str]) -> AbstractContextManager[Server]:
    return _started(keys, sys.executable, "-m", "benchmarks.baseline", file)


class Clients:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.screens = Screens(server.port)
        self._commands = CommandClient(server.port)

    async def timed(
        self, station: str, command: Mapping[str, Any], path: str = COMMANDS
    ) -> tuple[float, int]:
        """The milliseconds until both the answer and the last frame arrive, and the entry's seq."""
        await self._commands.ready()
        began = time.perf_counter()
        seq = await self._commands.tap(self.server.keys[station], command, path)
        answered = time.perf_counter()
        await self.screens.quiet()
        return (max(answered, self.screens.last_frame_at) - began) * 1000, seq


@asynccontextmanager
async def connected(server: Server, screens: int, pages: bool = True) -> AsyncIterator[Clients]:
    """Ten staff screens to every fifty phones. Without `pages`, they ask for JSON instead."""
    teams = cycle(station for station in server.keys if station.startswith("team-"))
    mix = [*STAFF, *((team, "team") for team in islice(teams, PHONES))]
    clients = Clients(server)
    try:
        for station, page in islice(cycle(mix), screens):
            await clients.screens.open(server.keys[station], f"page={page}" if pages else "")
        yield clients
    finally:
        clients.screens.close()
