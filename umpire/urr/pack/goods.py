"""Goods besides food and gold, and how they grow."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Amount, Count, Few, Key, Model, Name, Percent
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Price, Words

CROPS = "crops"
"""The key of the farmers' crops among the goods that lie at sites."""

Amounts = Annotated[dict[Key, Amount], Field(max_length=50)]
"""So much of each good."""


class Growth(Model):
    """What is gained as a strategic turn ends. The three kinds of gain add up."""

    per: Literal["turn", "week"] = Field(default="turn", title="Grows each")
    """By the week, the long first turn counts for each of its weeks."""
    amount: Count = Field(default=0, title="Fixed gain")
    """A fixed gain, for each team or site that has any."""
    percent: Percent = Field(default=0, title="Gain, in percent")
    """A share of what there is, rounded down."""
    one_for_every: Amount | None = None
    """One more for every so many."""
    at_least: Count = 0
    """The least gain, even for a team that has used up all that it began with."""
    up_to: Amount | None = None
    """The most that one team or site can have by growth."""
    until_week: Few | None = None
    """The week that stops the growth."""
    until_taken: bool = False
    """Whether it grows only where it began, and only until any is taken from there."""


class Good(WithProvenance):
    name: Name
    """As it stands after a number, such as “cattle” or “heads”."""
    singular: Name | None = Field(default=None, title="Name for one")
    """What one is called, if that differs: `head`."""
    text: Words = Field(default="", title="Description")
    """What it is for, as its holders read it."""
    food: Count = Field(default=0, title="Worth as food")
    """The food that each gives when it is eaten. With 0, it cannot be."""
    price: Price | None = None
    """The gold that an umpire offers for one. Without it, the umpire names a price."""
    price_falls_percent: Percent = Field(default=0, title="Fall in price, in percent")
    """How far that price falls with each `lot` that has been sold."""
    lot: Amount = 1
    """How many have to be sold to move the price."""
    grows: Growth | None = Field(default=None, title="Growth")
    """How it grows."""
    lies_at: Amounts = Field(default_factory=dict, title="Where it lies")
    """How much starts at each site, which is a landmark or an area."""
    contested_by: tuple[Key, ...] = ()
    """The teams among which the one with most of it wins, as the debrief shows."""


class Craft(WithProvenance):
    good: Key
    """What is made. It is a key of `goods.toml`."""
    amount: Amount
    """How much the team makes in a week."""
    only_at_home: bool = False
    """Whether it stops while any of the team’s units is away from its homeland."""
