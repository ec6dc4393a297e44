"""Where a figure in an event pack comes from: the published rules, or a ruling of ours."""

from typing import Literal, get_args

from pydantic import field_validator

from umpire.engine.faults import nearest
from umpire.engine.fields import Model
from umpire.text.words import listed

Provenance = Literal["H", "D", "R", "ours"]
"""A player handbook, its designers' notes, a published rulebook, or a house ruling."""


class WithProvenance(Model):
    """A table of a pack that says where its figures come from, as a whole or key by key."""

    standing: Provenance | dict[str, Provenance] = "ours"

    @field_validator("standing", mode="before")
    @classmethod
    def _is_a_provenance(cls, given: object) -> object:
        """Pydantic's own complaint would spell out both halves of the type."""
        marks = given.values() if isinstance(given, dict) else [given]
        faults = [
            f"“{str(mark)[:40]}” is not {listed(get_args(Provenance), 'or')}"
            for mark in marks
            if mark not in get_args(Provenance)
        ]
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                meant = nearest(key, cls.model_fields)
                fix = f"Change it to “{meant}”" if meant else "Remove it"
                faults.append(f"There is a standing for “{key[:40]}”, but no such key. {fix}")
        if faults:
            raise ValueError(". ".join(faults))
        return given
