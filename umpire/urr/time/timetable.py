"""How long turns and phases last, and when the day will end."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.urr.pack.terms import Job, TurnKind
from umpire.urr.pack.turns import Turns
from umpire.urr.state import State, Turn


@dataclass(frozen=True, slots=True)
class Window:
    """A phase, in seconds from the start of one particular turn."""

    id: str
    name: str
    where: str
    start_s: float
    end_s: float
    jobs: tuple[Job, ...]

    def is_open(self, elapsed_s: float) -> bool:
        return self.start_s <= max(elapsed_s, 0) < self.end_s


def is_long(turn: Turn) -> bool:
    return turn.kind == "strategic" and turn.week == 1


def weeks_from(week: int, turns: Turns) -> int:
    """How many weeks the strategic turn that starts with this one stands for."""
    return turns.first_turn_weeks if week == 1 else 1


def week_numbers(week: int, turns: Turns) -> str:
    last = week + weeks_from(week, turns) - 1
    return f"{week}–{last}" if last > week else str(week)


def weeks_in_words(week: int, turns: Turns) -> str:
    numbers = week_numbers(week, turns)
    return f"weeks {numbers}" if weeks_from(week, turns) > 1 else f"week {numbers}"


def weeks(turn: Turn, turns: Turns) -> int:
    """How far the calendar moves when this turn ends."""
    return 0 if turn.kind == "tactical" else weeks_from(turn.week, turns)


def length_s(turn: Turn, turns: Turns) -> float:
    return round((turns.first_turn_minutes if is_long(turn) else turns.minutes) * 60 * turn.pace)


def windows(turn: Turn, turns: Turns) -> tuple[Window, ...]:
    minute = length_s(turn, turns) / turns.minutes
    return tuple(
        Window(p.id, p.name, p.where, p.start * minute, p.end * minute, p.jobs)
        for p in turns.phases(turn.kind)
    )


def open_phases(state: State, time: float) -> tuple[str, ...]:
    elapsed_s = state.clock.elapsed_s(time)
    return tuple(w.id for w in windows(state.turn, state.pack.turns) if w.is_open(elapsed_s))


def remaining_s(state: State, time: float) -> float:
    """Below zero in overtime."""
    return length_s(state.turn, state.pack.turns) - state.clock.elapsed_s(time)


def last_turn(state: State) -> int:
    return state.day.last_turn or state.pack.turns.last_turn


def turns_to_come(state: State, pace: float) -> Iterator[Turn]:
    """The rest of the day, if no storm is declared beyond the one that is booked."""
    turn = state.turn
    kind: TurnKind = "tactical" if state.day.storm_booked else "strategic"
    while turn.number < last_turn(state):
        turn = Turn(turn.number + 1, kind, turn.week + weeks(turn, state.pack.turns), pace)
        kind = "strategic"
        yield turn


def weeks_to_come(turn: Turn, last: int, turns: Turns) -> Iterator[int]:
    """The week of each later turn, if all are strategic."""
    week = turn.week + weeks(turn, turns)
    for _ in range(turn.number, last):
        yield week
        week += weeks_from(week, turns)


def later_turns_s(state: State, pace: float) -> float:
    return sum(length_s(turn, state.pack.turns) for turn in turns_to_come(state, pace))


def turn_ends_at(state: State, time: float) -> float:
    """If play goes on from now, or from the end of the break."""
    return max(time, state.clock.break_until or time) + max(remaining_s(state, time), 0)


def planned_minutes(turns: Turns) -> int:
    """Of the whole day, without breaks or overtime."""
    return round(turns.first_turn_minutes + (turns.last_turn - 1) * turns.minutes)


def planned_finish(state: State) -> str:
    hour, minute = map(int, state.pack.starts_at.split(":"))
    hours, minute = divmod(minute + planned_minutes(state.pack.turns), 60)
    return f"{(hour + hours) % 24:02}:{minute:02}"


def projected_finish(state: State, time: float) -> float:
    return turn_ends_at(state, time) + later_turns_s(state, state.day.pace)
