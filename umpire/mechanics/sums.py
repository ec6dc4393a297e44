"""A die and all that is added to it, written out for an umpire to read aloud."""

from collections.abc import Sequence
from typing import Literal

from umpire.engine.fields import Model

Source = Literal["console", "dice"]
SOURCES = {"console": "the console’s dice", "dice": "real dice"}


class Term(Model):
    label: str
    value: int


def total(die: int, terms: Sequence[Term]) -> int:
    return die + sum(term.value for term in terms)


def added(terms: Sequence[Term]) -> str:
    """`+ infantry 4 − wall 4`."""
    return " ".join(f"{'−' if t.value < 0 else '+'} {t.label} {abs(t.value)}" for t in terms)


def shown(die: int, terms: Sequence[Term], outcome: str) -> str:
    """`die 5 + infantry 4 − wall 4 = 5 → no hit`."""
    working = f" {added(terms)} = {str(total(die, terms)).replace('-', '−')}" if terms else ""
    return f"die {die}{working} → {outcome}"
