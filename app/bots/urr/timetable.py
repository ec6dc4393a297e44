"""When in a turn things are done, read off whatever phases the pack has."""

from typing import NamedTuple

from umpire.urr.pack.terms import Job
from umpire.urr.views.view import View


class Interval(NamedTuple):
    """In seconds from the start of the turn."""

    start_s: float
    end_s: float

    def at(self, share: float) -> float:
        return self.start_s + share * (self.end_s - self.start_s)


def elapsed_s(view: View) -> float:
    return view.clock.length_s - view.turn.remaining_s


def whole_turn(view: View) -> Interval:
    return Interval(0, view.clock.length_s)


def phase_for(view: View, job: Job) -> Interval:
    """A job that the pack gives no phase is done early in the turn."""
    found = (Interval(w.start_s, w.end_s) for w in view.clock.windows if job in w.jobs)
    return next(found, Interval(0, view.clock.length_s / 3))


def movement(view: View) -> Interval:
    """The phase for moving on the map: the first, after the opening one, that has no job."""
    found = (Interval(w.start_s, w.end_s) for w in view.clock.windows if w.start_s and not w.jobs)
    return next(found, Interval(view.clock.length_s / 3, view.clock.length_s / 2))
