"""Buying food, from Urr's traders or in the Vales, and seizing the traders' stock."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import Literal

from umpire.engine.fields import Amount
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr import victory
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.diplomacy import routes
from umpire.urr.economy import books
from umpire.urr.forces import ground
from umpire.urr.pack.terms import Price
from umpire.urr.state import State
from umpire.urr.time.dating import DatedCommand

Seller = Literal["traders", "vales"]


def cost(amount: int, price: float) -> int:
    """Rounded up, and from the price as it was written: 10 at 1.1 is 11."""
    return ceil(amount * Fraction(str(price)))


class FoodAcquired(Event):
    tag = "food_acquired"
    team: str
    seller: Seller
    amount: int
    gold: int | None
    """None if it was seized."""

    def apply(self, state: State) -> State:
        return replace(state, traders=state.traders - self.amount * (self.seller == "traders"))

    def tell(self, state: State) -> Iterator[Line]:
        verb, price = ("seize", "") if self.gold is None else ("buy", f" for {self.gold:,} gold")
        place = "from the traders" if self.seller == "traders" else "in the Vales"
        text = f"{state.team_name(self.team).does(verb)} {self.amount:,} food {place}{price}."
        yield told(text, self.team)


def _check_stock(state: State, amount: int) -> None:
    if amount > state.traders:
        stock = f"only {state.traders:,}" if state.traders else "no"
        raise Refusal(f"The traders have {stock} food left.")


def _check_inside(tap: Tap, team: str, reason: str) -> None:
    state, name = tap.state, tap.state.team_name(team)
    quarters = (state.ground[area].holder for area in state.pack.ring("quarter"))
    if not any(ground.allied(state, team, holder) for holder in quarters):
        sentence = f"The traders are in the city, where {name.does('hold')} no quarter."
        tap.warn(sentence, reason, rule="traders_out_of_reach", about=[team])


def _is_cut_off(state: State, team: str) -> bool:
    """A route gets food past a blockade, unless another side holds its inner end."""
    ends = routes.ends_open_to(state, team)
    return victory.is_blockaded(state) and all(ground.is_barred(state, team, end) for end in ends)


class BuyFood(DatedCommand):
    """At the pack's price, unless you name another. The bill rounds up to whole gold."""

    tag = "buy_food"
    label = "Buy food"

    team: TeamId
    amount: Amount
    seller: Seller = "traders"
    price: Price | None = None
    """Gold for one food."""

    def decide(self, tap: Tap) -> None:
        state, name = tap.state, tap.state.team_name(self.team)
        if self.seller == "traders":
            _check_stock(state, self.amount)
            if state.allegiances[self.team] == "prince":
                _check_inside(tap, self.team, "Smuggled out")
        elif self.team == state.pack.panic.besieged_team and _is_cut_off(state, self.team):
            sentence = f"{name} is blockaded: the Prince holds every field."
            tap.warn(sentence, "Smuggled in", rule="blockade")
        usual = state.pack.food.traders_price if self.seller == "traders" else state.pack.food.price
        gold = cost(self.amount, usual if self.price is None else self.price)
        tap.emit(FoodAcquired(team=self.team, seller=self.seller, amount=self.amount, gold=gold))
        books.book(tap, self.team, BANK, "gold", gold, f"{self.amount:,} food bought")
        books.book(tap, BANK, self.team, "food", self.amount, f"Bought for {gold:,} gold")


class SeizeFood(DatedCommand):
    """Take some of the traders' stock without paying."""

    tag = "seize_food"
    label = "Seize the traders’ food"

    team: TeamId
    amount: Amount

    def decide(self, tap: Tap) -> None:
        _check_stock(tap.state, self.amount)
        _check_inside(tap, self.team, "They got in")
        tap.emit(FoodAcquired(team=self.team, seller="traders", amount=self.amount, gold=None))
        books.book(tap, BANK, self.team, "food", self.amount, "Seized from the traders")
