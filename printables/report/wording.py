"""Turns of phrase that any chronicle needs."""

from collections.abc import Sequence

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


def quoted(words: str) -> str:
    """To end a sentence with."""
    return f"“{words}”" + "." * (not words.endswith((".", "!", "?", "…")))
