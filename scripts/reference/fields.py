"""A model's fields in words: what each takes, by its JSON Schema, and its docstring."""

import json
from dataclasses import dataclass
from typing import get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from app.features.editing.docstrings import notes_of
from app.web.openapi.schemas import Schema
from scripts.reference.markdown import named
from umpire.engine.fields import FREE_TEXT, MAX_AMOUNT, MAX_NAME, MAX_TEXT, Id, Key, Pick
from umpire.rulers.pack.goods import Goods
from umpire.text.labels import models_in, type_parts
from umpire.text.words import listed

LIMITS = (
    f"A short text has up to {MAX_NAME} characters, and a text up to {MAX_TEXT:,}. A number is "
    f"whole unless it says otherwise, and “or more” goes up to {MAX_AMOUNT:,}."
)
IDS = ("account", "area", "character", "engine", "location", "place", "region", "team", "unit")
"""The kinds of id that are worth naming. The names of a form's other lists are private."""


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    info: FieldInfo
    schema: Schema
    note: str

    @property
    def inner(self) -> type[BaseModel] | None:
        """The model of the keys inside it, unless another page explains those."""
        return next((it for it in models_in(self.info.annotation) if it is not Goods), None)

    @property
    def cell(self) -> str:
        return named(self.name, self.info.is_required())

    def takes(self, table: str) -> str:
        """`table` is the word for a group of keys, which differs between TOML and JSON."""
        if self.info.annotation is Goods:
            return "[goods](rulers-packs.md#goods)"
        words = _kind(self.schema, self._string(), table)
        default = self.schema.get("default")
        if default in (None, "", []) or isinstance(default, dict):
            return words
        return f"{words} (default `{default if isinstance(default, str) else json.dumps(default)}`)"

    def _string(self) -> str:
        parts = [*type_parts(self.info.annotation), *self.info.metadata]
        for noun in IDS:
            if Pick(f"{noun}s") in parts:
                return f"{noun} id"
        if FREE_TEXT in parts:
            return "text"
        return "key" if get_args(Key)[1] in parts else "id" if get_args(Id)[1] in parts else "text"


def fields_of(model: type[BaseModel]) -> list[Field]:
    schemas = model.model_json_schema()["properties"]
    notes = notes_of(model)
    return [
        Field(info.alias or name, info, schemas[info.alias or name], notes.get(name, ""))
        for name, info in model.model_fields.items()
    ]


def _kind(schema: Schema, string: str, table: str, s: str = "") -> str:
    """With `s`, in the plural."""
    keys = listed(map(named, schema.get("propertyNames", {}).get("enum", ())), "or")
    match schema:
        case {"anyOf": options}:
            given = (each for each in options if each.get("type") != "null")
            return ", or ".join(_kind(each, string, table, s) for each in given)
        case {"const": word}:
            return named(word)
        case {"enum": words}:
            return listed(map(named, words), "or")
        case {"prefixItems": [first, _]}:
            return f"pair{s} of {_kind(first, string, table, 's')}"
        case {"items": item}:
            return f"list{s} of {_count(schema, 'Items')}{_kind(item, string, table, 's')}"
        case {"additionalProperties": {"$ref": "#/$defs/JsonValue"}}:
            return table
        case {"additionalProperties": {"$ref": _}}:
            return f"{_count(schema, 'Properties')}{table}s, each under {keys or 'a key'}"
        case {"additionalProperties": dict(value)}:
            values = _count(schema, "Properties") + _kind(value, string, table, "s")
            return f"{table} of {values}, under {keys}" if keys else f"{table} of {values}"
        case {"type": "integer" | "number"}:
            return _number(schema, s)
        case {"type": "boolean"}:
            return "`true` or `false`"
        case {"format": "date" | "time" as kind}:
            return f"{kind}{s}"
        case {"type": "string"} if string == "text":
            most = schema.get("maxLength", MAX_TEXT)
            usual = {MAX_NAME: f"short text{s}", MAX_TEXT: f"text{s}"}
            return usual.get(most, f"text{s} of up to {most} characters")
        case {"type": "string"}:
            return f"{string}{s}"
    return f"{table}{s}"


def _count(schema: Schema, of: str) -> str:
    least, most = schema.get(f"min{of}"), schema.get(f"max{of}")
    if least and most:
        return f"{least} to {most:,} "
    return f"up to {most:,} " if most else f"at least {least} " if least else ""


def _number(schema: Schema, s: str) -> str:
    least, most = schema.get("minimum"), schema.get("maximum")
    if least is None:
        words = f"number{s}"
    elif most is None:
        words = f"number{s} from {least}"
    elif least >= 0 and most == MAX_AMOUNT:
        words = f"numbers of {least} or more" if s else f"{least} or more"
    else:
        limits = f"{least:,.0f} to {most:,.0f}".replace("-", "−")
        words = f"numbers from {limits}" if s else limits
    return words if schema["type"] == "integer" else f"{words}, whole or not"
