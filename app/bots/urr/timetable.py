"""When in a turn a bot does each task, read off whatever phases the pack has."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from umpire.urr.pack.terms import Job
from umpire.urr.views.clock import ClockView
from umpire.urr.views.view import View

T = TypeVar("T")
Plan = dict[Callable[[T], object], float]
"""Each task, and the second of the turn from which it is due."""

SLACK_S = 3


class Interval(NamedTuple):
    """In seconds from the start of the turn."""

    start_s: float
    end_s: float

    def at(self, share: float) -> float:
        return self.start_s + share * (self.end_s - self.start_s)


def elapsed_s(view: View) -> float:
    return view.clock.length_s - view.turn.remaining_s


def phase_for(view: View, job: Job) -> Interval:
    """A job that the pack gives no phase is done early in the turn."""
    found = (Interval(w.start_s, w.end_s) for w in view.clock.windows if job in w.jobs)
    return next(found, Interval(0, view.clock.length_s / 3))


def movement(view: View) -> Interval:
    """The phase for moving on the map: the first, after the opening one, that has no job."""
    found = (Interval(w.start_s, w.end_s) for w in view.clock.windows if w.start_s and not w.jobs)
    return next(found, Interval(view.clock.length_s / 3, view.clock.length_s / 2))


class TurnSchedule(Generic[T]):
    """Runs a bot's tasks at their planned times in each turn, even if the clock is adjusted.

    It adds up its own delays, and reads the game's clock only when that changes or is paused.
    """

    def __init__(self, actor: T, plan: Callable[[T], Plan[T]]) -> None:
        self._actor, self._plan = actor, plan
        self._clock: ClockView | None = None
        self._turn, self._kind, self._now_s = 0, "", 0.0
        self._done: set[Callable[[T], object]] = set()
        self._to_do: Plan[T] = {}

    def run_due(self, view: View, max_delay_s: float) -> float:
        """Run the next task if it is due. Returns the seconds to wait before calling again."""
        if view.clock != self._clock or view.clock.running_since is None:
            self._sync_with_clock(view)
        if (task := next(iter(self._to_do), None)) and self._to_do[task] <= self._now_s:
            del self._to_do[task]
            self._done.add(task)
            task(self._actor)
        next_s = next(iter(self._to_do.values()), view.clock.length_s)
        wait_s = max(next_s - self._now_s, 0) if self._to_do else abs(next_s - self._now_s)
        delay_s = min(wait_s + SLACK_S, max_delay_s)
        self._now_s += delay_s
        return delay_s

    def _sync_with_clock(self, view: View) -> None:
        self._clock, self._now_s, turn = view.clock, elapsed_s(view), view.turn
        if turn.number != self._turn:
            self._done.clear()
        if (turn.number, turn.kind) != (self._turn, self._kind):
            self._turn, self._kind = turn.number, turn.kind
            planned = sorted(self._plan(self._actor).items(), key=lambda item: item[1])
            self._to_do = {task: at for task, at in planned if task not in self._done}
