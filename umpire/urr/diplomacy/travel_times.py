"""Journeys take days, and the game goes by weeks. This turns the one into the other."""

from umpire.mechanics.regions import Progress
from umpire.urr.state import State
from umpire.urr.state.travels import Journey
from umpire.urr.time import timetable


def today(state: State) -> int:
    """The days that had passed when this week began."""
    return (state.turn.week - 1) * state.pack.vales.days_a_week


def horizon(state: State) -> int:
    """The days that will have passed when this week's strategic turn ends."""
    weeks = timetable.weeks_from(state.turn.week, state.pack.turns)
    return today(state) + weeks * state.pack.vales.days_a_week


def week_of(day: int, days_a_week: int) -> int:
    return max(day - 1, 0) // days_a_week + 1


def is_due(state: State, journey: Journey) -> bool:
    return state.turn.kind == "strategic" and journey.arrives <= horizon(state)


def day_reached(state: State, journey: Journey) -> int:
    """The day that a journey has reached: its last if it is due, or else this week's first."""
    return journey.arrives if is_due(state, journey) else max(today(state), journey.set_out)


def so_far(state: State, journey: Journey) -> Progress:
    return journey.progress.after(day_reached(state, journey) - journey.set_out)
