"""Keeping to a plan for each turn, whatever is done to the clock meanwhile."""

from collections.abc import Callable
from typing import Generic, TypeVar

from app.bots.urr import timetable
from umpire.urr.views.clock import ClockView
from umpire.urr.views.view import View

T = TypeVar("T")
Plan = dict[Callable[[T], object], float]
"""Each chore, and the second of the turn from which it is due."""

BREATH_S = 3


class Agenda(Generic[T]):
    """It counts the time by its own naps, and looks at the clock only when that has been set."""

    def __init__(self, doer: T, plan: Callable[[T], Plan[T]]) -> None:
        self._doer, self._plan = doer, plan
        self._clock: ClockView | None = None
        self._turn, self._kind, self._now_s = 0, "", 0.0
        self._done: set[Callable[[T], object]] = set()
        self._ahead: Plan[T] = {}

    def keep(self, view: View, longest_s: float) -> float:
        """Do the next chore if it is due, and give the seconds of the nap that follows."""
        if view.clock != self._clock or view.clock.running_since is None:
            self._look_at_the_clock(view)
        if (chore := next(iter(self._ahead), None)) and self._ahead[chore] <= self._now_s:
            del self._ahead[chore]
            self._done.add(chore)
            chore(self._doer)
        next_s = next(iter(self._ahead.values()), view.clock.length_s)
        wait_s = max(next_s - self._now_s, 0) if self._ahead else abs(next_s - self._now_s)
        nap_s = min(wait_s + BREATH_S, longest_s)
        self._now_s += nap_s
        return nap_s

    def _look_at_the_clock(self, view: View) -> None:
        self._clock, self._now_s, turn = view.clock, timetable.elapsed_s(view), view.turn
        if turn.number != self._turn:
            self._done.clear()
        if (turn.number, turn.kind) != (self._turn, self._kind):
            self._turn, self._kind = turn.number, turn.kind
            planned = sorted(self._plan(self._doer).items(), key=lambda item: item[1])
            self._ahead = {chore: at for chore, at in planned if chore not in self._done}
