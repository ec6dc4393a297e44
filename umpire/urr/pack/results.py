"""A table of results, which the cannon, equipment, a unit's trait or a landmark can have."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Count, Name
from umpire.urr.pack.terms import Row


class ResultRow(Row):
    text: Name
    """What happens, in words."""
    does: Literal["misfires", "destroys", "blows_up"] | None = None
    """What the console applies. In a fight, `destroys` takes a whole unit."""
    steps: Count = 0
    """The steps that the target loses."""
    own_hits: Count = 0
    """The steps that the unit or raiding party that rolled loses."""
    panic: Count = 0
    """How much panic rises."""
    umpire_says: bool = False
    """Whether the umpire is asked what follows."""


Results = Annotated[tuple[ResultRow, ...], Field(min_length=1, max_length=30)]
