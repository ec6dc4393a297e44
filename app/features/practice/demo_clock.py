"""A demo's own time of day, which stands still while nobody watches and leaps over a lull."""

from typing import Any

from app.console.writer import Console
from app.features.rehearsal import FakeClock
from app.system.clock_monitor import ClockMonitor


class DemoClock:
    def __init__(self, console: Console[Any]) -> None:
        self._console, self._real = console, console.now
        self._held: FakeClock | None = None
        self._was_monitored = False

    def hold(self) -> FakeClock:
        """Stop the time. Until `release`, it moves only when the returned clock is stepped."""
        console = self._console
        if self._held is None:
            console.now = self._held = FakeClock(console.now())
            # The clock monitor would take this for a change of the laptop's time, and correct it.
            self._was_monitored = console.scheduler.clock_monitor is not None
            console.scheduler.clock_monitor = None
        return self._held

    def release(self) -> None:
        if self._held is None:
            return
        ahead, self._held = self._held() - self._real(), None
        self._console.now = lambda: self._real() + ahead
        if self._was_monitored:
            self._console.scheduler.clock_monitor = ClockMonitor(self._console.now())
