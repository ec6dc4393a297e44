"""A page of a pack's keys, file by file."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from app.console.packs.sources import MAIN_FILE, topics
from scripts.reference.fields import LIMITS, Field, fields_of
from scripts.reference.markdown import described, named, table
from umpire.engine.game import Game
from umpire.packs.briefings import NOT_IN_TOML
from umpire.text.words import listed

Anchors = dict[type[BaseModel], str]
"""Where each kind of table is explained, which is only once."""

USUAL = {"name": "What it is called."}


def page(game: Game[Any], guide: str) -> Iterator[str]:
    yield f"# The pack’s keys: {game.id.title()}"
    yield (
        f"Each file of [a pack]({guide}), and all that it can hold. Keys in *italics* are "
        "optional. Most tables can also have "
        f"[a `standing`]({guide}#where-a-figure-comes-from). "
        f"The files in `event_config/{game.id}` are a whole example."
    )
    yield (
        "Texts, keys and choices are written in quotes, and lists between `[ ]`. A key that you "
        f"choose is made of small letters, digits and dashes. {LIMITS}"
    )
    fields, files = fields_of(game.pack_model), topics(game.pack_model)
    anchors: Anchors = {}
    yield f"## {MAIN_FILE}"
    yield from _keys(
        [f for f in fields if f.name not in (*files, *NOT_IN_TOML)], MAIN_FILE, anchors
    )
    for field in (field for field in fields if field.name in files):
        assert field.inner
        file = f"{field.name}.toml"
        yield f"## {file}"
        about = [described(field.note)]
        if "$ref" not in field.schema:
            about.append(f"The file holds {field.takes('table')}: `[KEY]`.")
        if not field.info.is_required():
            about.append("The file is optional.")
        yield " ".join(about)
        yield from _keys(fields_of(field.inner), file, anchors)


def _keys(fields: list[Field], file: str, anchors: Anchors) -> Iterator[str]:
    """A table of them, and then a section for each kind of table that they are first to hold."""
    fields = [field for field in fields if field.name != "standing"]
    headings = {}
    for inner in (field.inner for field in fields):
        if inner and inner not in anchors:
            names = [named(field.name) for field in fields if field.inner is inner]
            heading = f"{listed(names)} in `{file}`"
            headings[inner] = heading
            anchors[inner] = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    yield table(("Key", "Meaning", "Takes"), (_row(field, anchors) for field in fields))
    for inner, heading in headings.items():
        yield f"### {heading}"
        yield from _keys(fields_of(inner), file, anchors)


def _row(field: Field, anchors: Anchors) -> tuple[str, str, str]:
    takes = field.takes("table")
    if field.inner:
        takes = re.sub("tables?", rf"[\g<0>](#{anchors[field.inner]})", takes)
    return field.cell, described(field.note or USUAL.get(field.name)), takes
