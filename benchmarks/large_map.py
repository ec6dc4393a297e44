"""Taps that come while a Rulers map of 80 Regions is changed, and drawn afresh for every screen."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from pathlib import Path
from statistics import median
from typing import Any

from app.console import folder
from benchmarks import servers
from benchmarks.figures import Figure
from benchmarks.wire import CommandClient, Screens
from tests import pictures
from tests.large_world import large_world
from tests.play import Play
from umpire.rulers.pack import Pack

ROUNDS = 4
TAPS_A_CHANGE = 12
BETWEEN_TAPS_S = 0.03
UNDER_MS = 100


def _campaign(path: Path, pack: Pack) -> Path:
    with folder.opened(path, "rulers") as game:
        play = Play(game.console)
        play.load_pack(pack=pack.model_dump(mode="json"))
        play.next_phase()
    return path


def _changes(place: str) -> Iterator[Mapping[str, Any]]:
    for n in range(ROUNDS):
        yield {"type": "remove_region", "region": f"land-{30 + n}"}
        yield {"type": "add_region", "name": f"Newland {n}", "neighbours": [f"land-{50 + n}"]}
        yield {"type": "link_regions", "region": f"land-{n}", "other": f"land-{74 + n}"}
        yield {"type": "move_region", "region": f"land-{10 + n}", place: [1, 20 + 20 * n]}


async def _waits(server: servers.Server, place: str) -> list[float]:
    """For each change, the milliseconds of the slowest tap: itself, or one soon after."""
    screens, client, key = Screens(server.port), CommandClient(server.port), server.keys["game"]

    async def timed(command: Mapping[str, Any]) -> float:
        await client.ready()
        began = time.perf_counter()
        await client.tap(key, command)
        took = time.perf_counter() - began
        await asyncio.sleep(BETWEEN_TAPS_S)
        return took * 1000

    try:
        for station, its_key in server.keys.items():
            await screens.open(its_key, "page=hall" if station == "hall" else "page=map")
        await screens.open(key, "page=setup&at=map")
        waits, news = [], {"type": "announce", "text": "Meanwhile"}
        for change in _changes(place):
            waits.append(max([await timed(each) for each in (change, *[news] * TAPS_A_CHANGE)]))
            await screens.quiet()
        return waits
    finally:
        screens.close()


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    drawn = large_world()
    pictured = pictures.on_a_picture(drawn, pictures.painted_map())
    for kind, place, pack in ("drawn", "at", drawn), ("on a picture", "pin", pictured):
        with servers.console(_campaign(scratch / f"large-map-{place}", pack)) as server:
            waits = await _waits(server, place)
        yield Figure(
            f"The slowest tap during a change to a map of 80 Regions, {kind}",
            f"{median(waits):.0f} ms, and at worst {max(waits):.0f}",
            f"under {UNDER_MS}",
            median(waits) < UNDER_MS,
        )
