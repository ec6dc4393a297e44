"""The kinds of field that commands are made of, with their limits."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationInfo

from umpire.text.words import as_seen

MAX_NAME = 100
MAX_TEXT = 2_000
MAX_AMOUNT = 1_000_000

AS_STORED = "as stored"
"""Pydantic's context for stored data, which checks that were added later must not refuse."""
FREE_TEXT = "free text"
"""Marks a field that people type their own words into, which a published report leaves out."""
TIME_OF_DAY = "time of day"
"""Marks a text that a form asks for with a clock."""


class Model(BaseModel):
    """Immutable, and strict about its keys, so that a misspelt one is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


@dataclass(frozen=True, slots=True)
class Pick:
    """Marks an id that a form picks from the view's list of this name."""

    among: str


def shaped(pattern: str, shape: str) -> AfterValidator:
    """Like pydantic's own `pattern`, but the refusal is in words."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"“{text[:40]}” is not {shape}")
        return text

    return AfterValidator(check)


def _can_be_seen(name: str, info: ValidationInfo) -> str:
    if info.context != AS_STORED and not as_seen(name):
        raise ValueError("That name has nothing in it that can be seen. Type one with letters")
    return name


Id = Annotated[str, StringConstraints(min_length=1, max_length=100)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME),
    AfterValidator(_can_be_seen),
    FREE_TEXT,
]
Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT), FREE_TEXT
]
Amount = Annotated[int, Field(strict=True, ge=1, le=MAX_AMOUNT)]
Count = Annotated[int, Field(strict=True, ge=0, le=MAX_AMOUNT)]
Face = Annotated[int, Field(strict=True, ge=1, le=6)]
Flag = Annotated[bool, Field(strict=True)]
Few = Annotated[int, Field(strict=True, ge=1, le=99)]
Percent = Annotated[int, Field(strict=True, ge=0, le=100)]
Key = Annotated[
    str,
    shaped(
        r"[a-z0-9][a-z0-9-]{0,39}", "a key of small letters, digits and dashes, such as dark-empire"
    ),
]
Colour = Annotated[str, shaped(r"#[0-9a-fA-F]{6}", "a colour, such as #2a6cb8")]
