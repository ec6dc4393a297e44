"""What a Realm produces, what it must pay to keep, and the loss of whatever it leaves unspent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from umpire.engine.lines import Line, told
from umpire.rulers.base import Event, Tap
from umpire.rulers.economy import books
from umpire.rulers.land import settlements
from umpire.rulers.pack.goods import BASICS, NOTHING, Goods
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Item
from umpire.rulers.war import armies

TOTALS = {
    "production": "{realm} produces {goods}.",
    "upkeep": "{realm} pays {goods} in upkeep.",
    "left": "{realm} has {goods} to spend.",
    "lost": "{realm} loses {goods}, unspent.",
}


@dataclass(frozen=True, slots=True)
class Bill:
    what: str
    cost: Goods
    location: str | None = None
    army: str | None = None


def multiplied(times: int, what: str) -> str:
    return f"{times} × {what}" if times > 1 else what


def production(state: State, realm: str) -> Iterator[Item]:
    working = state.working(realm)
    held = Counter(each.attribute for each in working)
    for basic in BASICS:
        recipe = state.pack.economy.recipe(basic).items()
        amount = sum(times * held[attribute] for attribute, times in recipe)
        terms = (multiplied(times, f"{held[each]} {each.title()}") for each, times in recipe)
        working_out = f"{' + '.join(terms)} = {amount}"
        yield Item("production", basic.title(), Goods.of(basic, amount), working_out=working_out)
    for _, town in settlements.finished(working):
        yield Item("production", town.name, settlements.kind_of(state, town).produces)
        for kind in settlements.working_buildings(state, town):
            yield Item("production", f"{kind.name} of {town.name}", kind.produces)


def produced(state: State, realm: str) -> Goods:
    return sum((item.gained for item in production(state, realm)), NOTHING)


def upkeep(state: State, realm: str) -> Iterator[Bill]:
    """A Realm's bills, in the order in which they are paid."""
    for location, town in settlements.finished(state.working(realm)):
        buildings = (kind.upkeep for kind in settlements.working_buildings(state, town))
        cost = sum(buildings, settlements.kind_of(state, town).upkeep)
        yield Bill(town.name, cost, location=location.id)
    for army in state.armies.values():
        if army.realm == realm and army.beaten is None:
            cost = state.pack.warfare.upkeep_of(army.might)
            yield Bill(state.travellers[army.id].name, cost, army=army.id)


class Totalled(Event):
    tag = "totalled"
    realm: str
    total: Literal["production", "upkeep", "left", "lost"]
    goods: Goods

    def tell(self, state: State) -> Iterator[Line]:
        text = TOTALS[self.total].format(realm=state.realm_name(self.realm), goods=self.goods)
        yield told(text, self.realm)


def produce_and_pay_upkeep(tap: Tap) -> None:
    for realm in tap.state.realms:
        tap.emit(Totalled(realm=realm, total="production", goods=produced(tap.state, realm)))
        for item in production(tap.state, realm):
            books.book(tap, realm, item)
        paid = [_settle(tap, realm, bill) for bill in upkeep(tap.state, realm)]
        tap.emit(Totalled(realm=realm, total="upkeep", goods=sum(paid, NOTHING)))


def _settle(tap: Tap, realm: str, bill: Bill) -> Goods:
    """A bill is paid in full or not at all."""
    if not bill.cost.beyond(books.purse(tap.state, realm)):
        books.book(tap, realm, Item("upkeep", bill.what, paid=bill.cost))
        return bill.cost
    books.book(tap, realm, Item("upkeep", bill.what, unpaid=bill.cost))
    if bill.army:
        tap.emit(armies.WentUnpaid(army=bill.army, owed=bill.cost))
    if bill.location:
        settlements.wear_down(tap, bill.location, tap.state.pack.warfare.unpaid_garrison_loses)
    return NOTHING


def total_up(tap: Tap) -> None:
    for realm in tap.state.realms:
        left = books.purse(tap.state, realm)
        tap.emit(Totalled(realm=realm, total="left", goods=left))


def lose_what_is_unspent(tap: Tap) -> None:
    for realm in tap.state.realms:
        if left := books.purse(tap.state, realm):
            tap.emit(Totalled(realm=realm, total="lost", goods=left))
            books.book(tap, realm, Item("lost", "Unspent", paid=left))
