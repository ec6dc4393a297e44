"""When in a turn things are done, read off whatever phases the pack has."""

from typing import NamedTuple

from umpire.urr.pack.terms import Job
from umpire.urr.views.view import View


class Stretch(NamedTuple):
    """In seconds from the start of the turn."""

    start_s: float
    end_s: float

    def at(self, share: float) -> float:
        return self.start_s + share * (self.end_s - self.start_s)


def elapsed_s(view: View) -> float:
    return view.clock.length_s - view.turn.remaining_s


def whole_turn(view: View) -> Stretch:
    return Stretch(0, view.clock.length_s)


def phase_for(view: View, job: Job) -> Stretch:
    """A job that the pack gives no phase is done early in the turn."""
    found = (Stretch(w.start_s, w.end_s) for w in view.clock.windows if job in w.jobs)
    return next(found, Stretch(0, view.clock.length_s / 3))


def movement(view: View) -> Stretch:
    """The first phase with no job at a desk is the one at the map."""
    found = (Stretch(w.start_s, w.end_s) for w in view.clock.windows if w.start_s and not w.jobs)
    return next(found, Stretch(view.clock.length_s / 3, view.clock.length_s / 2))
