"""Food, gold and goods: transfers, and recounts against the tokens on the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, get_args

from pydantic import Field

from umpire.engine import ledger
from umpire.engine.fields import Amount, Count, Id, Pick, Text
from umpire.engine.ledger import BANK, Movement
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Malformed, Refusal
from umpire.engine.stations import Station
from umpire.text.words import Subject
from umpire.urr.base import AccountId, Command, Event, Tap, TeamId
from umpire.urr.pack import Pack
from umpire.urr.pack.goods import Good
from umpire.urr.pack.supplies import Money
from umpire.urr.pack.terms import Resource
from umpire.urr.people import purses
from umpire.urr.state import State

RESOURCES: tuple[Resource, ...] = get_args(Resource)

ResourceId = Annotated[Id, Pick("resources")]
"""Food, gold, or one of the pack's goods."""
GoodId = Annotated[Id, Pick("goods")]


def counted(pack: Pack, amount: int, resource: str) -> str:
    """`5 gold`, `1 head`, `2 heads`."""
    good = pack.goods.get(resource)
    name = resource if good is None else (amount == 1 and good.singular) or good.name
    return f"{amount:,} {name}"


def known_goods(state: State, station: Station) -> dict[str, Good]:
    """A team knows of what it has ever had, makes, competes for or is being offered."""
    team, goods = station.team, state.pack.goods
    if station.sees_all or not goods:
        return goods
    if team is None:
        return {}
    offers = (leg for offer in state.offers.values() for leg in offer if team in parties(leg))
    known = {
        *state.balances.get(team, {}),
        *(craft.good for craft in state.pack.teams[team].makes),
        *(leg.resource for leg in offers),
    }
    return {key: good for key, good in goods.items() if key in known or team in good.contested_by}


def check_known(tap: Tap, resource: str) -> None:
    """A good that a team has never heard of gets the answer of one that does not exist."""
    if resource not in RESOURCES:
        # What a team has heard of is not unheard by an undo.
        known = tap.state.pack.goods if tap.replaying else known_goods(tap.state, tap.station)
        if resource not in known:
            raise Malformed(f"There is no good called “{resource[:40]}”.")


def gold_tokens(gold: int, money: Money) -> tuple[int, int]:
    """The fewest tokens that make this much gold: large, then small."""
    return divmod(gold, money.large_gold)


def account_name(state: State, account: str) -> Subject:
    return Subject("The bank") if account == BANK else state.team_name(account)


def describe(state: State, movement: Movement, verb: str, terms: str = "") -> str:
    giver = account_name(state, movement.source)
    taker = "the bank" if movement.destination == BANK else state.team_name(movement.destination)
    reason = f": {movement.reason}" if movement.reason else "."
    what = counted(state.pack, movement.amount, movement.resource)
    return f"{giver.does(verb)} {taker} {what}{terms}{reason}"


def parties(movement: Movement) -> tuple[str, str]:
    return movement.source, movement.destination


def check_payable(state: State, movement: Movement) -> None:
    giver = account_name(state, movement.source)
    account_name(state, movement.destination)  # Refuses one that does not exist.
    if movement.source == movement.destination:
        raise Refusal(f"{giver} would be both payer and paid. Pick two different accounts.")
    if ledger.overdraws(state.balances, movement):
        held = ledger.balance(state.balances, movement.source, movement.resource)
        has = counted(state.pack, held, movement.resource)
        raise Refusal(
            f"{giver.does('have')} only {has} in the books, so cannot pay "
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
            yield told(describe(state, self.movement, "pay"), *parties(self.movement))

    def movements(self) -> Iterator[Movement]:
        yield self.movement


class Picked(Event):
    tag = "picked"
    team: str
    good: str

    def apply(self, state: State) -> State:
        return replace(state, picked=state.picked | {(self.good, self.team)})


def pay(tap: Tap, movement: Movement, quiet: bool = True) -> None:
    check_payable(tap.state, movement)
    tap.emit(Booked(movement=movement, quiet=quiet))
    good = tap.state.pack.goods.get(movement.resource)
    if good and good.grows and good.grows.until_taken and movement.source != BANK:
        tap.emit(Picked(team=movement.source, good=movement.resource))


def book(
    tap: Tap, source: str, to: str, resource: str, amount: int, reason: str, quiet: bool = True
) -> None:
    """A payment that is part of something else. A quiet one leaves the log to its cause."""
    if amount:
        movement = Movement(
            source=source, destination=to, resource=resource, amount=amount, reason=reason
        )
        pay(tap, movement, quiet)


def correct(tap: Tap, team: str, resource: str, change: int, reason: str) -> None:
    """Change what a team has by this much, to or from the bank."""
    if change:
        tap.emit(Booked(movement=ledger.correction(team, resource, change, reason), quiet=True))


class Transfer(Command):
    """Move food, gold or any goods from one account to another."""

    tag = "transfer"
    label = "Move food or gold"
    topic = "Food and gold"

    source: Annotated[AccountId, Field(alias="from")]
    to: AccountId
    """Either can be `purse/ROLE`. The team at the other end then sees the bank and the `reason`."""
    resource: Annotated[ResourceId, Field(title="What")]
    """`food`, `gold`, or a key of `goods.toml`."""
    amount: Amount
    reason: Annotated[Text, Field(min_length=0)] = ""

    def decide(self, tap: Tap) -> None:
        check_known(tap, self.resource)
        terms = self.resource, self.amount, self.reason
        if ends := purses.pay(tap, self.source, self.to, *terms):
            book(tap, ends[0], ends[1], *terms, quiet=False)


class Recounted(Event):
    tag = "recounted"
    team: str
    resource: str
    counted: int
    change: int

    def tell(self, state: State) -> Iterator[Line]:
        verdict = f"{abs(self.change):,} {'more' if self.change > 0 else 'less'} than"
        what = counted(state.pack, self.counted, self.resource)
        yield told(
            f"Recount: {state.team_name(self.team).does('have')} {what}, "
            f"{verdict if self.change else 'just as'} the books said.",
            self.team,
        )


def recount(tap: Tap, team: str, resource: str, counted: int) -> None:
    change = counted - ledger.balance(tap.state.balances, team, resource)
    tap.emit(Recounted(team=team, resource=resource, counted=counted, change=change))
    correct(tap, team, resource, change, "Recount")


class Recount(Command):
    """Count a team's tokens, and the books follow. Count its food, its gold, or both."""

    tag = "recount"
    label = "Recount tokens"
    topic = "Food and gold"

    team: TeamId
    food: Annotated[Count | None, Field(title="Food, in all")] = None
    large_gold: Annotated[Count | None, Field(title="Large gold tokens")] = None
    small_gold: Annotated[Count | None, Field(title="Small gold tokens")] = None
    in_notes: Annotated[Count | None, Field(title="Gold in notes, in all")] = None

    def check_fields(self) -> None:
        sizes = self.large_gold, self.small_gold
        if None in sizes and (*sizes, self.in_notes) != (None, None, None):
            raise ValueError("Enter both sizes of gold token, with 0 if there are none")
        if self.food is None and self.large_gold is None:
            raise ValueError("Enter the food or the gold that you counted")

    def decide(self, tap: Tap) -> None:
        tap.state.team_name(self.team)
        if self.food is not None:
            recount(tap, self.team, "food", self.food)
        if self.large_gold is not None and self.small_gold is not None:
            large = self.large_gold * tap.state.pack.money.large_gold
            recount(tap, self.team, "gold", large + self.small_gold + (self.in_notes or 0))
