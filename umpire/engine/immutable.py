"""Looking things up in an immutable state, and changed copies of its mappings."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel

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


def rewritten(value: Any, path: str, rewrite: Callable[[str, str], str]) -> Any:
    """A copy, in which `rewrite` has replaced each string, given its text and its path."""

    def parts(named: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
        return {name: rewritten(part, f"{path}.{name}", rewrite) for name, part in named}

    if isinstance(value, str):
        return rewrite(value, path)
    if isinstance(value, BaseModel):
        changes = {k: part for k, part in parts(value).items() if part != getattr(value, k)}
        return value.model_copy(update=changes) if changes else value
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **parts((f.name, getattr(value, f.name)) for f in fields(value)))
    if isinstance(value, dict):
        return parts(value.items())
    if type(value) in (tuple, list):
        return type(value)(rewritten(part, path, rewrite) for part in value)
    return value
