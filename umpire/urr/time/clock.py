"""Starting, pausing and adjusting the clock. None of it is ever undone: it is done again."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import MAX_AMOUNT
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE_ONLY, GAME_UMPIRE
from umpire.text.words import duration
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import State
from umpire.urr.umpiring.announcements import caught_up


class ClockStarted(Event):
    tag = "clock_started"
    at: float

    def apply(self, state: State) -> State:
        return caught_up(state).with_clock(
            banked_s=state.clock.elapsed_s(self.at),
            running_since=self.at,
            started=True,
            break_until=None,
        )

    def tell(self, state: State) -> Iterator[Line]:
        yield public("The clock runs again." if state.clock.started else "The game begins.")


class ClockPaused(Event):
    tag = "clock_paused"
    at: float
    until: float | None = None

    def apply(self, state: State) -> State:
        banked_s = state.clock.elapsed_s(self.at)
        return state.with_clock(banked_s=banked_s, running_since=None, break_until=self.until)

    def tell(self, state: State) -> Iterator[Line]:
        if self.until is None:
            yield public("The clock is paused.")
        else:
            yield public(f"A break of {duration(self.until - self.at)} begins.")


class ClockAdjusted(Event):
    tag = "clock_adjusted"
    seconds: float

    def apply(self, state: State) -> State:
        return state.with_clock(banked_s=state.clock.banked_s - self.seconds)

    def tell(self, state: State) -> Iterator[Line]:
        yield public(
            f"The turn {'gains' if self.seconds >= 0 else 'loses'} {duration(self.seconds)}."
        )


class ClockCommand(Command):
    stations = GAME_UMPIRE
    undoable = False
    replayed_on_undo = False
    can_wait = False


class StartClock(ClockCommand):
    """Start the clock, or resume it after a pause or a break."""

    tag = "start_clock"
    label = "Start the clock"
    stations = GAME_UMPIRE | CONSOLE_ONLY

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        if tap.state.clock.running:
            raise Refusal("The clock is already running.")
        tap.emit(ClockStarted(at=tap.time))


class PauseClock(ClockCommand):
    """Stop the clock until it is started again."""

    tag = "pause_clock"
    label = "Pause the clock"

    def decide(self, tap: Tap) -> None:
        if not tap.state.clock.running and tap.state.clock.break_until is None:
            raise Refusal("The clock is not running.")
        tap.emit(ClockPaused(at=tap.time))


class AdjustClock(ClockCommand):
    """Give the turn more time, phases and all. A negative number takes time away."""

    tag = "adjust_clock"
    label = "Adjust the clock"
    topic = "The clock"

    seconds: Annotated[float, Field(strict=True, ge=-MAX_AMOUNT, le=MAX_AMOUNT)]

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        tap.emit(ClockAdjusted(seconds=self.seconds))


class TakeBreak(ClockCommand):
    """Pause, and count down the break on every screen. Play then resumes by itself."""

    tag = "take_break"
    label = "Take a break"
    topic = "The clock"

    minutes: Annotated[int, Field(strict=True, ge=1, le=240)]

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        tap.emit(ClockPaused(at=tap.time, until=tap.time + self.minutes * 60))


def break_is_over(state: State, time: float) -> bool:
    return state.clock.break_until is not None and time >= state.clock.break_until
