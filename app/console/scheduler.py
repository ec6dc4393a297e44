"""What the console enters by itself: a turn's end, a tap's follow-ups, a gap in its time."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from app.system.clock_monitor import DRIFT_S, ClockJump, ClockMonitor
from umpire.engine import entries
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE, Station
from umpire.engine.tap import Command, S

if TYPE_CHECKING:
    from app.console.writer import Console


class Owed(NamedTuple):
    """Still to be entered. On a full disk it waits."""

    station: Station
    command: Command[Any]
    signed: str | None = None


class Scheduler(Generic[S]):
    def __init__(self, console: Console[S]) -> None:
        self._console, self._game = console, console.game
        self._owed: deque[Owed] = deque()
        self.clock_monitor: ClockMonitor | None = None
        """Only a console that keeps time all the while can tell that it has slept."""

    def catch_up(self) -> None:
        """Enter all that is owed, and then whatever has fallen due."""
        console = self._console
        if self.clock_monitor:
            self._mind(self.clock_monitor.look(console.now()))
        while self._owed:
            station, command, signed = self._owed[0]
            with suppress(Refusal):  # An earlier one has ended the game, say.
                console.enter(station, [command], signed=signed)
            self._owed.popleft()
        while due := self._game.due(console.state, console.now()):
            console.enter(CONSOLE, [due])

    def follow_up(self, by: Station, commands: Sequence[Command[S]], signed: str | None) -> None:
        state = self._console.state
        follow_ups = (then for command in commands for then in command.follow_ups(state))
        self._owed.extend(Owed(by, then, signed) for then in dict.fromkeys(follow_ups))

    def wake(self, last_alive: datetime) -> None:
        """After a restart. If that moment seems still to come, the time of day was put back."""
        console = self._console
        # Follow-ups are entered before the next request, so only the last one's can be missing.
        if entry := console.journal.last_requested():
            with suppress(Refusal, KeyError):  # Its station or its command may be no more.
                by = console.stations[entry.station]
                sent = [entries.read(console.commands, by, each)[0] for each in entry.commands]
                self.follow_up(by, sent, entry.signed)
        gap_s = (console.now() - last_alive).total_seconds()
        self._mind(ClockJump(set_forward_s=gap_s) if gap_s < -DRIFT_S else ClockJump(gap_s=gap_s))
        console.keep_time()

    def _mind(self, jump: ClockJump) -> None:
        """A gap is judged by the time of day as it was, which the anchors still keep."""
        state = self._console.state
        if jump.set_forward_s:
            self._owe(self._game.on_time_set(state, jump.set_forward_s))
        if jump.gap_s:
            now = self._console.now() - timedelta(seconds=jump.set_forward_s)
            self._owe(self._game.on_waking(state, now, jump.gap_s))

    def _owe(self, command: Command[S] | None) -> None:
        if command:
            self._owed.append(Owed(CONSOLE, command))
