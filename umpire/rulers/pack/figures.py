"""What things cost, yield and do."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from umpire.engine.fields import Face, Few, Model, Name, Percent, Text
from umpire.packs.provenance import Ruled
from umpire.rulers.pack.goods import BASICS, NOTHING, Basic, Goods, Price, Resource
from umpire.rulers.pack.world import Attribute, Grade

Sphere = Literal["economic", "political", "military"]
Beaten = Literal["routed", "crippled", "defeated", "broken"]
TravellerKind = Literal["army", "messenger", "agent"]
FewOrNone = Annotated[int, Field(strict=True, ge=0, le=99)]
Recipe = Annotated[dict[Attribute, Few], Field(min_length=1)]

BEATEN: tuple[Beaten, ...] = get_args(Beaten)


class Calendar(Ruled):
    turn_is: Literal["season", "week", "month", "year"] = "season"
    seasons: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)]
    """The last is the New Year, whatever a turn is called."""

    def is_new_year(self, turn: int) -> bool:
        return turn % len(self.seasons) == 0

    def new_year_after(self, turn: int) -> int:
        return (turn // len(self.seasons) + 1) * len(self.seasons)

    def called(self, turn: int) -> str:
        if self.turn_is != "season":
            return f"{self.turn_is.title()} {turn}"
        years, season = divmod(turn - 1, len(self.seasons))
        return f"{self.seasons[season]} of year {years + 1}"


class Economy(Ruled):
    special_worth: Few
    food: Recipe
    wealth: Recipe
    materials: Recipe

    def recipe(self, basic: Basic) -> Recipe:
        recipe: Recipe = getattr(self, basic)
        return recipe

    def worth(self, resource: Resource) -> int:
        return 1 if resource in BASICS else self.special_worth


class SettlementKind(Ruled):
    stages: Few
    """The New Years that it takes."""
    produces: Price
    upkeep: Price = NOTHING
    garrison: FewOrNone
    buildings: FewOrNone


class Settlements(Model):
    minor: SettlementKind
    major: SettlementKind

    def __getitem__(self, grade: Grade) -> SettlementKind:
        return self.minor if grade == "minor" else self.major


class BuildingKind(Ruled):
    name: Name
    cost: Price
    turns: Few = 1
    takes: Resource | None = None
    gives: Resource | None = None
    price: Few | None = None
    """How much it takes at a time, if not what the two are worth."""
    produces: Price = NOTHING
    upkeep: Price = NOTHING
    garrison: FewOrNone = 0

    @model_validator(mode="after")
    def _converts_one_thing_to_another(self) -> Self:
        if (self.takes is None) != (self.gives is None) or (self.price and not self.takes):
            raise ValueError("A building that converts needs both what it takes and what it gives")
        if self.takes and self.takes == self.gives:
            raise ValueError("A building must give something other than it takes")
        return self

    def conversion(self, economy: Economy) -> tuple[Goods, Goods] | None:
        """The least that it takes, and what it gives for that."""
        if self.takes is None or self.gives is None:
            return None
        taken, given = economy.worth(self.gives), economy.worth(self.takes)
        if taken == given:
            taken = given = 1
        return Goods.of(self.takes, self.price or taken), Goods.of(self.gives, given)


class OwnAction(Ruled):
    """One that the console has no rule for."""

    name: Name
    sphere: Sphere
    cost: Price
    gives: Price = NOTHING
    text: Text | None = None


class Costs(Ruled):
    """Each key is the tag of a command."""

    establish_settlement: Price
    advance_settlement: Price
    demolish_building: Price
    send_messenger: Price
    draft_treaty: Price
    offer_exchange: Price
    renounce_treaty: Price
    host_assembly: Price
    send_agent: Price
    raise_army: Price
    issue_orders: Price
    disband_army: Price


class Speeds(Ruled):
    army: Few
    messenger: Few
    agent: Few


class Loss(Ruled):
    margin: Few
    """The least by which the other side must win."""
    might_lost: Percent


class Warfare(Ruled):
    success_from: Face
    most_might: Few
    army_upkeep: Price
    might_per_upkeep: Few
    open_garrison: FewOrNone
    unpaid_garrison_loses: FewOrNone
    routed: Loss
    crippled: Loss
    defeated: Loss
    broken: Loss

    def __getitem__(self, result: Beaten) -> Loss:
        loss: Loss = getattr(self, result)
        return loss


class Swaying(Ruled):
    success_from: Face
