"""What kind of control each type in a pack's model needs."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from inspect import isclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from app.features.editing.docstrings import notes_of
from umpire.engine.fields import MAX_NAME, TIME_OF_DAY, Colour, Key
from umpire.packs.pictures import PicturePath
from umpire.text.labels import label

Kind = Literal[
    "text", "prose", "number", "flag", "date", "time", "colour", "picture", "emblem",
    "one", "several", "pair", "list", "table", "things", "group",
]  # fmt: skip
"""Each of `things` has a page of its own. The entries of a `table` are shown in place."""

HOLDERS = "pair", "list", "table", "things", "group"
_LONGEST_LINE = 2 * MAX_NAME
_PLAIN: Mapping[object, Kind] = {
    bool: "flag",
    int: "number",
    float: "number",
    datetime.date: "date",
    datetime.time: "time",
}
_MARKED: Sequence[tuple[object, Kind]] = (
    (get_args(Colour)[-1], "colour"),
    (get_args(PicturePath)[-1], "picture"),
    (get_args(Key)[-1], "one"),
    (TIME_OF_DAY, "time"),
)


@dataclass(frozen=True, slots=True)
class Shape:
    kind: Kind
    label: str = ""
    note: str = ""
    """The field's docstring, as it is written for people who edit files."""
    is_required: bool = True
    default: Any = None
    least: float | None = None
    most: float | None = None
    """The limits of a number, or of a length."""
    is_whole: bool = False
    words: tuple[str, ...] = ()
    """The choices, if the model lists them."""
    takes_one: bool = False
    """Whether one of several may be written without its list."""
    takes_picture: bool = False
    noun: str = ""
    """What one such group is called."""
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    key: "Shape | None" = None
    item: "Shape | None" = None

    @property
    def blank(self) -> Any:
        """The least that a new one holds. What only a person can give is left empty."""
        if self.kind == "group":
            starts = {k: f.blank if f.is_required else f.default for k, f in self.fields.items()}
            return {key: value for key, value in starts.items() if value is not None}
        if self.item and self.kind in ("pair", "list"):
            return [self.item.blank] * int(self.least or 0)
        if self.kind == "number":
            return int(max(self.least or 0, 0))
        empty: dict[Kind, Any] = {"flag": False, "several": [], "table": {}, "things": {}}
        return empty.get(self.kind, self.words[0] if self.words else "")


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    notes = notes_of(model)
    fields = {
        info.alias or name: _of_field(name, info, notes.get(name, ""))
        for name, info in model.model_fields.items()
    }
    noun = model.model_config.get("title") or re.sub(r"\B[A-Z]", r" \g<0>", model.__name__).lower()
    return Shape("group", noun=noun, fields=fields)


def _of_field(name: str, info: FieldInfo, note: str) -> Shape:
    shape = _of_type(info.annotation, info.metadata)
    default = None if info.is_required() else info.get_default(call_default_factory=True)
    return replace(
        shape,
        kind="emblem" if name == "emblem" else shape.kind,
        label=label(name, info),
        note=note,
        is_required=info.is_required(),
        default=to_jsonable_python(default, exclude_none=True),
    )


def _of_type(kind: Any, given: Sequence[object] = ()) -> Shape:
    origin, inner, marks = get_origin(kind), get_args(kind), list(_spread(given))
    if origin is Annotated:
        return _of_type(inner[0], [*inner[1:], *marks])
    if origin in (Union, UnionType):
        return _either([_of_type(each, marks) for each in inner if each is not NoneType])
    if isclass(kind) and issubclass(kind, BaseModel):
        return shape_of(kind)
    if origin is Literal:
        return Shape("one", words=inner)
    least, most = _limit(marks, "ge", "min_length"), _limit(marks, "le", "max_length")
    if origin is dict:
        key, item = map(_of_type, inner)
        holder: Kind = "things" if item.kind == "group" and not key.words else "table"
        return Shape(holder, least=least, most=most, key=key, item=item)
    if origin in (tuple, list):
        item = _of_type(inner[0])
        if origin is tuple and inner[-1] is not ...:
            return Shape("pair", least=len(inner), most=len(inner), item=item)
        if item.kind == "one":
            return Shape("several", least=least, most=most, words=item.words)
        return Shape("list", least=least, most=most, item=item)
    if kind in _PLAIN:
        return Shape(_PLAIN[kind], least=least, most=most, is_whole=kind is int)
    text: Kind = "prose" if most and most > _LONGEST_LINE else "text"
    marked = next((control for mark, control in _MARKED if mark in marks), text)
    return Shape(marked, most=most, takes_picture=marked == "picture")


def _either(shapes: Sequence[Shape]) -> Shape:
    if len(shapes) > 1 and shapes[-1].kind == "several":
        return replace(shapes[-1], takes_one=True)
    return replace(shapes[0], takes_picture=any(shape.takes_picture for shape in shapes))


def _spread(marks: Sequence[object]) -> Iterator[object]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _limit(marks: Sequence[object], *names: str) -> float | None:
    """The last one counts, since it narrows those before it."""
    found = [getattr(mark, name, None) for mark in reversed(marks) for name in names]
    return next((limit for limit in found if limit is not None), None)
