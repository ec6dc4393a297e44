"""Keeping out of the hall's news what happened before the console took up the game."""

from dataclasses import replace

from umpire.engine.lines import public
from umpire.urr.base import Event, Tap
from umpire.urr.state import State
from umpire.urr.umpiring.announcements import announce


class NewsSkipped(Event):
    """A turn that a correction has just ended gets no bulletin."""

    tag = "news_skipped"
    moving_in: bool

    def apply(self, state: State) -> State:
        end = replace(state.turn_ends[-1], cried=False)
        return replace(state, turn_ends=(end,), moving_in=self.moving_in)


def caught_up(state: State) -> State:
    """As play goes on after a move-in, the sides and agreements entered so far are old news."""
    if not state.moving_in:
        return state
    end = replace(state.turn_ends[-1], allegiances=state.allegiances, agreements=state.agreements)
    return replace(state, turn_ends=(end,), moving_in=False)


def report(tap: Tap, text: str) -> None:
    """Announce it. During a move-in the hall knows it already, so it only goes in the log."""
    if tap.state.moving_in:
        tap.lines.append(public(text))
    else:
        announce(tap, text)
