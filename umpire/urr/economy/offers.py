"""Trades between teams: offered on a phone and confirmed by an umpire, or entered by one alone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Id, Pick, Text
from umpire.engine.immutable import without
from umpire.engine.ledger import Movement
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TEAMS, Station
from umpire.urr.base import AccountId, Command, Event, Tap
from umpire.urr.economy import books
from umpire.urr.economy.books import ResourceId, check_payable, describe, parties
from umpire.urr.state import State

MAX_OPEN_OFFERS = 10

OtherResource = Annotated[Id, Pick("other_resources")]
"""Asked for only where there are goods to choose from."""


def _with_return(given: Movement, amount: int | None, resource: str | None) -> tuple[Movement, ...]:
    """A gift, or with so much coming back, a trade. Gold buys food, and all else fetches gold."""
    if amount is None:
        return (given,)
    resource = resource or ("food" if given.resource == "gold" else "gold")
    if resource == given.resource:
        raise Refusal("A trade is of two different things.")
    swap = {"source": given.destination, "destination": given.source}
    return given, given.model_copy(update=swap | {"resource": resource, "amount": amount})


def in_words(state: State, offer: tuple[Movement, ...], verb: str = "offer") -> str:
    given, *back = offer
    terms = (f" for {books.counted(state.pack, leg.amount, leg.resource)}" for leg in back)
    return describe(state, given, verb, *terms)


class Traded(Event):
    tag = "traded"
    legs: tuple[Movement, ...]

    def tell(self, state: State) -> Iterator[Line]:
        yield told(in_words(state, self.legs, "pay"), *parties(self.legs[0]))


def _carry_out(tap: Tap, offer: tuple[Movement, ...]) -> None:
    tap.emit(Traded(legs=offer))
    for movement in offer:
        books.pay(tap, movement)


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
    """Offer some of what you have. It moves when an umpire confirms it."""

    tag = "offer_transfer"
    label = "Offer food or gold"
    stations = frozenset({"team"})
    topic = "Food and gold"

    to: AccountId
    resource: Annotated[ResourceId, Field(title="What")]
    amount: Amount
    in_return: Annotated[
        Amount | None, Field(title="For a trade: the gold or food that you get back")
    ] = None
    """So much gold, or for gold so much food. Left out, the offer is a gift."""
    paid_in: Annotated[OtherResource | None, Field(title="Or else you get that much of")] = None
    reason: Text | None = None

    def check_fields(self) -> None:
        if self.paid_in and self.in_return is None:
            raise ValueError("Say how much you get back")

    def decide(self, tap: Tap) -> None:
        for resource in filter(None, (self.resource, self.paid_in)):
            books.check_known(tap, resource)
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
        legs = _with_return(movement, self.in_return, self.paid_in)
        tap.emit(Offered(offer=tap.new_id, legs=legs))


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
    resource: Annotated[OtherResource | None, Field(title="In place of the food, that much of")] = (
        None
    )
    buyer: Annotated[AccountId, Field(title="Who gives the gold")]
    gold: Amount
    paid_in: Annotated[OtherResource | None, Field(title="In place of the gold, that much of")] = (
        None
    )

    def decide(self, tap: Tap) -> None:
        for resource in filter(None, (self.resource, self.paid_in)):
            books.check_known(tap, resource)
        food = Movement(
            source=self.seller,
            destination=self.buyer,
            resource=self.resource or "food",
            amount=self.food,
            reason="Trade",
        )
        _carry_out(tap, _with_return(food, self.gold, self.paid_in or "gold"))
