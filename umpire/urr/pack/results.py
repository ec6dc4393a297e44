"""A table of results, which the cannon, equipment, a unit's trait or a landmark can have."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Count, Name
from umpire.urr.pack.terms import Row


class ResultRow(Row):
    text: Name = Field(title="What happens")
    """What happens, in words."""
    does: Literal["misfires", "destroys", "blows_up"] | None = Field(default=None, title="Effect")
    """What the console applies. In a fight, `destroys` takes a whole unit."""
    steps: Count = Field(default=0, title="Steps lost")
    """The steps that the target loses."""
    own_hits: Count = Field(default=0, title="Own steps lost")
    """The steps that the unit or raiding party that rolled loses."""
    panic: Count = 0
    """How much panic rises."""
    umpire_says: bool = Field(default=False, title="Ask the umpire")
    """Whether the umpire is asked what follows."""


Results = Annotated[tuple[ResultRow, ...], Field(min_length=1, max_length=30)]
