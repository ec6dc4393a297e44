"""The turn and the clock, which are public."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State
from umpire.urr.time import timetable
from umpire.urr.time.timetable import Window
from umpire.urr.time.turns import why_overtime


@dataclass(frozen=True, slots=True)
class TurnView:
    number: int
    kind: TurnKind
    week: int
    weeks: int
    last: int
    over: bool
    running: bool
    utc_offset_s: float
    # Screens count down by themselves, so the passing of time is no change to a view.
    remaining_s: float = field(compare=False)
    phases: tuple[str, ...] = field(compare=False)
    finishes_at: datetime = field(compare=False)


@dataclass(frozen=True, slots=True)
class ClockView:
    """The anchor that a screen counts from."""

    started: bool
    banked_s: float
    running_since: float | None
    break_until: float | None
    length_s: float
    later_turns_s: float
    planned_finish: str
    windows: tuple[Window, ...]
    overtime_reason: str | None
    has_last_turn: bool
    """Whether the turn before this one was played on the console, and so takes late entries."""


def turn_view(state: State, now: datetime) -> TurnView:
    turn, time = state.turn, now.timestamp()
    return TurnView(
        number=turn.number,
        kind=turn.kind,
        week=turn.week,
        weeks=timetable.weeks(turn, state.pack.turns),
        last=timetable.last_turn(state),
        over=bool(state.outcome),
        running=state.clock.running,
        utc_offset_s=(now.utcoffset() or timedelta()).total_seconds(),
        remaining_s=0 if state.outcome else round(timetable.remaining_s(state, time), 3),
        phases=() if state.outcome else timetable.open_phases(state, time),
        finishes_at=now + timedelta(seconds=timetable.projected_finish(state, time) - time),
    )


def clock_view(state: State) -> ClockView:
    clock, turns = state.clock, state.pack.turns
    length_s = timetable.length_s(state.turn, turns)
    return ClockView(
        started=clock.started,
        banked_s=length_s if state.outcome else clock.banked_s,
        running_since=clock.running_since,
        break_until=clock.break_until,
        length_s=length_s,
        later_turns_s=timetable.later_turns_s(state, state.day.pace),
        planned_finish=timetable.planned_finish(state),
        windows=_windows(state),
        overtime_reason=why_overtime(state),
        has_last_turn=state.turn.number - 1 in state.past_turns,
    )


def _windows(state: State) -> tuple[Window, ...]:
    """The cannon's phase calls for the siege works, whatever its own `jobs` are."""
    gun = state.pack.siege.cannon if state.turn.kind == "strategic" else None
    return tuple(
        replace(window, jobs=(*window.jobs, "siege"))
        if gun and gun.phase == window.id and "siege" not in window.jobs
        else window
        for window in timetable.windows(state.turn, state.pack.turns)
    )
