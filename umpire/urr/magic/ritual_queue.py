"""Nobody stays in the queue at the magic table once the turn, or the game, is over."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.lines import Line, told
from umpire.urr.base import Event, Tap
from umpire.urr.state import State


class RitualQueueCleared(Event):
    tag = "ritual_queue_cleared"

    def apply(self, state: State) -> State:
        return replace(state, magic_queue=())

    def tell(self, state: State) -> Iterator[Line]:
        for team in state.magic_queue:
            leaves = state.team_name(team).does("leave")
            yield told(f"{leaves} the queue for a ritual, as time is up.", team)


def clear(tap: Tap) -> None:
    """Recorded as a choice, so that a turn's end does not depend on who had queued."""
    if tap.choose("queued", lambda: bool(tap.state.magic_queue) and not tap.replaying):
        tap.emit(RitualQueueCleared())
