"""Noticing that the laptop has slept, or that its time of day has been set."""

import sys
import time
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

ASLEEP_AFTER_S = 10
"""The server checks several times a second, so only sleep can explain a gap this long."""
DRIFT_S = 2


def steady_s() -> float:
    """A clock that cannot be set and that runs during sleep, as `time.monotonic` may not."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class ClockJump(NamedTuple):
    set_forward_s: float = 0
    gap_s: float = 0


class ClockMonitor:
    def __init__(self, now: datetime, steady: Callable[[], float] = steady_s) -> None:
        self._steady = steady
        self._last = now.timestamp(), steady()

    def check(self, now: datetime) -> ClockJump:
        """What has happened since the last check. Usually nothing has."""
        (wall, steady), self._last = self._last, (now.timestamp(), self._steady())
        passed_s = self._last[1] - steady
        set_forward_s = self._last[0] - wall - passed_s
        return ClockJump(
            round(set_forward_s, 3) if abs(set_forward_s) > DRIFT_S else 0,
            round(passed_s, 3) if passed_s > ASLEEP_AFTER_S else 0,
        )
