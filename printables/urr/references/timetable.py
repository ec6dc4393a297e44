"""The day's turns as planned, with room for what really happens."""

from reportlab.platypus import Flowable

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.paper.sizes import MM
from printables.urr import phases
from printables.urr.references.wording import rule
from umpire.urr.pack.turns import Turns
from umpire.urr.state import State
from umpire.urr.time import timetable


def body(state: State) -> Story:
    turns = state.pack.turns
    yield _plan(state)
    yield prose.heading("The phases of a turn")
    yield tables.columns([phases.chart(turns, "strategic")], [phases.chart(turns, "tactical")])
    yield tables.columns(_storms(turns), _lengths(turns))


def _time_of_day(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours % 24:02}:{minutes:02}"


def _plan(state: State) -> Flowable:
    turns = state.pack.turns
    hours, minutes = map(int, state.pack.starts_at.split(":"))
    at = 3600.0 * hours + 60 * minutes
    rows: list[list[tables.Cell]] = []
    for turn in state.turn, *timetable.turns_to_come(state, pace=1):
        starts, at = at, at + timetable.length_s(turn, turns)
        weeks = timetable.week_numbers(turn.week, turns)
        planned = Bold(_time_of_day(starts)), f" – {_time_of_day(at)}"
        rows.append([Bold(turn.number), planned, weeks, "", "☐", "", ""])
    head = (
        "Turn",
        "Planned",
        "Week, with no storms",
        "Really began",
        "Storm",
        "Week",
        "What happened",
    )
    return tables.table(head, rows, (1, 2.4, 2, 1.7, 1.1, 1.2, 8), "cccccc", 10 * MM)


def _storms(turns: Turns) -> Story:
    phase = next(phase for phase in turns.strategic if phase.id == turns.storm_phase)
    yield rule(
        "A storm",
        f"is declared during {phase.name}, and makes the turn tactical. At most "
        f"{phases.minute(turns.storm_keeps_minutes)} minutes count as gone. "
        "It uses up a turn, but not a week.",
    )


def _lengths(turns: Turns) -> Story:
    if turns.first_turn_minutes != turns.minutes:
        yield rule(
            "The first strategic turn",
            f"takes {turns.first_turn_minutes:g} minutes, and its phases stretch to match. "
            "A storm in turn 1 puts it off.",
        )
    yield rule(
        "Running late?", f"Shorten later turns, to {turns.shortest_minutes:g} minutes at least."
    )
