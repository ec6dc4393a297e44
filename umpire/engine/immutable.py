"""Looking things up in an immutable state, and changed copies of its mappings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from umpire.engine.refusals import Refusal

V = TypeVar("V")


def find(items: Mapping[str, V], key: str, noun: str) -> V:
    if key not in items:
        raise Refusal(f"There is no {noun} called “{key}”.")
    return items[key]


def changed(items: Mapping[Any, Any], key: object, /, **changes: Any) -> dict[Any, Any]:
    return {**items, key: replace(items[key], **changes)}


def without(items: Mapping[Any, V], key: object) -> dict[Any, V]:
    return {other: item for other, item in items.items() if other != key}


def toggled(items: tuple[V, ...], item: V, on: bool) -> tuple[V, ...]:
    others = tuple(other for other in items if other != item)
    return (*others, item) if on else others
