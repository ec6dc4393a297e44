"""News for the whole hall."""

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
