"""The kinds of field that commands are made of, with their limits."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

MAX_TEXT = 2_000
MAX_AMOUNT = 1_000_000


class Model(BaseModel):
    """Immutable, and strict about its keys, so that a misspelt one is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


@dataclass(frozen=True, slots=True)
class Pick:
    """Marks an id that a form picks from the view's list of this name."""

    among: str


Id = Annotated[str, StringConstraints(min_length=1, max_length=100)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]
Amount = Annotated[int, Field(strict=True, ge=1, le=MAX_AMOUNT)]
Count = Annotated[int, Field(strict=True, ge=0, le=MAX_AMOUNT)]
Face = Annotated[int, Field(strict=True, ge=1, le=6)]
Flag = Annotated[bool, Field(strict=True)]
