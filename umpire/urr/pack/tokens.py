"""How many of each piece the kit prints."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.engine.fields import Amount, Count, Few, Percent
from umpire.packs.provenance import WithProvenance

Some = Annotated[int, Field(strict=True, ge=0, le=99)]
Notes = Annotated[tuple[Amount, ...], Field(max_length=4)]


class Tokens(WithProvenance):
    spare_percent: Percent = Field(default=10, title="Spares, in percent")
    """Added to each kind of food and gold, and as blank stack tokens and labels."""

    gold_notes: Notes = (25, 100)
    """The worth of each note. A larger one is added if there would be over 450 of a kind."""
    large_food: Amount = Field(default=5, title="A large food token")
    """The worth of a large food token."""
    food_notes: Notes = (25,)
    """As `gold_notes`, for food."""
    small_change: Some = 4
    """How many of each smaller piece a team gets before any larger one."""
    bank_gold: Count = Field(default=500, title="The bank’s gold")
    """The bank’s float of gold."""
    bank_food: Count = Field(default=100, title="The bank’s food")
    """The bank’s float of food. It also gets the crops’ growth."""
    bank_change: Some = Field(default=15, title="The bank’s change")
    """The bank’s small change."""

    fewest_stacks: Few = Field(default=3, title="Fewest stack tokens")
    """A team gets a stack token for each of its units, but at least so many."""
    most_stacks: Few = Field(default=12, title="Most stack tokens")
    """The most stack tokens that a team gets."""
    blank_counters: Some = 12
    """Unit counters with nothing filled in."""

    damage_markers: Some = 24
    """Each is a lost step of wall."""
    engines_to_build: Some = 3
    """Further markers for each kind of engine."""
    held_markers: Some = Field(default=3, title="Markers for held ground")
    """For ground that a team takes."""
    held_markers_for_a_leader: Some = Field(default=10, title="Markers for a side’s leader")
    """The same, for a team that leads a side."""

    @model_validator(mode="after")
    def _the_fewest_are_not_more_than_the_most(self) -> Self:
        if self.fewest_stacks > self.most_stacks:
            raise ValueError("fewest_stacks cannot be more than most_stacks")
        return self
