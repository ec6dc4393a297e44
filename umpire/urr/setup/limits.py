"""What play so far leaves no room for on the Setup page, each with the way out."""

from collections.abc import Collection, Iterator, Mapping

from umpire.engine.ledger import balance
from umpire.text.words import listed
from umpire.urr.economy.books import RESOURCES
from umpire.urr.pack.setup_figures import (
    FIRST_TURN_MINUTES,
    FIRST_TURN_WEEKS,
    LAST_TURN,
    MINUTES,
    STORM_KEEPS,
)
from umpire.urr.state import State
from umpire.urr.state.settings import Settings
from umpire.urr.time import timetable

LEAST_LEFT_S = 60
"""The least time that must be left when the long turn is shortened while it runs."""


def fixed(state: State) -> Mapping[str, str]:
    """The figures that it is too late to change, and why."""
    if state.outcome:
        return dict.fromkeys(
            (MINUTES, FIRST_TURN_MINUTES, FIRST_TURN_WEEKS, LAST_TURN), "The game is over."
        )
    if state.turn.week > 1 or state.grown_for:
        return dict.fromkeys(
            (FIRST_TURN_MINUTES, FIRST_TURN_WEEKS), "The first turn has been played."
        )
    if state.clock.started or state.upkeep:
        return {FIRST_TURN_WEEKS: "Those weeks have begun."}
    return {}


def of_time(state: State, new: Settings, keys: Collection[str], time: float) -> Iterator[str]:
    turn, turns = state.turn, new.pack.turns
    for key, why in fixed(state).items():
        if key in keys:
            yield f"“{new.figures[key].label}” can no longer be changed. {why}"
    if LAST_TURN in keys and turns.last_turn < turn.number:
        yield f"This is already turn {turn.number}. To make it the last, give {turn.number} turns."
    if FIRST_TURN_MINUTES in keys and state.clock.started and timetable.is_long(turn):
        left_s = timetable.length_s(turn, turns) - state.clock.elapsed_s(time)
        if left_s < LEAST_LEFT_S:
            yield (
                "The first turn is under way, and would have less than a minute left. "
                "Give it longer, or end the turn on the Game page."
            )
    if STORM_KEEPS in keys and turns.storm_keeps_minutes >= turns.minutes:
        label = new.figures[STORM_KEEPS].label
        yield f"“{label}” must be less than a turn’s {turns.minutes:g} minutes."


def of_tables(state: State, new: Settings) -> Iterator[str]:
    if busy := [table for table in sorted(state.fights) if table not in new.pack.tables]:
        tables = listed(f"table {table}" for table in busy)
        yield f"There is fighting at {tables}. Finish it, or move it to another table, first."


def of_stocks(state: State, new: Settings, keys: Collection[str]) -> Iterator[str]:
    """Refuse to take more than a team has.

    Taking less would overpay it if the change is reverted.
    """
    left = {"food.traders_stock": state.traders, "food.crops": sum(state.crops.values())}
    for team in state.pack.teams:
        left |= {f"teams.{team}.{r}": balance(state.balances, team, r) for r in RESOURCES}
    for key, held in left.items():
        if key in keys and int(new.value(key)) < (least := int(state.settings.value(key)) - held):
            figure = new.figures[key]
            yield (
                f"“{figure.label}” cannot be less than {least:,}, "
                f"since only {figure.in_words(held)} is left to take away."
            )
