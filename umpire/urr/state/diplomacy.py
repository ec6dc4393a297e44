"""The parts of the state that belong to meetings and agreements."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Model
from umpire.urr.pack.terms import Allegiance


@dataclass(frozen=True, slots=True)
class Meeting:
    id: str
    turn: int
    where: str
    came: Mapping[str, str | None]
    """Each character, and how they got there, once somebody has said."""
    secret: bool


class Payment(Model):
    kind: Literal["payment"] = "payment"
    team: str
    to: str
    resource: str
    amount: int
    turn: int = 0
    weekly: bool = False


class Loan(Model):
    kind: Literal["loan"] = "loan"
    team: str
    to: str
    units: tuple[str, ...]
    turn: int = 0
    back_in: int | None = None


class Defection(Model):
    kind: Literal["defection"] = "defection"
    team: str
    allegiance: Allegiance
    turn: int = 0


Clause = Annotated[Payment | Loan | Defection, Field(discriminator="kind")]
"""A term of an agreement. One with no turn is due as soon as the agreement is proven."""


@dataclass(frozen=True, slots=True)
class OnLoan:
    """What a lent unit needs to find its way home."""

    lender: str
    term: str
    own_name: str


@dataclass(frozen=True, slots=True)
class Agreement:
    id: str
    turn: int
    parties: tuple[str, ...]
    text: str
    secret: bool
    signed_by: tuple[str, ...]
    proven_in: int | None = None
    """The week in which an umpire saw proof."""
    terms: Mapping[str, Clause] = field(default_factory=dict)
    added_in: Mapping[str, int] = field(default_factory=dict)
    """The week in which each term was added."""
    settled: Mapping[str, bool] = field(default_factory=dict)
    """For each time that a term has come due, whether it was carried out."""
    settled_in: Mapping[str, int] = field(default_factory=dict)
    """The turn in which each was last settled. Emptied when the agreement ends."""
    ended: Literal["broken", "ended"] | None = None
    ended_by: str | None = None
