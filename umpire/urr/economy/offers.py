"""Trades between teams: offered on a phone and confirmed by an umpire, or entered by one alone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Id, Text
from umpire.engine.immutable import without
from umpire.engine.ledger import Movement
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TEAMS, Station
from umpire.urr.base import AccountId, Command, Event, Tap
from umpire.urr.economy.books import RESOURCES, Booked, check_payable, describe, parties
from umpire.urr.pack.terms import Resource
from umpire.urr.state import State

MAX_OPEN_OFFERS = 10


def _with_return(given: Movement, in_return: int | None) -> tuple[Movement, ...]:
    """A gift, or with so much of the other resource coming back, a trade."""
    if in_return is None:
        return (given,)
    other = next(resource for resource in RESOURCES if resource != given.resource)
    swap = {"source": given.destination, "destination": given.source}
    return given, given.model_copy(update=swap | {"resource": other, "amount": in_return})


def in_words(state: State, offer: tuple[Movement, ...], verb: str = "offer") -> str:
    given, *back = offer
    return describe(state, given, verb, *(f" for {m.amount:,} {m.resource}" for m in back))


class Traded(Event):
    tag = "traded"
    legs: tuple[Movement, ...]

    def tell(self, state: State) -> Iterator[Line]:
        yield told(in_words(state, self.legs, "pay"), *parties(self.legs[0]))


def _carry_out(tap: Tap, offer: tuple[Movement, ...]) -> None:
    tap.emit(Traded(legs=offer))
    for movement in offer:
        check_payable(tap.state, movement)
        tap.emit(Booked(movement=movement, quiet=True))


class Offered(Event):
    tag = "offered"
    offer: str
    legs: tuple[Movement, ...]

    def apply(self, state: State) -> State:
        return replace(state, offers={**state.offers, self.offer: self.legs})

    def tell(self, state: State) -> Iterator[Line]:
        yield told(in_words(state, self.legs), *parties(self.legs[0]))


class OfferClosed(Event):
    tag = "offer_closed"
    offer: str
    confirmed: bool

    def apply(self, state: State) -> State:
        return replace(state, offers=without(state.offers, self.offer))

    def tell(self, state: State) -> Iterator[Line]:
        offer = state.offers[self.offer]
        if not self.confirmed:
            yield told(f"Dropped: {in_words(state, offer)}", *parties(offer[0]))


class OfferTransfer(Command):
    """Offer some of your food or gold. It moves when an umpire confirms it."""

    tag = "offer_transfer"
    label = "Offer food or gold"
    stations = frozenset({"team"})
    topic = "Food and gold"

    to: AccountId
    resource: Annotated[Resource, Field(title="What")]
    amount: Amount
    in_return: Annotated[
        Amount | None, Field(title="For a trade: the gold or food that you get back")
    ] = None
    """So much of the other resource. Left out, the offer is a gift."""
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
        waiting = sum(offer[0].source == movement.source for offer in tap.state.offers.values())
        if waiting >= MAX_OPEN_OFFERS:
            raise Refusal(f"{MAX_OPEN_OFFERS} of your offers are waiting. Find an umpire first.")
        tap.emit(Offered(offer=tap.new_id, legs=_with_return(movement, self.in_return)))


def _waiting_offer(state: State, offer: str) -> tuple[Movement, ...]:
    if offer not in state.offers:
        raise Refusal("That offer is no longer waiting.")
    return state.offers[offer]


class ConfirmOffer(Command):
    """Carry out a team's offer."""

    tag = "confirm_offer"
    label = "Confirm an offer"

    offer: Id

    def decide(self, tap: Tap) -> None:
        _carry_out(tap, _waiting_offer(tap.state, self.offer))
        tap.emit(OfferClosed(offer=self.offer, confirmed=True))


class DropOffer(Command):
    """Turn down an offer, or withdraw your own."""

    tag = "drop_offer"
    label = "Drop an offer"
    stations = TEAMS

    offer: Id

    def permit(self, state: State, station: Station) -> None:
        offer = state.offers.get(self.offer)
        if not station.sees_all and (offer is None or offer[0].source != station.team):
            raise Forbidden("Your team has no such offer waiting.")

    def decide(self, tap: Tap) -> None:
        _waiting_offer(tap.state, self.offer)
        tap.emit(OfferClosed(offer=self.offer, confirmed=False))


class Trade(Command):
    """One team's food for another's gold, both at once."""

    tag = "trade"
    label = "Enter a trade"
    topic = "Food and gold"

    seller: Annotated[AccountId, Field(title="Who gives the food")]
    food: Amount
    buyer: Annotated[AccountId, Field(title="Who gives the gold")]
    gold: Amount

    def decide(self, tap: Tap) -> None:
        food = Movement(
            source=self.seller,
            destination=self.buyer,
            resource="food",
            amount=self.food,
            reason="Trade",
        )
        _carry_out(tap, _with_return(food, self.gold))
