"""When two of the names that people give to things look alike."""

from collections.abc import Iterable

from umpire.text.words import as_seen


def is_taken(name: str, others: Iterable[str]) -> bool:
    return as_seen(name) in map(as_seen, others)
