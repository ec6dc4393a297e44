"""How many of each piece the kit prints."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.engine.fields import Amount, Count, Few, Percent
from umpire.packs.provenance import Ruled

Some = Annotated[int, Field(strict=True, ge=0, le=99)]
Notes = Annotated[tuple[Amount, ...], Field(max_length=4)]


class Tokens(Ruled):
    spare_percent: Percent = 10

    gold_notes: Notes = (25, 100)
    large_food: Amount = 5
    food_notes: Notes = (25,)
    small_change: Some = 4
    bank_gold: Count = 500
    bank_food: Count = 100
    bank_change: Some = 15

    fewest_stacks: Few = 3
    most_stacks: Few = 12
    blank_counters: Some = 12

    damage_markers: Some = 24
    engines_to_build: Some = 3
    held_markers: Some = 3
    held_markers_for_a_leader: Some = 10

    @model_validator(mode="after")
    def _the_fewest_are_not_more_than_the_most(self) -> Self:
        if self.fewest_stacks > self.most_stacks:
            raise ValueError("fewest_stacks cannot be more than most_stacks")
        return self
