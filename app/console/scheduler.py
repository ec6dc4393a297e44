"""What the console has yet to enter by itself: a tap's follow-ups, or a jump of the clock."""

from collections import deque
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, Generic, NamedTuple

from app.system.clock_monitor import DRIFT_S, ClockJump, ClockMonitor
from umpire.engine.game import Game
from umpire.engine.stations import CONSOLE, Station
from umpire.engine.tap import Command, S


class Scheduled(NamedTuple):
    station: Station
    command: Command[Any]
    signed: str | None = None


class Scheduler(Generic[S]):
    """A queue, which the console empties. It enters nothing itself."""

    def __init__(self, game: Game[S]) -> None:
        self._game = game
        self._queue: deque[Scheduled] = deque()
        self.clock_monitor: ClockMonitor | None = None
        """Only a console that is being served checks the clock often enough to notice sleep."""

    def pending(self) -> Iterator[Scheduled]:
        """Each stays queued until the next is asked for, so one that a full disk refuses waits."""
        while self._queue:
            yield self._queue[0]
            self._queue.popleft()

    def add_follow_ups(
        self, state: S, by: Station, commands: Sequence[Command[S]], signed: str | None
    ) -> None:
        follow_ups = (then for command in commands for then in command.follow_ups(state))
        self._queue.extend(Scheduled(by, then, signed) for then in dict.fromkeys(follow_ups))

    def check_clock(self, state: S, now: datetime) -> None:
        if self.clock_monitor:
            self._add_jump(state, now, self.clock_monitor.check(now))

    def add_downtime(self, state: S, now: datetime, last_alive: datetime) -> None:
        """If `last_alive` lies in the future, the laptop's time of day has been put back."""
        gap_s = (now - last_alive).total_seconds()
        jump = ClockJump(set_forward_s=gap_s) if gap_s < -DRIFT_S else ClockJump(gap_s=gap_s)
        self._add_jump(state, now, jump)

    def _add_jump(self, state: S, now: datetime, jump: ClockJump) -> None:
        if jump.set_forward_s:
            self._add(self._game.on_time_set(state, jump.set_forward_s))
        if jump.gap_s:
            # The game's clock has not been shifted yet, so the gap is judged by the old time.
            old_now = now - timedelta(seconds=jump.set_forward_s)
            self._add(self._game.on_waking(state, old_now, jump.gap_s))

    def _add(self, command: Command[S] | None) -> None:
        if command:
            self._queue.append(Scheduled(CONSOLE, command))
