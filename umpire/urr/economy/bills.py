"""What a team eats and pays each week, and which weeks are still to be settled."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from umpire.engine import ledger
from umpire.urr.economy import guests
from umpire.urr.economy.books import RESOURCES
from umpire.urr.economy.hiring import wages
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Bill, Service
from umpire.urr.time import timetable

NOTHING = Bill()


def held(state: State, team: str) -> Bill:
    return Bill(**{each: ledger.balance(state.balances, team, each) for each in RESOURCES})


def lacking(due: Bill, held: Bill) -> Bill:
    return Bill(food=max(due.food - held.food, 0), gold=max(due.gold - held.gold, 0))


def changing_hands(state: State, unit: str) -> State:
    """When a unit changes teams, the old team still pays for this week and any settled one."""
    last_week = max([state.turn.week, *(week for week, _ in state.upkeep)])
    services = (*state.served.get(unit, ()), Service(state.units[unit].team, last_week))
    return replace(state, served={**state.served, unit: services})


def _billed_to(state: State, unit: Unit, week: int) -> str:
    earlier = (each.team for each in state.served.get(unit.id, ()) if week <= each.last_week)
    return next(earlier, unit.team)


def _has_disbanded(state: State, team: str) -> bool:
    """An army that is gone eats nothing. The city has its people to feed whatever happens."""
    had_troops = bool(state.pack.teams[team].troops)
    left = any(unit.steps and team in (unit.team, unit.owner) for unit in state.units.values())
    return had_troops and team != state.pack.panic.besieged_team and not left


def _rations(state: State, team: str, units: list[Unit]) -> int:
    """Nobody feeds a unit that nobody controls."""
    per_food = state.pack.teams[team].upkeep.units_per_food
    fed = sum(not stacks.is_uncontrolled(state, unit) for unit in units)
    return ceil(fed / per_food) if per_food else 0


def _fixed_food(state: State, team: str, week: int) -> int:
    """Of two teams that share a bill, the first in the pack takes the larger half in odd weeks."""
    upkeep = state.pack.teams[team].upkeep
    if upkeep.shared_with is None:
        return upkeep.food
    order = list(state.pack.teams)
    takes_more = (order.index(team) < order.index(upkeep.shared_with)) == bool(week % 2)
    return (upkeep.food + takes_more) // 2


def due(state: State, team: str, week: int) -> Bill:
    """A team's bill for the sheet that starts with this week.

    Newcomers are billed from the next.
    """
    serving = (unit for unit in state.units.values() if unit.steps and unit.joined < week)
    units = [unit for unit in serving if _billed_to(state, unit, week) == team]
    weeks = timetable.weeks_from(week, state.pack.turns)
    for_guests = guests.rations(state, guests.staying(state, team, before_week=week)) * weeks
    if not units and _has_disbanded(state, team):
        return Bill(food=for_guests)
    fixed = sum(_fixed_food(state, team, each) for each in range(week, week + weeks))
    food = fixed + for_guests + _rations(state, team, units) * weeks
    return Bill(food=food, gold=wages(units) * weeks)


def sheets(state: State) -> list[int]:
    """The first week of each sheet so far. None pile up while upkeep is on paper."""
    turns, now = state.pack.turns, state.turn.week
    first = now if "upkeep" in state.on_paper else state.first_sheet
    later = range(first + timetable.weeks_from(first, turns), now)
    return list(dict.fromkeys([min(first, now), *later, now]))


def is_unpaid(state: State, team: str, week: int) -> bool:
    return (week, team) not in state.upkeep and due(state, team, week) != NOTHING


def unpaid(state: State, week: int) -> list[str]:
    return [team for team in state.pack.teams if is_unpaid(state, team, week)]


def weeks_to_feed(state: State, team: str) -> int:
    """Those unpaid, and those still to come if there is no storm."""
    turns = state.pack.turns
    # A booked storm is ignored, or the figure would reveal it to a team.
    coming = timetable.weeks_to_come(state.turn, timetable.last_turn(state), turns)
    weeks = {*coming, *sheets(state)}
    return sum(timetable.weeks_from(w, turns) for w in weeks if (w, team) not in state.upkeep)


def food_a_week(state: State, team: str) -> Fraction:
    """On average, from now on."""
    for_guests = guests.rations(state, guests.staying(state, team))
    if _has_disbanded(state, team):
        return Fraction(for_guests)
    upkeep = state.pack.teams[team].upkeep
    fixed = Fraction(upkeep.food, 2 if upkeep.shared_with else 1)
    return fixed + for_guests + _rations(state, team, stacks.serving(state, team))


def food_in_goods(state: State, team: str) -> int:
    goods = state.pack.goods.items()
    return sum(good.food * ledger.balance(state.balances, team, key) for key, good in goods)


def weeks_of_food(state: State, team: str) -> int | None:
    """How many weeks the books can pay for, eating all. None for a team that needs no food."""
    weekly = food_a_week(state, team)
    food = ledger.balance(state.balances, team, "food") + food_in_goods(state, team)
    return food // weekly if weekly else None
