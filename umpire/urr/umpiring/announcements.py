"""News for the whole hall, which leaves out what happened before the console took up the game."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.fields import Text
from umpire.engine.lines import Line, public
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import Announcement, State

KEPT = 10
"""How many the screens can show. The log has them all."""


class Announced(Event):
    tag = "announced"
    id: str
    text: str
    passing: bool = False

    def apply(self, state: State) -> State:
        news = Announcement(self.id, state.turn.number, self.text, self.passing)
        return replace(state, announcements=(news, *state.announcements)[:KEPT])

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Announced: {self.text}")


def announce(tap: Tap, text: str, passing: bool = False) -> None:
    tap.emit(Announced(id=tap.id_for(Announced), text=text, passing=passing))


class Announce(Command):
    """Show a message on every screen."""

    tag = "announce"
    label = "Announce"
    topic = "The hall"

    text: Text

    def decide(self, tap: Tap) -> None:
        announce(tap, self.text)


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
