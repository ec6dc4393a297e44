"""A team offers its own food or gold from a phone, and an umpire confirms it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.fields import Amount, Id, Text
from umpire.ledger import Movement
from umpire.lines import Line, private
from umpire.refusals import Forbidden, Refusal
from umpire.stations import TEAMS, UMPIRES, Station
from umpire.urr.base import AccountId, Command, Event, Tap
from umpire.urr.books import Booked, Resource, check_payable, describe, parties
from umpire.urr.state import State, without

MAX_OPEN_OFFERS = 10


class Offered(Event):
    tag = "offered"
    offer: str
    movement: Movement

    def apply(self, state: State) -> State:
        return replace(state, offers={**state.offers, self.offer: self.movement})

    def tell(self, state: State) -> Iterator[Line]:
        yield private(describe(state, self.movement, "offer"), *parties(self.movement))


class OfferClosed(Event):
    tag = "offer_closed"
    offer: str
    confirmed: bool

    def apply(self, state: State) -> State:
        return replace(state, offers=without(state.offers, self.offer))

    def tell(self, state: State) -> Iterator[Line]:
        movement = state.offers[self.offer]
        if not self.confirmed:
            yield private(f"Dropped: {describe(state, movement, 'offer')}", *parties(movement))


class OfferTransfer(Command):
    """Offer some of your food or gold. It moves when an umpire confirms it."""

    tag = "offer_transfer"
    label = "Offer food or gold"
    stations = frozenset({"team"})
    topic = "Food and gold"

    to: AccountId
    resource: Annotated[Resource, Field(title="What")]
    amount: Amount
    reason: Text | None = None

    def decide(self, tap: Tap) -> None:
        movement = Movement(
            source=str(tap.station.team),
            destination=self.to,
            resource=self.resource,
            amount=self.amount,
            reason=self.reason or "",
        )
        check_payable(tap.state, movement)
        if sum(o.source == movement.source for o in tap.state.offers.values()) >= MAX_OPEN_OFFERS:
            raise Refusal(f"{MAX_OPEN_OFFERS} of your offers are waiting. Find an umpire first.")
        tap.emit(Offered(offer=tap.new_id, movement=movement))


def _waiting_offer(state: State, offer: str) -> Movement:
    if offer not in state.offers:
        raise Refusal("That offer is no longer waiting.")
    return state.offers[offer]


class ConfirmOffer(Command):
    """Carry out a team's offer."""

    tag = "confirm_offer"
    label = "Confirm an offer"
    stations = UMPIRES

    offer: Id

    def decide(self, tap: Tap) -> None:
        movement = _waiting_offer(tap.state, self.offer)
        check_payable(tap.state, movement)
        tap.emit(Booked(movement=movement))
        tap.emit(OfferClosed(offer=self.offer, confirmed=True))


class DropOffer(Command):
    """Turn down an offer, or withdraw your own."""

    tag = "drop_offer"
    label = "Drop an offer"
    stations = TEAMS

    offer: Id

    def permit(self, state: State, station: Station) -> None:
        movement = state.offers.get(self.offer)
        if not station.sees_all and (movement is None or movement.source != station.team):
            raise Forbidden("Your team has no such offer waiting.")

    def decide(self, tap: Tap) -> None:
        _waiting_offer(tap.state, self.offer)
        tap.emit(OfferClosed(offer=self.offer, confirmed=False))
