"""Where a figure in an event pack comes from: the published rules, or a ruling of ours."""

from typing import Literal, Self, get_args

from pydantic import field_validator, model_validator

from umpire.fields import Model
from umpire.words import listed

Standing = Literal["H", "D", "R", "ours"]
"""A player handbook, its designers' notes, a published rulebook, or a house ruling."""


class Ruled(Model):
    """A table of a pack, with one standing for the whole or one for each key."""

    standing: Standing | dict[str, Standing] = "ours"

    @field_validator("standing", mode="before")
    @classmethod
    def _is_a_standing(cls, given: object) -> object:
        """Pydantic's own complaint would spell out both halves of the type."""
        for mark in given.values() if isinstance(given, dict) else [given]:
            if mark not in get_args(Standing):
                raise ValueError(f"“{mark}” is not {listed(get_args(Standing), 'or')}")
        return given

    @model_validator(mode="after")
    def _standings_name_keys(self) -> Self:
        if isinstance(self.standing, dict):
            for key in self.standing.keys() - type(self).model_fields.keys():
                raise ValueError(f"There is a standing for “{key}”, but no such key")
        return self
