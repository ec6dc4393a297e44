"""The one generic form: a command's typed fields, with choices from the station's view."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from inspect import getdoc
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from umpire.engine.entries import FOR_TURN
from umpire.engine.fields import Pick
from umpire.engine.stations import Station
from umpire.engine.tap import Command
from umpire.text.labels import in_words, label, models_in, type_parts

Commands = Mapping[str, type[Command[Any]]]
Kind = Literal["one", "many", "number", "numbers", "text", "time"]

UNASKED = {FOR_TURN, "override", "revision"}
"""Fields that a form leaves out: the page fills them in, or asks only after a refusal."""


@dataclass(frozen=True, slots=True)
class FormField:
    name: str
    label: str
    kind: Kind
    required: bool
    choices: tuple[tuple[object, str], ...]
    value: object
    by_team: bool
    """Whether it lists every team's units, and so can be cut down to one team's."""
    numbers: tuple["FormField", ...] = ()
    """The inner fields, if this is a group of numbers such as a price in several goods."""


@dataclass(frozen=True, slots=True)
class Form:
    tag: str
    label: str
    help: str
    fields: tuple[FormField, ...]
    draft: str
    """The key under which the browser keeps a half-filled form, so no other form restores it."""


def listing(commands: Commands, station: Station) -> dict[str, dict[str, tuple[str, str]]]:
    """The forms that a station may open: by topic and then by tag, a label and a line of help."""
    topics: dict[str, dict[str, tuple[str, str]]] = {}
    for tag, command in commands.items():
        if command.topic and station.role in command.stations:
            topics.setdefault(command.topic, {})[tag] = command.label, getdoc(command) or ""
    return dict(sorted(topics.items()))


def form(commands: Commands, station: Station, view: Any, focus: Mapping[str, str]) -> Form | None:
    """The form that the page's address asks for, filled in with whatever else it names."""
    command = commands.get(focus.get("form", ""))
    if command is None or not command.topic or station.role not in command.stations:
        return None
    fields = (
        _field(info.alias or name, info, view, focus)
        for name, info in sorted(command.model_fields.items(), key=lambda f: f[0] == "reason")
        if name not in UNASKED
    )
    draft = "-".join(
        [command.tag, *(focus[name] for name in command.model_fields if name in focus)]
    )
    return Form(command.tag, command.label, getdoc(command) or "", tuple(fields), draft)


def _field(name: str, info: FieldInfo, view: Any, focus: Mapping[str, str]) -> FormField:
    parts = [*type_parts(info.annotation), *info.metadata]
    picks = [part for part in parts if isinstance(part, Pick)]
    choices = tuple(view.choices(picks[0].among, focus).items() if picks else _fixed_choices(parts))
    kind: Kind = "text"
    numbers = tuple(_numbers(name, info.annotation, view, focus))
    if choices or picks:
        kind = "many" if any(get_origin(part) is tuple for part in parts) else "one"
    elif numbers:
        kind = "numbers"
    elif int in parts or float in parts:
        kind = "number"
    elif info.json_schema_extra == {"format": "time"}:
        kind = "time"
    value = focus.get(name, None if info.is_required() else info.get_default())
    by_team = bool(picks) and picks[0].among.startswith("units")
    return FormField(
        name, label(name, info), kind, info.is_required(), choices, value, by_team, numbers
    )


def _numbers(
    name: str, annotation: object, view: Any, focus: Mapping[str, str]
) -> Iterator[FormField]:
    for model in models_in(annotation):
        if all(info.annotation is int for info in model.model_fields.values()):
            for key, info in model.model_fields.items():
                inner = _field(f"{name}.{key}", info, view, focus)
                yield replace(inner, label=label(key, info))


def _fixed_choices(parts: list[object]) -> Iterator[tuple[object, str]]:
    for part in parts:
        if get_origin(part) is Literal:
            yield from ((value, in_words(value)) for value in get_args(part))
        elif part is bool:
            yield from ((True, "Yes"), (False, "No"))
