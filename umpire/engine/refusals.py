"""The ways of saying no. Each carries a sentence for the umpire, and none changes anything."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from umpire.engine.faults import FaultsFound
from umpire.text.labels import labels

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Remedy:
    """Another command that would be accepted, offered as a button."""

    label: str
    command: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class FaultyField:
    field: str
    """As a program sent it, such as `price.gold`."""
    label: str
    """As the refusal's sentence names it."""


class Obstacle(str):
    """Words for what is in the way, which also carry the id for an objection to it."""

    rule: str

    def __new__(cls, words: str, rule: str = "") -> Self:
        obstacle = super().__new__(cls, words)
        obstacle.rule = rule
        return obstacle


class Refusal(Exception):
    """The rules refuse."""

    def __init__(
        self, sentence: str, *, override: str | None = None, remedies: Sequence[Remedy] = ()
    ) -> None:
        super().__init__(sentence)
        self.override = override
        """A ready-made reason, when this station may pass the rule."""
        self.remedies = remedies


class Stale(Refusal):
    """The screen that sent this was behind."""


class Forbidden(Refusal):
    """Not this station's business."""


class Malformed(Refusal):
    """Not a command at all."""

    def __init__(self, sentence: str, fields: Sequence[FaultyField] = ()) -> None:
        super().__init__(sentence)
        self.fields = fields


class TooLarge(Refusal):
    """More than any command or list needs."""


_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not known here",
    "int_type": "must be a whole number",
    "float_type": "must be a number",
    "string_type": "must be text",
    "bool_type": "must be true or false",
    "literal_error": "must be {expected}",
    "string_too_short": "cannot be empty",
    "string_too_long": "cannot be longer than {max_length:,} characters",
    "too_short": "needs at least {min_length}",
    "too_long": "cannot hold more than {max_length:,}",
    "greater_than_equal": "cannot be less than {ge:,.0f}",
    "less_than_equal": "cannot be more than {le:,.0f}",
    "value_error": "{error}",
}


def cause(details: ErrorDetails) -> str:
    kind = details["type"]
    if kind == "too_long" and isinstance(details["input"], str):
        kind = "string_too_long"  # Pydantic reports a `Name`'s added limit as a list's.
    wording = _FAULTS.get(kind)
    return wording.format(**details.get("ctx", {})) if wording else f"is wrong: {details['msg']}"


def _sentences(details: ErrorDetails, label: str) -> list[str]:
    if isinstance(raised := details.get("ctx", {}).get("error"), FaultsFound):
        return [str(fault) for fault in raised.faults]
    if not label:
        return [f"{cause(details)}."]
    joint = ": " if details["type"] == "value_error" else " "
    return [f"“{label}”{joint}{cause(details)}."]


def _faulty_field(model: type[BaseModel], details: ErrorDetails) -> FaultyField:
    field = ".".join(str(part)[:40] for part in details["loc"])
    is_unknown = details["type"] == "extra_forbidden"
    return FaultyField(field, field if is_unknown else ": ".join(labels(model, details["loc"])))


def well_formed(model: type[M], fields: Mapping[str, object], most_faults: int | None = None) -> M:
    """The model of these fields, or else a refusal that names what is wrong with them."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        found = [(details, _faulty_field(model, details)) for details in error.errors()]
    sentences = [each for details, it in found for each in _sentences(details, it.label)]
    faulty = [it for _, it in found[:most_faults] if it.field]
    raise Malformed(" ".join(sentences[:most_faults]), faulty)
