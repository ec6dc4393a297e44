"""A change to a pack's data, small enough to store, to take back, and to lay over another pack."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, TypeAlias

from pydantic import Field, JsonValue

from umpire.engine.faults import Keys
from umpire.engine.fields import Model

Data: TypeAlias = dict[str, Any]
"""A pack as plain JSON, which may have faults. Whatever is None is left out."""


class Change(Model):
    """None stands for a value that is not there."""

    keys: Annotated[Keys, Field(max_length=12)]
    """The path to it from the top of the pack. The items of a list are numbered from 1."""
    old: JsonValue = None
    new: JsonValue = None
    of_order: bool = False
    """Whether `old` and `new` are the keys of the table at that path, in their order."""

    def reversed(self) -> "Change":
        return self.model_copy(update={"old": self.new, "new": self.old})


def data_of(pack: Model) -> Data:
    return pack.model_dump(mode="json", by_alias=True, exclude_none=True)


def entries(holder: object) -> Data:
    """By key, what a table or a list holds. The items of a list are numbered from 1."""
    if isinstance(holder, dict):
        return holder
    if isinstance(holder, (list, tuple)):
        return {str(number): item for number, item in enumerate(holder, 1)}
    return {}


def slot(holder: object, key: str) -> int | str:
    """What Python indexes that entry by."""
    return int(key) - 1 if isinstance(holder, list) else key


def keys_from(location: Iterable[int | str]) -> Keys:
    """From a path as pydantic gives it."""
    return tuple(str(key + 1) if isinstance(key, int) else key for key in location)


def value_at(data: Any, keys: Keys) -> Any:
    for key in keys:
        data = entries(data).get(key)
    return data


def with_texts(data: Any, rewrite: Callable[[str, Keys], str], keys: Keys = ()) -> Any:
    """A copy in which each text is rewritten, given its path."""
    if not isinstance(data, dict | list):
        return rewrite(data, keys) if isinstance(data, str) else data
    inner = {key: with_texts(it, rewrite, (*keys, key)) for key, it in entries(data).items()}
    return inner if isinstance(data, dict) else list(inner.values())


def insert(table: Data, index: int, key: str, value: object) -> None:
    """In place, so that `index` others come before it."""
    others = list(table.items())
    table.clear()
    table.update([*others[:index], (key, value), *others[index:]])


def is_reordered(old: Any, new: Any) -> bool:
    """Of the keys that both have. One that comes or goes is a change of its own."""
    return [key for key in old if key in new] != [key for key in new if key in old]


def is_in_a_list(data: Data, keys: Keys) -> bool:
    return any(isinstance(value_at(data, keys[:end]), list) for end in range(len(keys)))


def between(old: Any, new: Any, keys: Keys = ()) -> Iterator[Change]:
    """A list changes as a whole, since its items have no keys by which to find them again."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new:
            yield Change(keys=keys, old=old, new=new)
        return
    for key in old | new:
        yield from between(old.get(key), new.get(key), (*keys, key))
    kept = [key for key in old if key in new]
    if keys and any(list(table)[: len(kept)] != kept for table in (old, new)):
        yield Change(keys=keys, old=list(old), new=list(new), of_order=True)


def taken_back(changes: Iterable[Change]) -> list[Change]:
    return [change.reversed() for change in changes]


def has_a_place(data: Data, change: Change) -> bool:
    """Whether the table or list that it belongs in is still there."""
    holder = value_at(data, change.keys if change.of_order else change.keys[:-1])
    if isinstance(holder, list) and not change.of_order:
        return value_at(data, change.keys) is not None
    return isinstance(holder, dict) and (change.of_order or bool(change.keys))


def fits(data: Data, change: Change) -> bool:
    """Whether it would overwrite nothing that its maker had not seen."""
    is_as_seen = change.of_order or value_at(data, change.keys) in (change.old, change.new)
    return has_a_place(data, change) and is_as_seen


def would_change(data: Data, change: Change) -> bool:
    """Whether the data is not yet as the change would have it."""
    now = value_at(data, change.keys)
    if change.of_order:
        return isinstance(now, dict) and list(_sorted(now, change.new)) != list(now)
    return bool(now != change.new)


def applied(data: Data, changes: Iterable[Change]) -> Data:
    """A copy that shares all that is unchanged. A change that has no place is passed over."""
    for change in changes:
        if has_a_place(data, change):
            new = (
                _sorted(value_at(data, change.keys), change.new) if change.of_order else change.new
            )
            data = _with(data, change.keys, new)
    return data


def _sorted(table: Data, order: Any) -> Data:
    """Keys that the order does not know come last."""
    known = (key for key in order if isinstance(key, str)) if isinstance(order, list) else ()
    return {key: table[key] for key in known if key in table} | table


def _with(holder: Any, keys: Keys, value: Any) -> Any:
    if not keys:
        return value
    key, inner = keys[0], _with(value_at(holder, keys[:1]), keys[1:], value)
    if isinstance(holder, list):
        place = int(key)
        return [*holder[: place - 1], *([] if inner is None else [inner]), *holder[place:]]
    return {k: v for k, v in {**holder, key: inner}.items() if v is not None}
