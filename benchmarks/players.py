"""What players' own phones cost beside their teams', and what a cast of 600 costs beside 50."""

from collections.abc import AsyncIterator
from itertools import islice
from pathlib import Path
from statistics import median

from app.console import folder
from benchmarks import games, servers, taps
from benchmarks.figures import Figure, ratio
from benchmarks.servers import PHONES, STAFF, Clients
from tests.browser import scenes
from umpire.engine.stations import ANY_PLAYER, GAME

MANY = 600
RESTARTS = 5


def _players(clients: Clients) -> list[str]:
    theirs = (station for station in clients.server.keys if station.startswith(ANY_PLAYER))
    return list(islice(theirs, PHONES))


async def _check_in(clients: Clients, number: int) -> float:
    """One player comes and goes by turns."""
    player = _players(clients)[0].removeprefix(ANY_PLAYER)
    command = {"type": "check_in", "player": player, "present": number % 2 == 0}
    return (await clients.timed("game", command))[0]


def _with_many(path: Path) -> Path:
    with folder.opened(games.in_a_storm(path)) as game:
        rows = scenes.full_cast(game.console.state.pack)
        rows += [{"player": f"Guest {number}"} for number in range(MANY - PHONES)]
        game.console.submit(GAME, {"id": "many", "type": "load_cast", "players": rows})
        assert len(game.console.player_stations) == MANY
    return path


async def _phones(scratch: Path, samples: int, page: str) -> AsyncIterator[Figure]:
    with (
        servers.console(games.in_a_storm(scratch / f"players-{page}")) as one,
        servers.console(games.in_a_storm(scratch / f"teams-{page}")) as other,
    ):
        async with (
            servers.connected(one, len(STAFF)) as players,
            servers.connected(other, len(STAFF) + PHONES) as teams,
        ):
            for station in _players(players):
                await players.screens.open(one.keys[station], f"page={page}")
            for name, tap in taps.TAPS.items():
                ours, theirs = await taps.interleaved(samples, (players, tap), (teams, tap))
                what = f"{name}, {PHONES} players on their {page} page, against teams’ phones"
                yield ratio(what, median(ours), median(theirs), 1.5)


async def _large_cast(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    many, few = _with_many(scratch / "many"), games.in_a_storm(scratch / "few")
    starts: dict[Path, list[float]] = {many: [], few: []}
    for data in [*starts] * RESTARTS:
        with servers.console(data) as server:
            starts[data].append(server.start_s)
    against = f"with {MANY} players, against {PHONES}"
    yield ratio(f"Restart {against}", median(starts[many]), median(starts[few]), 1.2, "s")
    with servers.console(many) as one, servers.console(few) as other:
        async with servers.connected(one, 60) as large, servers.connected(other, 60) as small:
            for name, tap in ("Transfer", taps.transfer), ("Check-in", _check_in):
                ours, theirs = await taps.interleaved(samples, (large, tap), (small, tap))
                yield ratio(f"{name} {against}", median(ours), median(theirs), 1.5)


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    for page in "role", "team":
        async for figure in _phones(scratch, samples // 2, page):
            yield figure
    async for figure in _large_cast(scratch, samples // 2):
        yield figure
