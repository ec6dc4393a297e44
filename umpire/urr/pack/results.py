"""A table of results, which the cannon, equipment, a unit's trait or a landmark can have."""

from collections.abc import Mapping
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

    def losses(self, steps: Mapping[str, int]) -> dict[str, int]:
        """What it takes from units that have these steps, the first of them first."""
        lost = dict(list(steps.items())[:1]) if self.does == "destroys" else {}
        left = self.steps
        for unit, has in steps.items():
            if left and unit not in lost:
                lost[unit] = min(left, has)
                left -= lost[unit]
        return lost


Results = Annotated[tuple[ResultRow, ...], Field(min_length=1, max_length=30)]
