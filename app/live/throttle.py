"""Slowing down a station that floods the console, and a device that guesses at keys.

Both wait without working, so that the rest of the hall does not notice. A right key is never held
up by wrong ones, wherever they come from.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from umpire.engine.refusals import Refusal
from umpire.engine.stations import TABLES, Station

TAP, READING, SEARCH = 1, 5, 30
"""What a request weighs."""
LONGEST_WAIT_S = 5
REFUSED_AFTER_S = 1

FREE_GUESSES = 5
DELAY_A_GUESS_S = 0.05
LONGEST_DELAY_S = 1
FORGIVEN_AFTER_S = 60
GUESSERS_KEPT = 1_000


class Flooding(Refusal):
    """The station has more requests waiting than people could make."""


@dataclass(slots=True)
class RateLimit:
    """A token bucket: `rate` of weight a second, and up to `burst` at once after a lull."""

    rate: float
    burst: float
    spacing_s: float = 0
    """The least time between two requests, so that even a burst leaves room for others."""
    _paid_off_at: float = 0
    _last_let_in: float = 0

    def wait_s(self, weight: float, now: float) -> float:
        paid_off_at = max(self._paid_off_at, now) + weight / self.rate
        at = max(now, paid_off_at - self.burst / self.rate, self._last_let_in + self.spacing_s)
        if at - now > LONGEST_WAIT_S:
            raise Flooding("This station is sending too much at once. Wait a few seconds.")
        self._paid_off_at, self._last_let_in = paid_off_at, at
        return at - now


def _rate_limit(station: Station) -> RateLimit:
    return RateLimit(100, 1_000) if station.role in TABLES else RateLimit(30, 300, spacing_s=0.005)


class Throttle:
    def __init__(
        self,
        now: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._now, self._sleep = now, sleep
        self._rate_limits: dict[str, RateLimit] = {}
        self._guesses: OrderedDict[str, tuple[int, float]] = OrderedDict()

    async def admit(self, station: Station, weight: int) -> None:
        if station.role == "game":
            return
        if station.id not in self._rate_limits:
            self._rate_limits[station.id] = _rate_limit(station)
        await self.keep_to(self._rate_limits[station.id], weight)

    async def keep_to(self, rate_limit: RateLimit, weight: int = TAP) -> None:
        try:
            wait_s = rate_limit.wait_s(weight, self._now())
        except Flooding:
            await self._sleep(REFUSED_AFTER_S)  # Otherwise refusals could flood the console.
            raise
        if wait_s:
            await self._sleep(wait_s)

    async def after_a_wrong_key(self, address: str) -> None:
        guesses, last = self._guesses.pop(address, (0, 0))
        guesses = 1 + (guesses if self._now() - last < FORGIVEN_AFTER_S else 0)
        self._guesses[address] = guesses, self._now()
        if len(self._guesses) > GUESSERS_KEPT:
            self._guesses.popitem(last=False)
        if guesses > FREE_GUESSES:
            await self._sleep(min((guesses - FREE_GUESSES) * DELAY_A_GUESS_S, LONGEST_DELAY_S))
