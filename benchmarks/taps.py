"""From sending a command until the last screen has it, against the baseline."""

from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from statistics import median, quantiles

from benchmarks import games, servers
from benchmarks.figures import Figure, ratio
from benchmarks.servers import Clients

WARM_UP = 5
Tap = Callable[[Clients, int], Awaitable[float]]


async def transfer(clients: Clients, number: int) -> float:
    payer, payee = games.TEAMS[number % 4], games.TEAMS[(number + 1) % 4]
    command = {"type": "transfer", "from": payer, "to": payee, "resource": "gold", "amount": 2}
    return (await clients.timed("umpire", command))[0]


async def announcement(clients: Clients, number: int) -> float:
    return (await clients.timed("game", {"type": "announce", "text": f"News no. {number}"}))[0]


async def volley(clients: Clients, number: int) -> float:
    """At tables 1 and 2 by turns. Each is undone, untimed, so that there is always another."""
    table = 1 + number % 2
    ms, seq = await clients.timed(f"table-{table}", {"type": "resolve_melee", "table": table})
    await clients.timed("game", {"type": "undo", "target": seq})
    return ms


TAPS: dict[str, Tap] = {"Transfer": transfer, "Announcement": announcement, "Volley": volley}


async def interleaved(samples: int, *series: tuple[Clients, Tap]) -> list[list[float]]:
    """Takes one sample of each in turn, so that noise on the machine affects all alike."""
    rounds = [[await tap(each, n) for each, tap in series] for n in range(WARM_UP + samples)]
    return [list(times) for times in zip(*rounds[WARM_UP:], strict=True)]


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


async def measure(scratch: Path, samples: int) -> AsyncIterator[Figure]:
    for screens, pages in (60, True), (300, True), (60, False):
        place = scratch / f"taps-{screens}-{pages}"
        with (
            servers.console(games.in_a_storm(place)) as ours,
            servers.baseline(place / "baseline.sqlite", ours.keys) as bare,
        ):
            async with (
                servers.connected(ours, screens, pages) as clients,
                servers.connected(bare, screens) as baseline,
            ):
                series = (baseline, transfer), *((clients, tap) for tap in TAPS.values())
                least, *others = await interleaved(samples, *series)
                memory_mb = _memory_mb(ours.pid)
        where = f"{screens} {'screens' if pages else 'programs'}"
        for name, times in zip(TAPS, others, strict=True):
            yield ratio(f"{name}, {where}: median", median(times), median(least), at_most=2)
            yield ratio(f"{name}, {where}: 99th percentile", p99(times), p99(least), at_most=3)
        if (screens, pages) == (60, True) and memory_mb:
            yield Figure(
                "Memory at 60 screens", f"{memory_mb:.0f} MB", "under 120", memory_mb < 120
            )


def _memory_mb(pid: int) -> float | None:
    """Peak resident memory, or None on a system without Linux's /proc."""
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return None
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
