"""A newcomer's lesson: a moment of a game that is set for teaching."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from app.bots.seats import Seat
from umpire.engine.tap import S


@dataclass(frozen=True)
class Lesson(Generic[S]):
    """What the coach says is in the game's `fragments/coach.html`."""

    title: str
    station: str
    """The id of the learner's station."""
    set_up: Callable[[Seat[object], S], Mapping[str, object]]
    """Prepares a new game from the game umpire's seat. Returns variables for the coach."""
