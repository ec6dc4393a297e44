"""Food and gold: transfers, the teams' offers, and recounts against the tokens on the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from umpire import ledger
from umpire.fields import Amount, Count, Id, Text
from umpire.ledger import BANK, Movement
from umpire.lines import Line, private
from umpire.refusals import Forbidden, Refusal
from umpire.stations import TEAMS, UMPIRES, Station, team_station
from umpire.urr.base import AccountId, Command, Event, Tap, TeamId
from umpire.urr.pack import Money
from umpire.urr.state import State, without
from umpire.words import Subject

Resource = Literal["food", "gold"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)


def gold_tokens(gold: int, money: Money) -> tuple[int, int]:
    """The fewest tokens that make this much gold: large, then small."""
    return divmod(gold, money.large_gold)


def account_name(state: State, account: str) -> Subject:
    return Subject("The bank") if account == BANK else state.team_name(account)


def describe(state: State, movement: Movement, verb: str) -> str:
    giver = account_name(state, movement.source)
    taker = "the bank" if movement.destination == BANK else state.team_name(movement.destination)
    reason = f": {movement.reason}" if movement.reason else "."
    return f"{giver.does(verb)} {taker} {movement.amount:,} {movement.resource}{reason}"


def _parties(movement: Movement) -> tuple[str, str]:
    return team_station(movement.source), team_station(movement.destination)


def check_payable(state: State, movement: Movement) -> None:
    giver, taker = account_name(state, movement.source), account_name(state, movement.destination)
    if movement.source == movement.destination:
        raise Refusal(f"{giver} cannot pay {taker}. Pick two different accounts.")
    if ledger.overdraws(state.balances, movement):
        held = ledger.balance(state.balances, movement.source, movement.resource)
        raise Refusal(
            f"{giver.does('have')} only {held:,} {movement.resource} in the books, so cannot pay "
            f"{movement.amount:,}. If the tokens say otherwise, an umpire recounts them first."
        )


class Booked(Event):
    tag = "booked"
    movement: Movement
    quiet: bool = False
    """On the statements but not in the log, where its cause has a line of its own."""

    def apply(self, state: State) -> State:
        return replace(state, balances=ledger.booked(state.balances, self.movement))

    def tell(self, state: State) -> Iterator[Line]:
        if not self.quiet:
            yield private(describe(state, self.movement, "pay"), *_parties(self.movement))

    def movements(self) -> Iterator[Movement]:
        yield self.movement


class Transfer(Command):
    """Move food or gold from one account to another."""

    tag = "transfer"
    label = "Move food or gold"
    stations = UMPIRES

    source: Annotated[AccountId, Field(alias="from")]
    to: AccountId
    resource: Resource
    amount: Amount
    reason: Annotated[Text, Field(min_length=0)] = ""

    def decide(self, tap: Tap) -> None:
        movement = Movement(
            source=self.source,
            destination=self.to,
            resource=self.resource,
            amount=self.amount,
            reason=self.reason,
        )
        check_payable(tap.state, movement)
        tap.emit(Booked(movement=movement))


class Recounted(Event):
    tag = "recounted"
    team: str
    resource: Resource
    counted: int
    change: int

    def tell(self, state: State) -> Iterator[Line]:
        verdict = f"{abs(self.change):,} {'more' if self.change > 0 else 'less'} than"
        yield private(
            f"Recount: {state.team_name(self.team).does('have')} {self.counted:,} {self.resource}, "
            f"{verdict if self.change else 'just as'} the books said.",
            team_station(self.team),
        )


class Recount(Command):
    """Count a team's tokens, and the books follow. Leave empty whatever you did not count."""

    tag = "recount"
    label = "Recount tokens"
    stations = UMPIRES
    topic = "Food and gold"

    team: TeamId
    food: Annotated[Count | None, Field(title="Food tokens")] = None
    large_gold: Annotated[Count | None, Field(title="Large gold tokens")] = None
    gold: Annotated[Count | None, Field(title="Small gold tokens")] = None

    @model_validator(mode="after")
    def _something_was_counted(self) -> Self:
        if self.food is None and self.gold is None and self.large_gold is None:
            raise ValueError("Enter the food or the gold that you counted")
        return self

    def decide(self, tap: Tap) -> None:
        tap.state.team_name(self.team)
        if self.food is not None:
            self._settle(tap, "food", self.food)
        if self.gold is not None or self.large_gold is not None:
            large = (self.large_gold or 0) * tap.state.pack.money.large_gold
            self._settle(tap, "gold", large + (self.gold or 0))

    def _settle(self, tap: Tap, resource: Resource, counted: int) -> None:
        change = counted - ledger.balance(tap.state.balances, self.team, resource)
        tap.emit(Recounted(team=self.team, resource=resource, counted=counted, change=change))
        if change:
            movement = ledger.correction(self.team, resource, change, "Recount")
            tap.emit(Booked(movement=movement, quiet=True))


MAX_OPEN_OFFERS = 10


class Offered(Event):
    tag = "offered"
    offer: str
    movement: Movement

    def apply(self, state: State) -> State:
        return replace(state, offers={**state.offers, self.offer: self.movement})

    def tell(self, state: State) -> Iterator[Line]:
        yield private(describe(state, self.movement, "offer"), *_parties(self.movement))


class OfferClosed(Event):
    tag = "offer_closed"
    offer: str
    confirmed: bool

    def apply(self, state: State) -> State:
        return replace(state, offers=without(state.offers, self.offer))

    def tell(self, state: State) -> Iterator[Line]:
        movement = state.offers[self.offer]
        if not self.confirmed:
            yield private(f"Dropped: {describe(state, movement, 'offer')}", *_parties(movement))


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
