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
        """Until `run_on`, it moves only by the clock that this gives."""
        console = self._console
        if self._held is None:
            console.now = self._held = FakeClock(console.now())
            # The clock monitor would take this for the laptop's time being set, and make up for it.
            self._was_monitored, console.scheduler.clock_monitor = (
                bool(console.scheduler.clock_monitor),
                None,
            )
        return self._held

    def run_on(self) -> None:
        if self._held is None:
            return
        ahead, self._held = self._held() - self._real(), None
        self._console.now = lambda: self._real() + ahead
        self._console.scheduler.clock_monitor = (
            ClockMonitor(self._console.now()) if self._was_monitored else None
        )
