"""What a pack's model says of the value at some path, whether or not the value is there."""

from inspect import isclass
from types import NoneType, UnionType
from typing import Annotated, Any, TypeGuard, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from umpire.engine.faults import Keys


def bare(kind: Any) -> Any:
    """A type without its limits, and without `| None`."""
    if get_origin(kind) is Annotated:
        return bare(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        first, *others = (each for each in get_args(kind) if each is not NoneType)
        return kind if others else bare(first)
    return kind


def is_model(kind: object) -> TypeGuard[type[BaseModel]]:
    return isclass(kind) and issubclass(kind, BaseModel)


def kind_at(kind: Any, keys: Keys) -> Any:
    """The type with its limits, or None if the model has no such path."""
    for key in keys:
        kind = bare(kind)
        if get_origin(kind) in (Union, UnionType):
            kind = bare(get_args(kind)[-2 if NoneType in get_args(kind) else -1])
        if is_model(kind):
            field = kind.model_fields.get(key)
            kind = field and Annotated[field.annotation, field]
        elif get_origin(kind) in (dict, tuple):
            kind = get_args(kind)[get_origin(kind) is dict]
        else:
            return None
    return kind


def field_at(model: type[BaseModel], keys: Keys) -> FieldInfo | None:
    """None for an entry of a table or a list."""
    holder = bare(kind_at(model, keys[:-1]))
    return holder.model_fields.get(keys[-1]) if keys and is_model(holder) else None


def marks(kind: Any) -> list[Any]:
    """The limits and validators of a type itself, without those of what it holds."""
    if get_origin(kind) in (Union, UnionType):
        return marks(get_args(kind)[0])
    if get_origin(kind) is not Annotated:
        return []
    inner, *extras = get_args(kind)
    return [*marks(inner), *(it for each in extras for it in getattr(each, "metadata", [each]))]


def limit(kind: Any, name: str) -> Any:
    """Such as its `max_length` or its `ge`, or None."""
    found = (getattr(mark, name, None) for mark in reversed(marks(kind)))
    return next((each for each in found if each is not None), None)


def may_be_absent(model: type[BaseModel], keys: Keys) -> bool:
    field = field_at(model, keys)
    return field is None or not field.is_required()


def matches(pattern: str, keys: Keys) -> bool:
    """Whether a path fits a pattern of `Draft.find`."""
    steps = pattern.split(".")
    return len(steps) == len(keys) and all(
        step in ("*", "<key>", key) for step, key in zip(steps, keys, strict=True)
    )
