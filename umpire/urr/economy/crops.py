"""The crops in Urr's fields: harvested and burnt."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Id, Pick
from umpire.engine.ledger import BANK, balance
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Refusal, Remedy
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.economy import books, market, sites
from umpire.urr.forces import ground
from umpire.urr.pack.goods import CROPS
from umpire.urr.pack.supplies import Food
from umpire.urr.pack.terms import Price
from umpire.urr.state import State
from umpire.urr.time import dating
from umpire.urr.time.allowances import Allowance

HARVEST = Allowance("harvest")

FieldId = Annotated[Id, Pick("fields")]


def left_to_harvest(state: State) -> int:
    return max(state.pack.food.harvest_a_week - HARVEST.spent(state), 0)


def usual_harvest(state: State, field: str) -> int:
    """As much as the week allows. Once it allows no more, an override takes the whole field."""
    return min(state.crops[field], left_to_harvest(state)) or state.crops[field]


def usual_price(state: State, team: str) -> float:
    """The city's enemies pay its farmers nothing."""
    return 0 if state.allegiances[team] == "prince" else state.pack.food.farmers_price


def price_in_words(food: Food) -> str:
    if not food.farmers_price:
        return ""
    return (
        f"The farmers ask {food.farmers_price:g} gold for one food, unless a law seizes it. "
        "The Prince’s side pays them nothing."
    )


class Harvested(Event):
    tag = "harvested"
    field: str
    team: str
    amount: int
    gold: int | None = 0
    """None if it was seized."""

    def apply(self, state: State) -> State:
        return sites.with_less(state, CROPS, self.field, self.amount)

    def tell(self, state: State) -> Iterator[Line]:
        team, field = state.team_name(self.team), state.area_name(self.field)
        text = f"{team.does('harvest')} {self.amount:,} food from {field}."
        if self.gold is None:
            text = f"{team.does('seize')} {self.amount:,} food from the farmers of {field}."
        elif self.gold:
            text = (
                f"{team.does('buy')} {self.amount:,} food from the farmers of {field}, "
                f"for {self.gold:,} gold."
            )
        yield told(text, self.team)


class CropsBurnt(Event):
    tag = "crops_burnt"
    field: str
    team: str

    def apply(self, state: State) -> State:
        return sites.with_less(state, CROPS, self.field, state.crops[self.field])

    def tell(self, state: State) -> Iterator[Line]:
        team = state.team_name(self.team)
        yield public(f"{team.does('burn')} the crops of {state.area_name(self.field)}.")


class FieldCommand(dating.DatedCommand):
    topic = "Food and gold"

    field: FieldId
    team: TeamId | None = None

    def checked_team(self, tap: Tap) -> str:
        state, name = tap.state, tap.state.area_name(self.field)
        if not state.crops.get(self.field):
            raise Refusal(f"There are no crops in {name}.")
        owner = sites.farmer(state, self.field)
        team = state.team_name(self.team or owner)
        if not ground.allied(state, self.team or owner, owner):
            sentence = f"{team} must take {name} to get at its crops."
            tap.warn(sentence, "Nobody stops them", rule="field_not_held")
        return self.team or owner


class Harvest(FieldCommand):
    """For the field's holder, and as much as the week allows, unless you say otherwise."""

    tag = "harvest"
    label = "Harvest a field"

    amount: Amount | None = None

    @classmethod
    def is_used(cls, state: State) -> bool:
        """The other ways to harvest differ only where the farmers have a price."""
        return cls is Harvest or bool(state.pack.food.farmers_price)

    def price_for(self, state: State, team: str) -> float | None:
        return usual_price(state, team)

    def decide(self, tap: Tap) -> None:
        state, team = dating.then(tap), self.checked_team(tap)
        standing, left = state.crops[self.field], left_to_harvest(state)
        amount = self.amount or tap.choose("amount", lambda: usual_harvest(state, self.field))
        if amount > standing:
            raise Refusal(f"{state.area_name(self.field)} has only {standing:,} food standing.")
        if amount > left:
            limit, room = state.pack.food.harvest_a_week, f"only {left:,}" if left else "no"
            sentence = f"At most {limit:,} food is harvested in a week, so {room} more can be."
            tap.object(sentence, rule="harvest_limit", about=[left])
        price, reason = self.price_for(state, team), f"Harvest of {state.area_name(self.field)}"
        gold = None if price is None else market.cost(amount, price)
        if gold and gold > (has := balance(state.balances, team, "gold")):
            seizure = SeizeCrops(field=self.field, team=team, amount=amount, for_turn=self.for_turn)
            raise Refusal(
                f"The farmers ask {gold:,} gold, and {state.team_name(team).does('have')} {has:,}.",
                remedies=[Remedy("Seize it by a law", seizure.as_request())],
            )
        HARVEST.spend(tap, amount=amount)
        tap.emit(Harvested(field=self.field, team=team, amount=amount, gold=gold))
        books.book(tap, team, BANK, "gold", gold or 0, reason)
        books.book(tap, BANK, team, "food", amount, reason)


class BuyCrops(Harvest):
    """A harvest at the price that you name for the farmers. The bill rounds up."""

    tag = "buy_crops"
    label = "Buy crops at another price"

    price: Annotated[Price, Field(title="Gold for one food")]

    def price_for(self, state: State, team: str) -> float:
        return self.price


class SeizeCrops(Harvest):
    """A harvest for which the farmers get nothing, since a law takes it from them."""

    tag = "seize_crops"
    label = "Seize crops by a law"

    def price_for(self, state: State, team: str) -> None:
        return None


class BurnCrops(FieldCommand):
    """All of one field's, and by its holder unless you name another team."""

    tag = "burn_crops"
    label = "Burn a field"

    def decide(self, tap: Tap) -> None:
        tap.emit(CropsBurnt(field=self.field, team=self.checked_team(tap)))
