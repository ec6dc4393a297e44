"""Whether ten long days in the journal slow a tap, an undo or a restart."""

from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median

from benchmarks import games, servers, taps
from benchmarks.figures import Figure, ratio
from benchmarks.servers import Clients

ENTRIES = 30_000
RESTARTS = 5
LATER_ENTRIES = 10


async def _undo(clients: Clients, number: int) -> float:
    """Times the undo of a payment that has ten later entries to be decided again."""
    gift = {"type": "transfer", "from": "bank", "to": "elves", "resource": "gold", "amount": 1}
    _, seq = await clients.timed("game", gift)
    for later in range(LATER_ENTRIES):
        await taps.transfer(clients, number * LATER_ENTRIES + later)
    return (await clients.timed("game", {"type": "undo", "target": seq}))[0]


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    long, short = games.in_a_storm(scratch / "long", ENTRIES), games.in_a_storm(scratch / "short")
    starts: dict[Path, list[float]] = {long: [], scratch / "empty": []}
    for data in [*starts] * RESTARTS:
        with servers.console(data) as server:
            starts[data].append(server.start_s)
    full, empty = map(median, starts.values())
    yield ratio(f"Restart at {ENTRIES:,} entries, against an empty game", full, empty, 2, "s")

    with servers.console(long) as old, servers.console(short) as young:
        async with servers.connected(old, 60) as late, servers.connected(young, 60) as early:
            # Undos go first, so that any cache that is cold after a restart shows in their time.
            undos = [await _undo(late, number) for number in range(max(samples // 20, 3))]
            for name, tap in taps.TAPS.items():
                times = await taps.interleaved(samples // 2, (late, tap), (early, tap))
                then, now = map(median, times)
                yield ratio(f"{name} at {ENTRIES:,} entries, against 300", then, now, 1.2)
                if tap is taps.transfer:
                    yield ratio("The slowest undo there, against a transfer", max(undos), then, 30)
