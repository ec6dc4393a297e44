"""The upkeep sheets. A team sees its own line."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from umpire.engine.ledger import balance
from umpire.engine.stations import Station
from umpire.urr.economy import bills, books, upkeep
from umpire.urr.economy.books import RESOURCES
from umpire.urr.pack.terms import Resource
from umpire.urr.state import State
from umpire.urr.state.week import Bill, Settlement
from umpire.urr.time import timetable


@dataclass(frozen=True, slots=True)
class MealView:
    """As much of a good as makes up for the missing food, or else all there is."""

    good: str
    amount: int
    words: str
    food: int
    ends_growth: bool


@dataclass(frozen=True, slots=True)
class BillView:
    team: str
    due: Bill
    short: Bill
    """What the team lacks according to the books, until the bill is settled."""
    settled: Settlement | None
    if_short: dict[Resource, str]
    meals: tuple[MealView, ...] = ()


@dataclass(frozen=True, slots=True)
class SheetView:
    week: int
    name: str
    bills: tuple[BillView, ...]


def sheet_views(state: State, station: Station) -> Iterator[SheetView]:
    """This week's, and then any earlier one that is not finished."""
    teams = [team for team in state.pack.teams if station.knows_team(team)]
    for week in reversed(bills.sheets(state)) if teams else ():
        unpaid = {team for team in teams if bills.is_unpaid(state, team, week)}
        if unpaid or week == state.turn.week:
            listed = (team for team in teams if team in unpaid or (week, team) in state.upkeep)
            name = timetable.weeks_in_words(week, state.pack.turns)
            yield SheetView(week, name, tuple(_bill(state, team, week) for team in listed))


def _bill(state: State, team: str, week: int) -> BillView:
    if settled := state.upkeep.get((week, team)):
        return BillView(team, settled.due, settled.short, settled, {})
    due = bills.due(state, team, week)
    if_short = {r: upkeep.consequence(state, team, r) for r in RESOURCES if getattr(due, r)}
    short = bills.lacking(due, bills.held(state, team))
    return BillView(team, due, short, None, if_short, tuple(_meals(state, team, short.food)))


def _meals(state: State, team: str, missing: int) -> Iterator[MealView]:
    for key, good in state.pack.goods.items():
        has = balance(state.balances, team, key)
        if good.food and (amount := min(has, ceil(missing / good.food))):
            ripens = bool(good.grows and good.grows.until_taken) and (key, team) not in state.picked
            words = books.counted(state.pack, amount, key)
            yield MealView(key, amount, words, amount * good.food, ripens)
