"""Guests, refugees and slaves: extra mouths on a team's upkeep."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Amount
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.pack.supplies import Food
from umpire.urr.state import State
from umpire.urr.time import dating


def in_words(food: Food) -> str:
    if not food.guests_per_food:
        return ""
    return (
        f"Guests, refugees or slaves eat 1 food a week for every {food.guests_per_food:,} "
        "or part of that, from the week after they come."
    )


def _counted(guests: int) -> str:
    return "1 guest" if guests == 1 else f"{guests:,} guests"


def staying(state: State, team: str, before_week: int | None = None) -> int:
    changes = (
        change
        for (host, week), change in state.guests.items()
        if host == team and (before_week is None or week < before_week)
    )
    return max(sum(changes), 0)


def rations(state: State, guests: int) -> int:
    per_food = state.pack.food.guests_per_food
    return ceil(guests / per_food) if per_food else 0


class GuestsChanged(Event):
    tag = "guests_changed"
    team: str
    week: int
    change: int

    def apply(self, state: State) -> State:
        key = self.team, self.week
        return replace(state, guests={**state.guests, key: state.guests.get(key, 0) + self.change})

    def tell(self, state: State) -> Iterator[Line]:
        team, guests = state.team_name(self.team), _counted(abs(self.change))
        moved = f"{team.does('take')} in" if self.change > 0 else f"{team.does('see')} off"
        food = rations(state, staying(state, self.team) + self.change)
        yield told(f"{moved} {guests}.", self.team)
        yield told(f"From the next upkeep, guests add {food:,} food a week.", self.team)


class ChangeGuests(dating.DatedCommand):
    """Guests, refugees or slaves. The team's upkeep changes from next week."""

    tag = "change_guests"
    label = "Take in or see off guests"
    topic = "Food and gold"

    team: TeamId
    guests: Annotated[Amount, Field(title="How many people")]
    they: Literal["arrive", "leave"] = "arrive"

    @classmethod
    def is_used(cls, state: State) -> bool:
        return bool(state.pack.food.guests_per_food)

    def decide(self, tap: Tap) -> None:
        state, team = tap.state, tap.state.team_name(self.team)
        if not self.is_used(state):
            raise Refusal("This game has no rule for guests. Enter what they eat as a payment.")
        if self.they == "leave" and self.guests > (there := staying(state, self.team)):
            raise Refusal(f"{team.does('have')} only {_counted(there)}.")
        change = self.guests if self.they == "arrive" else -self.guests
        tap.emit(GuestsChanged(team=self.team, week=dating.then(tap).turn.week, change=change))
