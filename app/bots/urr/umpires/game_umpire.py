"""The game umpire: the door, the clock, and a new role for whoever has died."""

from collections.abc import Iterator

from app.bots.seats import Seat
from app.bots.urr.umpires import door, duelling
from umpire.urr.views.people.characters import RecastView
from umpire.urr.views.view import View

POLL_S = 60
NEWCOMERS = "Long-Lost Cousin", "Ambitious Clerk", "Veteran Sergeant", "Wandering Scholar"
WELCOME = "Welcome to the siege. The Prince is at the gates, and the clock is running."


def play(seat: Seat[View]) -> Iterator[float]:
    if not seat.view.clock.started:
        door.admit(seat)
        seat.tap("start_clock")
        seat.tap("announce", text=WELCOME)
    while True:
        view = seat.view
        if not view.outcome:
            _mind_the_clock(seat)
            for waiting in view.recasts[:1]:
                _recast(seat, waiting)
        duelling.judge(seat)
        yield POLL_S


def _mind_the_clock(seat: Seat[View]) -> None:
    """Whoever had this station before may have paused it, or chosen to end turns by hand."""
    view = seat.view
    if view.clock.running_since is None and view.clock.break_until is None:
        seat.tap("start_clock")
    is_fighting = any(stack.side == "attack" and not stack.spent for stack in view.stacks)
    if view.clock.overtime_reason and not is_fighting and view.turn.remaining_s < 0:
        seat.tap("end_turn", turn=view.turn.number)


def _recast(seat: Seat[View], waiting: RecastView) -> None:
    dead, turn = waiting.character, seat.view.turn
    spares = [role.id for role in waiting.spares if role.team == dead.team]
    if turn.number >= turn.last - 1:
        seat.tap("skip_recast", character=dead.id)
    elif spares:
        seat.tap("recast", character=dead.id, role=spares[0])
    elif not any(
        seat.tap("recast_as_new", character=dead.id, name=name, team=dead.team)
        for name in NEWCOMERS
    ):
        seat.tap("skip_recast", character=dead.id)
