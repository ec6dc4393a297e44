"""Where a figure in an event pack comes from: the published rules, or a ruling of ours."""

from typing import Literal, Self

from pydantic import model_validator

from umpire.fields import Model

Standing = Literal["H", "D", "R", "ours"]
"""A player handbook, its designers' notes, a published rulebook, or a house ruling."""


class Ruled(Model):
    """A table of a pack, with one standing for the whole or one for each key."""

    standing: Standing | dict[str, Standing] = "ours"

    @model_validator(mode="after")
    def _standings_name_keys(self) -> Self:
        if isinstance(self.standing, dict):
            for key in self.standing.keys() - type(self).model_fields.keys():
                raise ValueError(f"There is a standing for “{key}”, but no such key")
        return self
