"""Rows of facts, for a page or a spreadsheet."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

Table = Sequence[Sequence[str]]
"""A spreadsheet's rows, the headings first."""


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    return [list(headings), *([_cell(value) for value in row] for row in rows)]


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.2f}"
        case _:
            return str(value)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """The groups are in order of first appearance."""
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
