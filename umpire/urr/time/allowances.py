"""What may be done only so often, and how often it has been."""

from dataclasses import dataclass, replace
from typing import Literal

from umpire.urr.base import Event, Tap
from umpire.urr.state import State
from umpire.urr.time import dating


class AllowanceSpent(Event):
    tag = "allowance_spent"
    what: str
    who: str
    period: int
    amount: int

    def apply(self, state: State) -> State:
        key = self.what, self.who, self.period
        return replace(state, spent={**state.spent, key: state.spent.get(key, 0) + self.amount})


@dataclass(frozen=True, slots=True)
class Allowance:
    """A count that a rule keeps for itself. Its name is stored, so it never changes.

    Each period has its own count and none is reset, so undoing a turn's end has nothing to restore.
    """

    name: str
    per: Literal["turn", "week", "game"] = "week"
    """A weekly allowance is not renewed by the turns of a storm within that week."""

    def spent(self, state: State, who: str = "") -> int:
        return state.spent.get((self.name, who, self._period(state)), 0)

    def spend(self, tap: Tap, who: str = "", amount: int = 1) -> None:
        period = self._period(dating.then(tap))
        tap.emit(AllowanceSpent(what=self.name, who=who, period=period, amount=amount))

    def _period(self, state: State) -> int:
        return {"turn": state.turn.number, "week": state.turn.week, "game": 0}[self.per]


def check_strategic(tap: Tap, doings: str) -> None:
    if dating.then(tap).turn.kind != "strategic":
        sentence = f"{doings} belong to a strategic turn, and this is a storm."
        tap.warn(sentence, "Entered late", rule="not_in_a_storm")
