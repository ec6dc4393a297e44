"""What things cost, yield and do."""

from math import ceil
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from umpire.engine.fields import Face, Few, Model, Name, Percent, Text
from umpire.packs.provenance import WithProvenance
from umpire.rulers.pack.goods import BASICS, NOTHING, Basic, Goods, Price, Resource
from umpire.rulers.pack.world import Attribute, Grade

Sphere = Literal["economic", "political", "military"]
Beaten = Literal["routed", "crippled", "defeated", "broken"]
TravellerKind = Literal["army", "messenger", "agent"]
FewOrNone = Annotated[int, Field(strict=True, ge=0, le=99)]
Recipe = Annotated[dict[Attribute, Few], Field(min_length=1)]

BEATEN: tuple[Beaten, ...] = get_args(Beaten)


class Calendar(WithProvenance):
    turn_is: Literal["season", "week", "month", "year"] = Field(
        default="season", title="A turn is a"
    )
    """What a turn is called."""
    seasons: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)]
    """The last is the New Year, whatever a turn is called, so their number sets how often it
    comes."""

    def is_new_year(self, turn: int) -> bool:
        return turn % len(self.seasons) == 0

    def new_year_after(self, turn: int) -> int:
        return (turn // len(self.seasons) + 1) * len(self.seasons)

    def called(self, turn: int) -> str:
        if self.turn_is != "season":
            return f"{self.turn_is.title()} {turn}"
        years, season = divmod(turn - 1, len(self.seasons))
        return f"{self.seasons[season]} of year {years + 1}"


class Economy(WithProvenance):
    special_worth: Few = Field(title="Worth of a Special Resource")
    """How many Basic Resources a Special one is worth."""
    food: Recipe
    """How much each Attribute produces. It is written like `{ agriculture = 2, commerce = 1 }`."""
    wealth: Recipe
    """The same, for Wealth."""
    materials: Recipe
    """The same, for Materials."""

    def recipe(self, basic: Basic) -> Recipe:
        recipe: Recipe = getattr(self, basic)
        return recipe

    def worth(self, resource: Resource) -> int:
        return 1 if resource in BASICS else self.special_worth


class SettlementKind(WithProvenance):
    stages: Few
    """The New Years that it takes to establish a Minor one, or to advance it to Major."""
    produces: Price
    """What it yields each turn."""
    upkeep: Price = NOTHING
    """What it costs each turn."""
    garrison: FewOrNone
    """The Might that it rolls in a siege."""
    buildings: FewOrNone = Field(title="Room for buildings")
    """How many it has room for."""


class Settlements(Model):
    minor: SettlementKind
    """A Minor Settlement."""
    major: SettlementKind
    """A Major Settlement."""

    def __getitem__(self, grade: Grade) -> SettlementKind:
        return self.minor if grade == "minor" else self.major


class BuildingKind(WithProvenance):
    name: Name
    cost: Price
    """What it takes to begin."""
    turns: Few = Field(default=1, title="Turns to build")
    """How many Starts of Turn it takes."""
    takes: Resource | None = None
    """The Resource that it converts."""
    gives: Resource | None = None
    """The Resource that it makes of that, at what the two are worth."""
    price: Few | None = Field(default=None, title="Price of a conversion")
    """How much it takes for one conversion, if that differs from the two Resources' worth."""
    produces: Price = NOTHING
    """What it yields each turn."""
    upkeep: Price = NOTHING
    """What it costs each turn."""
    garrison: FewOrNone = 0
    """The Might that it adds to its Settlement’s."""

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


class OwnAction(WithProvenance):
    """One that the console has no rule for."""

    name: Name
    sphere: Sphere
    """Unless it is `economic`, the gamemaster is asked what comes of it."""
    cost: Price
    """Paid at once."""
    gives: Price = NOTHING
    """Received at once."""
    text: Text | None = Field(default=None, title="Description")
    """A line on what it does."""


class Costs(WithProvenance):
    """Each key is the tag of a command."""

    establish_settlement: Price = Field(title="Establish a Settlement")
    """Beginning a Minor Settlement."""
    advance_settlement: Price = Field(title="Advance a Settlement")
    """Beginning to make it Major."""
    demolish_building: Price = Field(title="Demolish a building")
    """Pulling one down."""
    send_messenger: Price = Field(title="Send a Messenger")
    """Each Messenger, whatever is carried."""
    draft_treaty: Price = Field(title="Draft a Treaty")
    """The Treaty, on top of its Messenger."""
    offer_exchange: Price = Field(title="Offer an Exchange")
    """The Exchange, on top of its Messenger."""
    renounce_treaty: Price = Field(title="Renounce a Treaty")
    """Each Treaty."""
    host_assembly: Price = Field(title="Host an Assembly")
    """Each Assembly."""
    send_agent: Price = Field(title="Send an Agent")
    """Each Agent."""
    raise_army: Price = Field(title="Raise an Army")
    """Each point of Might, also when reinforcing."""
    issue_orders: Price
    """Each Army."""
    disband_army: Price = Field(title="Disband an Army")
    """Each Army."""


class Speeds(WithProvenance):
    army: Few
    """The Regions that it goes in a turn, each way."""
    messenger: Few
    """The Regions that it goes in a turn, each way."""
    agent: Few
    """The Regions that it goes in a turn, each way."""


class Loss(WithProvenance):
    margin: Few
    """The least margin of successes that proposes it. It must rise from one result to the next."""
    might_lost: Percent = Field(title="Might lost, in percent")
    """The percentage of an Army’s Might that it costs."""


class Warfare(WithProvenance):
    success_from: Face = Field(title="A success from")
    """The lowest face that is a success."""
    most_might: Few = Field(title="Most Might in an Army")
    """The most that one Army can have."""
    army_upkeep: Price = Field(title="An Army’s upkeep")
    """What an Army costs each turn, for every `might_per_upkeep` of its Might."""
    might_per_upkeep: Few = Field(title="Might for one upkeep")
    """The Might that one such upkeep covers. A part of it counts as the whole."""
    open_garrison: FewOrNone = Field(title="Garrison of an open Location")
    """The Might that defends a Location that is Occupied, or has no finished Settlement."""
    unpaid_garrison_loses: FewOrNone = Field(title="An unpaid Garrison loses")
    """The Might that a Garrison loses each time that its Settlement is unpaid."""
    routed: Loss
    """The mildest result."""
    crippled: Loss
    """The second."""
    defeated: Loss
    """The third."""
    broken: Loss
    """The worst."""

    def __getitem__(self, result: Beaten) -> Loss:
        loss: Loss = getattr(self, result)
        return loss

    def upkeep_of(self, might: int) -> Goods:
        """What an Army of this Might costs each turn."""
        return self.army_upkeep * ceil(might / self.might_per_upkeep)


class Swaying(WithProvenance):
    success_from: Face = Field(title="A success from")
    """The lowest face that is a success."""
