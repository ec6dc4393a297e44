"""What a team eats."""

from fractions import Fraction
from math import ceil

from umpire import ledger
from umpire.urr.state import State


def food_a_week(state: State, team: str) -> Fraction:
    """On average: two teams that share a bill take its larger half in turn."""
    upkeep = state.pack.teams[team].upkeep
    units = sum(unit.team == team and unit.steps > 0 for unit in state.units.values())
    for_troops = ceil(units / upkeep.units_per_food) if upkeep.units_per_food else 0
    return Fraction(upkeep.food, 2 if upkeep.shared_with else 1) + for_troops


def weeks_of_food(state: State, team: str) -> int | None:
    """None for a team that needs no feeding."""
    weekly = food_a_week(state, team)
    return ledger.balance(state.balances, team, "food") // weekly if weekly else None
