"""What a form calls each field of a command, so that a refusal can call it the same."""

from collections.abc import Iterator, Sequence
from inspect import isclass
from typing import Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo


def in_words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def label(name: str, info: FieldInfo) -> str:
    return info.title or in_words(name)


def labels(model: type[BaseModel], path: Sequence[str | int]) -> Iterator[str]:
    """The label of each field along the path. List positions and table keys have none."""
    within = [model]
    for step in path:
        fields = {i.alias or name: i for each in within for name, i in each.model_fields.items()}
        if isinstance(step, str) and (info := fields.get(step)):
            yield label(step, info)
            within = list(models_in(info.annotation))


def type_parts(annotation: object) -> Iterator[object]:
    """A type, and every type and annotation inside it."""
    yield annotation
    if get_origin(annotation) is not Literal:
        for argument in get_args(annotation):
            yield from type_parts(argument)


def models_in(annotation: object) -> Iterator[type[BaseModel]]:
    return (it for it in type_parts(annotation) if isclass(it) and issubclass(it, BaseModel))
