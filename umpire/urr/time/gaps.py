"""What the clock does when the laptop has slept or been off, or its time of day has been set."""

from collections.abc import Iterator

from umpire.engine.fields import Flag
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE_ONLY
from umpire.text.words import duration
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import State
from umpire.urr.time import timetable
from umpire.urr.time.clock import ClockAdjusted, ClockCommand, ClockPaused, break_is_over

WORTH_OFFERING_S = 20


class GapChanged(Event):
    tag = "gap_changed"
    seconds: float
    given_back: bool = False

    def apply(self, state: State) -> State:
        return state.with_clock(gap_s=max(state.clock.gap_s + self.seconds, 0))

    def tell(self, state: State) -> Iterator[Line]:
        if self.seconds > 0:
            yield private(f"The clock ran for {duration(self.seconds)} while the console was off.")
        elif not self.given_back:
            yield private("The time that ran while the console was off stands.")


def _has_run_out(state: State, time: float) -> bool:
    turn_ran_out = state.clock.running and timetable.remaining_s(state, time) <= 0
    return turn_ran_out or break_is_over(state, time)


def _lost_s(state: State, time: float, gap_s: float) -> int:
    """How much of the turn went by in the gap, if that is enough to matter."""
    lost_s = min(gap_s, timetable.remaining_s(state, time - gap_s))
    return round(lost_s) if state.clock.running and lost_s >= WORTH_OFFERING_S else 0


class WakeUp(ClockCommand):
    """The clock has run meanwhile. If the turn or the break ran out, it waits there."""

    tag = "wake_up"
    label = "Wake up"
    stations = CONSOLE_ONLY

    gap_s: float
    """For how many seconds the console was off or asleep."""

    def decide(self, tap: Tap) -> None:
        if lost_s := _lost_s(tap.state, tap.time, self.gap_s):
            tap.emit(GapChanged(seconds=lost_s))
        was_running = tap.state.clock.running
        if _has_run_out(tap.state, tap.time):
            tap.emit(ClockPaused(at=tap.time))
            # Overtime that had run before the gap stands.
            overrun_s = min(-timetable.remaining_s(tap.state, tap.time), self.gap_s)
            if was_running and overrun_s > 0:
                tap.emit(ClockAdjusted(seconds=overrun_s))


def on_waking(state: State, time: float, gap_s: float) -> Command | None:
    matters = _has_run_out(state, time) or _lost_s(state, time, gap_s)
    return WakeUp(gap_s=gap_s) if matters else None


class SettleGap(ClockCommand):
    """Give the turn back the time that ran while the console was off, or let it stand."""

    tag = "settle_gap"
    label = "Give the gap back"

    give_back: Flag
    """The gap may also be time that the console was asleep."""

    def decide(self, tap: Tap) -> None:
        if not (gap_s := tap.state.clock.gap_s):
            raise Refusal("There is no gap to give back. Adjust the clock instead.")
        tap.emit(GapChanged(seconds=-gap_s, given_back=self.give_back))
        if self.give_back:
            tap.emit(ClockAdjusted(seconds=gap_s))


class TimeOfDaySet(Event):
    tag = "time_of_day_set"
    seconds: float

    def apply(self, state: State) -> State:
        since, until = (
            None if anchor is None else anchor + self.seconds
            for anchor in (state.clock.running_since, state.clock.break_until)
        )
        return state.with_clock(running_since=since, break_until=until)

    def tell(self, state: State) -> Iterator[Line]:
        way = "forward" if self.seconds > 0 else "back"
        yield private(
            f"The laptop’s time of day went {way} by {duration(self.seconds)}. The turn neither "
            "gains nor loses by it."
        )


class FollowTimeOfDay(ClockCommand):
    """The laptop's time of day has been set. The clock's anchors move with it."""

    tag = "follow_time_of_day"
    label = "Follow the time of day"
    stations = CONSOLE_ONLY

    seconds: float
    """How far it was put forward. The turn neither gains nor loses."""

    def decide(self, tap: Tap) -> None:
        tap.emit(TimeOfDaySet(seconds=self.seconds))


def on_time_set(state: State, seconds: float) -> Command | None:
    anchored = state.clock.running or state.clock.break_until is not None
    return FollowTimeOfDay(seconds=seconds) if anchored else None
