"""A Realm's purse. All that enters or leaves it is an item of its account of the turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import Annotated

from pydantic import Field

from umpire.engine import ledger
from umpire.engine.fields import Amount, Id, Pick, Text
from umpire.engine.ledger import BANK, Movement
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.rulers.base import DatedCommand, Event, Tap
from umpire.rulers.pack.goods import Goods, Resource
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Item

AccountId = Annotated[Id, Pick("accounts")]


def purse(state: State, realm: str) -> Goods:
    return Goods(**state.balances.get(realm, {}))


class Booked(Event):
    tag = "booked"
    realm: str
    item: Item
    other: str = BANK

    def apply(self, state: State) -> State:
        account = (*state.accounts.get(self.realm, ()), self.item)
        return replace(
            state,
            balances=reduce(ledger.booked, self.movements(), state.balances),
            accounts={**state.accounts, self.realm: account},
        )

    def movements(self) -> Iterator[Movement]:
        ways = (self.realm, self.other, self.item.paid), (self.other, self.realm, self.item.gained)
        for source, to, goods in ways:
            for resource, amount in goods.items():
                yield Movement(
                    source=source,
                    destination=to,
                    resource=resource,
                    amount=amount,
                    reason=self.item.what,
                )


def check_payable(state: State, realm: str, cost: Goods) -> None:
    if lacking := cost.beyond(purse(state, realm)):
        raise Refusal(f"That takes {cost}, and {state.realm_name(realm)} is {lacking} short.")


def book(tap: Tap, realm: str, item: Item, other: str = BANK) -> None:
    check_payable(tap.state, realm, item.paid)
    if item.paid or item.gained or item.unpaid:
        tap.emit(Booked(realm=realm, item=item, other=other))


def pay(tap: Tap, realm: str, cost: Goods, what: str, to: str = BANK) -> None:
    book(tap, realm, Item("action", what, paid=cost), to)


class Transferred(Event):
    tag = "transferred"
    source: str
    to: str
    goods: Goods
    reason: str

    def tell(self, state: State) -> Iterator[Line]:
        giver = "The gamemaster" if self.source == BANK else state.realm_name(self.source)
        taker = "the gamemaster" if self.to == BANK else state.realm_name(self.to)
        ending = f": {self.reason}" if self.reason else "."
        realms = (each for each in (self.source, self.to) if each != BANK)
        yield told(f"{giver} gives {taker} {self.goods}{ending}", *realms)


class Transfer(DatedCommand):
    """They move at once. Like any others, they are lost at the End of Turn."""

    tag = "transfer"
    label = "Give or take Resources"
    topic = "Realms"

    source: Annotated[AccountId, Field(alias="from")]
    to: AccountId
    resource: Annotated[Resource, Field(title="What")]
    amount: Amount
    reason: Annotated[Text, Field(min_length=0)] = ""

    def decide(self, tap: Tap) -> None:
        if self.source == self.to:
            raise Refusal("The giver and the taker are the same. Pick two different accounts.")
        for realm in (each for each in (self.source, self.to) if each != BANK):
            tap.state.check_realm(realm)
        goods, what = Goods.of(self.resource, self.amount), self.reason or "The gamemaster’s ruling"
        tap.emit(Transferred(source=self.source, to=self.to, goods=goods, reason=self.reason))
        if self.source != BANK:
            book(tap, self.source, Item("ruling", what, paid=goods))
        if self.to != BANK:
            book(tap, self.to, Item("ruling", what, gained=goods))
