"""What kind of control each type in a pack's model needs."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from app.features.editing.docstrings import notes_of
from umpire.engine.fields import MAX_NAME, TIME_OF_DAY, Colour, Key
from umpire.packs.pictures import PicturePath
from umpire.packs.shapes import bare, is_model, limit, marks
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
_SHOWN_AS: Mapping[str, type | UnionType] = {
    "number": int | float | str,
    "flag": bool,
    **dict.fromkeys(("pair", "list"), list),
    **dict.fromkeys(("table", "things", "group"), dict),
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
    """The limit of a number, or of a length."""
    is_whole: bool = False
    words: tuple[str, ...] = ()
    """The choices, if the model lists them."""
    takes_one: bool = False
    """Whether one of several may be written without its list."""
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    key: "Shape | None" = None
    item: "Shape | None" = None

    @property
    def is_amounts(self) -> bool:
        """Whether it is a few numbers that need no help, and so can stand in one line."""
        bare_numbers = [it.kind == "number" and not it.note for it in self.fields.values()]
        return self.kind == "pair" or (self.kind == "group" and all(bare_numbers))

    def can_show(self, value: object) -> bool:
        """A draft may hold anything. The form shows what it cannot as empty, with its fault."""
        if self.kind == "several":
            several = value if isinstance(value, list) else [value]
            return all(isinstance(each, str) for each in several)
        return isinstance(value, _SHOWN_AS.get(self.kind, str))


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    notes = notes_of(model)
    fields = {
        info.alias or name: _of_field(name, info, notes.get(name, ""))
        for name, info in model.model_fields.items()
    }
    return Shape("group", fields=fields)


def _of_field(name: str, info: FieldInfo, note: str) -> Shape:
    shape = _of_type(Annotated[info.annotation, info])
    default = None if info.is_required() else info.get_default(call_default_factory=True)
    return replace(
        shape,
        kind="emblem" if name == "emblem" else shape.kind,
        label=label(name, info),
        note=note,
        is_required=info.is_required(),
        default=to_jsonable_python(default, exclude_none=True),
    )


def _of_type(limited: Any) -> Shape:
    kind = bare(limited)
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _either([_of_type(each) for each in inner if each is not NoneType])
    if is_model(kind):
        return shape_of(kind)
    if origin is Literal:
        return Shape("one", words=inner)
    least, most = limit(limited, "ge"), limit(limited, "le") or limit(limited, "max_length")
    if origin is dict:
        key, item = map(_of_type, inner)
        holder: Kind = "things" if item.kind == "group" and not key.words else "table"
        return Shape(holder, most=most, key=key, item=item)
    if origin in (tuple, list):
        item = _of_type(inner[0])
        if origin is tuple and inner[-1] is not ...:
            return Shape("pair", item=item)
        if item.kind == "one":
            return Shape("several", most=most, words=item.words)
        return Shape("list", most=most, item=item)
    if kind in _PLAIN:
        return Shape(_PLAIN[kind], least=least, most=most, is_whole=kind is int)
    text: Kind = "prose" if most and most > _LONGEST_LINE else "text"
    marked = next((control for mark, control in _MARKED if mark in marks(limited)), text)
    return Shape(marked, most=most)


def _either(shapes: Sequence[Shape]) -> Shape:
    """One name or several, or else the first of its forms."""
    return replace(shapes[-1], takes_one=True) if shapes[-1].kind == "several" else shapes[0]
