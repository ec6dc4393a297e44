"""What an Exchange moves: goods on the road, and Locations."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.immutable import without
from umpire.engine.lines import Line, told
from umpire.rulers.base import Event, Tap, noted
from umpire.rulers.economy import books
from umpire.rulers.land import ownership
from umpire.rulers.pack.goods import Goods
from umpire.rulers.pack.world import ROAD
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Item, Letter, Shipment


def side_in_words(state: State, goods: Goods, location: str | None) -> str:
    if location is None:
        return str(goods)
    place = state.location_name(location)
    return f"{place} plus {goods}" if goods else place


class GoodsShipped(Event):
    tag = "goods_shipped"
    shipment: Shipment

    def apply(self, state: State) -> State:
        return replace(state, shipments={**state.shipments, self.shipment.id: self.shipment})

    def tell(self, state: State) -> Iterator[Line]:
        """Goods that travel with a reply would give it away, so their receiver is not told."""
        it = self.shipment
        text = f"{state.realm_name(it.to)} is to receive {it.goods}: {it.what}."
        yield noted(text, None if it.letter else it.to)


def ship(tap: Tap, to: str, goods: Goods, what: str, with_letter: str | None = None) -> None:
    if goods:
        key = f"with-{with_letter}" if with_letter else tap.new_id
        tap.emit(GoodsShipped(shipment=Shipment(key, to, goods, what, with_letter)))


class GoodsCameIn(Event):
    tag = "goods_came_in"
    shipment: str

    def apply(self, state: State) -> State:
        return replace(state, shipments=without(state.shipments, self.shipment))

    def tell(self, state: State) -> Iterator[Line]:
        it = state.shipments[self.shipment]
        yield told(f"{state.realm_name(it.to)} receives {it.goods}: {it.what}.", it.to)


def bring_in(tap: Tap) -> None:
    for each in tap.state.shipments.values():
        if each.letter is None or tap.state.letters[each.letter].stage != "carried":
            tap.emit(GoodsCameIn(shipment=each.id))
            books.book(tap, each.to, Item("trade", each.what, gained=each.goods), ROAD)


class PromiseFailed(Event):
    tag = "promise_failed"
    giver: str
    taker: str

    def tell(self, state: State) -> Iterator[Line]:
        giver, taker = map(state.realm_name, (self.giver, self.taker))
        text = f"{giver} no longer holds the Location that it promised {taker}."
        yield told(text, self.giver, self.taker)


def swap_locations(tap: Tap, offer: Letter, sender: str, receiver: str) -> None:
    """Both change hands before either merges, so that neither merges into the other."""
    promises = (offer.gives_location, sender, receiver), (offer.wants_location, receiver, sender)
    for key, giver, taker in promises:
        if key and tap.state.holds(giver, key):
            tap.emit(ownership.LocationTaken(location=key, realm=taker))
        elif key:
            tap.emit(PromiseFailed(giver=giver, taker=taker))
    ownership.settle(tap)
