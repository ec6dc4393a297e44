"""What may be done only so often, and how often it has been."""

from dataclasses import replace
from typing import Literal

from umpire.urr.base import Event, Tap
from umpire.urr.state import State

Allowance = Literal[
    "strategic_ritual", "tactical_ritual", "equipment", "shot", "haul", "repair", "harvest"
]


def _period(state: State, what: Allowance) -> int:
    """By the week, so that what was done before a storm was declared still stands after it."""
    return state.turn.number if what == "tactical_ritual" else state.turn.week


def spent(state: State, what: Allowance, who: str = "") -> int:
    return state.spent.get((what, who, _period(state, what)), 0)


class AllowanceSpent(Event):
    tag = "allowance_spent"
    what: Allowance
    who: str
    period: int
    amount: int

    def apply(self, state: State) -> State:
        key = self.what, self.who, self.period
        return replace(state, spent={**state.spent, key: state.spent.get(key, 0) + self.amount})


def spend(tap: Tap, what: Allowance, who: str = "", amount: int = 1) -> None:
    tap.emit(AllowanceSpent(what=what, who=who, period=_period(tap.state, what), amount=amount))


def check_strategic(tap: Tap, doings: str) -> None:
    if tap.state.turn.kind != "strategic":
        tap.warn(f"{doings} belong to a strategic turn, and this is a storm.", "Entered late")
