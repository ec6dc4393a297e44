"""Turns of phrase that any chronicle needs."""

from collections.abc import Iterable, Sequence

from umpire.text.words import listed

MOST_NAMED = 4


def varied(number: int, *wordings: str) -> str:
    """So that things of a kind are not all said alike."""
    return wordings[number % len(wordings)]


def named(things: Sequence[str], others: str = "others") -> str:
    """`a, b and c`, or with too many to read, `a, b, c and 5 others`."""
    if len(things) <= MOST_NAMED + 1:
        return listed(things)
    return listed([*things[:MOST_NAMED], f"{len(things) - MOST_NAMED} {others}"])


def figures(counts: Iterable[tuple[int, str, str]]) -> list[tuple[int, str]]:
    """For a cover: each count with its singular or its plural noun. Zeros are left out."""
    return [(number, one if number == 1 else many) for number, one, many in counts if number]


def quoted(words: str) -> str:
    """To end a sentence with."""
    return f"“{words}”" + "." * (not words.endswith((".", "!", "?", "…")))
