"""The words and kinds of number that the pack's tables share."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import Field, StringConstraints

from umpire.engine.fields import MAX_TEXT, TIME_OF_DAY, Model, shaped

Allegiance = Literal["prince", "urr", "neutral"]
Stance = Literal["attack", "defend"]
TurnKind = Literal["strategic", "tactical"]
Ring = Literal["camp", "field", "outer-wall", "quarter", "inner-wall", "centre"]
Power = Literal["magic", "loathsome", "great", "named", "guard"]
Job = Literal["upkeep", "market", "magic", "raids", "siege", "diplomacy", "panic"]
"""A part of the week with a page of its own. A group may leave any of them on paper."""
Resource = Literal["food", "gold"]
"""What every pack has, and what bills are paid in."""
Holding = Literal["treasury", "stores", "army"]
"""What every team has that can be raided."""
Span = Literal["round", "turn", "two_turns", "week", "two_weeks", "next_week", "game"]

VALES = "vales"
"""Where a command sends whatever leaves the map."""
NOBODY = "nobody"
"""Whom a correction names as the holder of an area that no team holds."""

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT)]
TimeOfDay = Annotated[
    str, shaped(r"([01]?\d|2[0-3]):[0-5]\d", "a time of day, such as 17:00"), TIME_OF_DAY
]
Minutes = Annotated[float, Field(strict=True, ge=0, le=24 * 60)]
TurnMinutes = Annotated[Minutes, Field(ge=1)]
Score = Annotated[int, Field(strict=True, ge=-99, le=99)]
Bonus = Annotated[int, Field(strict=True, ge=-20, le=20)]
Price = Annotated[float, Field(strict=True, ge=0, le=1000)]


def as_several(given: str | tuple[str, ...] | None) -> tuple[str, ...]:
    """For a key that takes one name or a list of them."""
    return (given,) if isinstance(given, str) else given or ()


class Row(Model):
    """A row of a table of results. The last has no `up_to`, and takes every higher total."""

    up_to: Score | None = Field(default=None, title="Totals up to")
    """The highest total of the row, in rising order. The last row has none, and takes the rest."""


R = TypeVar("R", bound=Row)


def row_for(total: int, rows: Sequence[R]) -> R:
    return next(row for row in rows if row.up_to is None or total <= row.up_to)
