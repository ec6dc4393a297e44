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


def signed(terms: Sequence[Term]) -> tuple[str, ...]:
    return tuple(f"{'−' if t.value < 0 else '+'} {t.label} {abs(t.value)}" for t in terms)


def added(terms: Sequence[Term], leading_plus: bool = True) -> str:
    """`+ infantry 4 − wall 4`."""
    each = list(signed(terms))
    if terms and terms[0].value >= 0 and not leading_plus:
        each[0] = f"{terms[0].label} {terms[0].value}"
    return " ".join(each)


def parts(die: int, terms: Sequence[Term], outcome: str) -> tuple[str, ...]:
    """`die 5`, `+ infantry 4`, `− wall 4`, `= 5 → no hit`."""
    working = f"= {str(total(die, terms)).replace('-', '−')} " if terms else ""
    return f"die {die}", *signed(terms), f"{working}→ {outcome}"


def shown(die: int, terms: Sequence[Term], outcome: str) -> str:
    return " ".join(parts(die, terms, outcome))
