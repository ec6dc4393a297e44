"""Gold, food, and troops for hire."""

from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Count, Few, Key, Name, Percent
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Price, as_several


class Money(WithProvenance):
    large_gold: Amount = Field(title="A large gold token")
    """The worth of a large token."""
    quick_amounts: tuple[Amount, ...]
    """Offered as one tap each when food or gold is moved."""
    quick_reasons: tuple[Name, ...]
    """Offered as one tap each when food or gold is moved."""


class Food(WithProvenance):
    price: Price
    """Gold for one food in the Vales."""
    traders_price: Price = Field(title="The traders’ price")
    """Gold for one food in the city."""
    traders_stock: Count = Field(title="The traders’ stock")
    """The food that the city’s traders have."""
    crops: Count = Field(title="The crops")
    """What stands in all the fields together."""
    farms: Annotated[tuple[Key, ...], Field(max_length=50)] = ()
    """The landmarks at which they lie, evenly. Without any, each field has a share."""
    growth_percent: Percent = Field(title="Growth, in percent")
    """How much the crops grow as a week ends."""
    growth_amount: Count = Field(default=0, title="Fixed growth")
    """What each farm or field gains besides, as a week ends."""
    grows_until_taken: bool = False
    """Whether a farm or field stops growing once any of it is reaped or destroyed."""
    grows_until_week: Few
    """The week that stops their growth."""
    harvest_a_week: Count = Field(title="A week’s harvest")
    """The most that is reaped in a week."""
    farmers_price: Price = Field(default=0, title="The farmers’ price")
    """Gold for one food of the crops, unless they are seized. Only an enemy reaps for nothing."""
    guests_per_food: Amount | None = Field(default=None, title="Guests fed by one food")
    """How many guests eat one food a week. Without it, no team takes any in."""


class Hireling(WithProvenance):
    name: Name
    type: Key = Field(title="Kind")
    """A kind of unit from `unit_types.toml`."""
    available: Few
    """How many units there are to hire."""
    price: Count
    """Gold for each unit, when paid in halves or bought outright."""
    wage: Count = 0
    """Gold a week for each unit. With no wage, it is bought outright."""
    only_for: Key | tuple[Key, ...] | None = None
    """The team that may hire them, or a list of such teams."""
    until_turn: Few | None = None
    """The last turn in which they are on offer."""

    def is_for(self, team: str) -> bool:
        return not self.only_for or team in as_several(self.only_for)


class Hiring(WithProvenance):
    percent_on_hiring: Percent = Field(title="Paid on hiring, in percent")
    """The part of a price that is paid first."""
    unpaid: Name = Field(title="If wages are short")
    """What an umpire is asked when wages are short."""
    offers: dict[Key, Hireling] = Field(default_factory=dict, max_length=50)
    """The troops on offer."""
