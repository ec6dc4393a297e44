"""The crops in Urr's fields: harvested and burnt."""

from collections.abc import Iterator
from typing import Annotated

from umpire.engine.fields import Amount, Id, Pick
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.economy import books, sites
from umpire.urr.forces import ground
from umpire.urr.pack.goods import CROPS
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


class Harvested(Event):
    tag = "harvested"
    field: str
    team: str
    amount: int

    def apply(self, state: State) -> State:
        return sites.with_less(state, CROPS, self.field, self.amount)

    def tell(self, state: State) -> Iterator[Line]:
        team, field = state.team_name(self.team), state.area_name(self.field)
        text = f"{team.does('harvest')} {self.amount:,} food from {field}."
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
        HARVEST.spend(tap, amount=amount)
        tap.emit(Harvested(field=self.field, team=team, amount=amount))
        books.book(tap, BANK, team, "food", amount, f"Harvest of {state.area_name(self.field)}")


class BurnCrops(FieldCommand):
    """All of one field's, and by its holder unless you name another team."""

    tag = "burn_crops"
    label = "Burn a field"

    def decide(self, tap: Tap) -> None:
        tap.emit(CropsBurnt(field=self.field, team=self.checked_team(tap)))
