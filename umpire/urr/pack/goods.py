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

    per: Literal["turn", "week"] = "turn"
    """By the week, the long first turn counts for each of its weeks."""
    amount: Count = 0
    """A fixed gain, for each team or site that has any."""
    percent: Percent = 0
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
    """As it stands after a number, such as `cattle` or `heads`."""
    singular: Name | None = None
    """What one is called, if that differs: `head`."""
    text: Words = ""
    """What it is for, as its holders read it."""
    food: Count = 0
    """The food that each gives when it is eaten. With 0, it cannot be."""
    price: Price | None = None
    """The gold that an umpire offers for one. Without it, the umpire names a price."""
    price_falls_percent: Percent = 0
    """How far that price falls with each `lot` that has been sold."""
    lot: Amount = 1
    """How many have to be sold to move the price."""
    grows: Growth | None = None
    """How it grows."""
    lies_at: Amounts = Field(default_factory=dict)
    """How much starts at each site, which is a landmark or an area."""
    contested_by: tuple[Key, ...] = ()
    """The teams among which the one with most of it wins, as the debrief shows."""


class Craft(WithProvenance):
    good: Key
    """A key of `goods.toml`."""
    amount: Amount
    """How much the team makes in a week."""
    only_at_home: bool = False
    """Whether it stops while any of the team’s units is away from its homeland."""
