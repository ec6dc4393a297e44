"""Wording that the reports of all games share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from umpire.text.words import listed

MAX_NAMED = 4


class Deed(NamedTuple):
    """One sentence of a chronicle, and how much it matters."""

    text: str
    weight: int = 0
    title: str = ""
    """The chapter takes the title of its deed with the greatest weight."""
    follows: bool = False
    """Whether it must stay in the same paragraph as the deed before it."""


def varied(number: int, *wordings: str) -> str:
    """Rotates through the wordings, so that similar events do not all read the same."""
    return wordings[number % len(wordings)]


def named(items: Sequence[str], others: str = "others") -> str:
    """`a, b and c`, or with too many to read, `a, b, c and 5 others`."""
    if len(items) <= MAX_NAMED + 1:
        return listed(items)
    return listed([*items[:MAX_NAMED], f"{len(items) - MAX_NAMED} {others}"])


def figures(counts: Iterable[tuple[int, str, str]]) -> list[tuple[int, str]]:
    """For a cover: each count with its singular or its plural noun. Zeros are left out."""
    return [(number, one if number == 1 else many) for number, one, many in counts if number]


def quoted(words: str) -> str:
    """In quotation marks, with a full stop unless it already ends a sentence."""
    return f"“{words}”" + "." * (not words.endswith((".", "!", "?", "…")))
