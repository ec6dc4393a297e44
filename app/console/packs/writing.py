"""A pack as files again. The shipped ones are edited in place, as their comments are its manual."""

import datetime
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

import tomlkit
from tomlkit.container import OutOfOrderTableProxy
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, Table

from app.console import packs
from app.console.packs.files import BRIEFINGS
from app.console.packs.sources import GUIDE, MAIN_FILE, PICTURE, PackReader, topics
from app.system import bundled
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.packs.briefings import CITY_NAME, NOT_IN_TOML, with_the_city_named
from umpire.packs.edits import Data

LONGEST_VALUE = 90
_ANY_CITY = "Anycity"
_MADE_BY = re.compile(r"\A# Made by:.*\n")
_ABOVE = re.compile(r"(?<=\n\n)((?:#.*\n)+)(\[.*\n)")
_BELOW = re.compile(r"(?m)^(\[.*\n)((?:#.*\n)+?)#\^\n")
_LOST_ON_READING = re.compile("[\x85\xa0\u2028\u2029]")


def files_of(game: str, pack: Model) -> dict[str, bytes]:
    """By path. A file that an edit in place gets wrong is written afresh, under its heading."""
    files = _files(game, pack, afresh=())
    wanted = _by_file(pack, _data(pack))
    try:
        found = _by_file(pack, _data(_read_back(files)))
    except Problem:
        found = {}
    if wrong := [name for name in wanted if not _is_same(wanted[name], found.get(name))]:
        _read_back(files := _files(game, pack, afresh=wrong))
    return files


def _read_back(files: dict[str, bytes]) -> Model:
    with TemporaryDirectory(prefix="urr-pack-") as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        return packs.read_folder(Path(folder), shown_as=Path("the zip"))[1]


def _files(game: str, pack: Model, afresh: Collection[str]) -> dict[str, bytes]:
    shipped = _by_file(pack, _shipped(game, pack))
    lean = _by_file(pack, _data(pack, exclude_defaults=True))
    texts = dict(_prose(pack))
    for name, data in _by_file(pack, _data(pack)).items():
        file = bundled.PACKS / game / name
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        if name in afresh:
            text = _afresh(text, lean.get(name, {}))
        elif not _is_same(shipped.get(name), data):
            text = _edited(text, shipped.get(name, {}), data, lean.get(name, {}))
        texts[name] = _LOST_ON_READING.sub(lambda it: f"\\u{ord(it[0]):04x}", text)
    pictures = getattr(pack, "pictures", {}).items()
    return {name: text.encode() for name, text in sorted(texts.items())} | {
        str(PurePosixPath(path.replace("\\", "/"))): picture.content for path, picture in pictures
    }


def _prose(pack: Model) -> Iterator[tuple[str, str]]:
    for team, briefing in getattr(pack, BRIEFINGS, {}).items():
        yield f"{BRIEFINGS}/{team}.md", briefing
    if guide := getattr(pack, "guide", None):
        yield GUIDE, guide


def _data(pack: Model, exclude_defaults: bool = False) -> Data:
    """None is kept, so that two tables of one kind have the same keys in the same order."""
    data = pack.model_dump(
        mode="json", by_alias=True, exclude=set(NOT_IN_TOML), exclude_defaults=exclude_defaults
    )
    return _standing_last(data) | {
        key: value for key, value in pack if isinstance(value, datetime.date)
    }


def _standing_last(data: Data) -> Data:
    def ordered(value: Any) -> Any:
        if isinstance(value, list):
            return [ordered(item) for item in value]
        return _standing_last(value) if isinstance(value, dict) else value

    keys = sorted(data, key=lambda key: key == "standing")
    return {key: ordered(data[key]) for key in keys}


def _shipped(game: str, pack: Model) -> Data:
    """What the shipped files would say in this pack, whose city may have another name."""
    data = PackReader(bundled.PACKS / game).read()[1]
    if CITY_NAME not in data:
        return _data(type(pack).model_validate(data))
    # The pack's own name for the city might clash with something that only the shipped one has.
    named = with_the_city_named(data | {CITY_NAME: _ANY_CITY}, _ANY_CITY)
    text = json.dumps(_data(type(pack).model_validate(named)), default=str)
    city = json.dumps(getattr(pack, CITY_NAME))[1:-1]
    return dict(json.loads(text.replace(_ANY_CITY, city)), **{CITY_NAME: data[CITY_NAME]})


def _by_file(pack: Model, data: Data) -> dict[str, Data]:
    tables = topics(type(pack))
    main = {key: data[key] for key in type(pack).model_fields if key in data.keys() - tables}
    files = {MAIN_FILE: main}
    for topic in (each for each in tables if data.get(each) is not None):
        table = files[f"{topic}.toml"] = dict(data[topic])
        if isinstance(getattr(pack, topic), Model) and PICTURE in table:
            main[topic] = table.pop(PICTURE)
    return files


def _is_same(one: object, other: object) -> bool:
    """The order of teams or areas counts too."""
    return json.dumps(one, default=str) == json.dumps(other, default=str)


def _edited(text: str, was: Data, now: Data, lean: Data) -> str:
    with suppress(TOMLKitError):
        # A comment above a heading must move or go with it, so meanwhile it is put below.
        document = tomlkit.parse(_ABOVE.sub(r"\2\1#^\n", _MADE_BY.sub("", text)))
        _edit(document, was, now, lean)
        spaced = re.sub(r"(?m)^\[", "\n[", document.as_string())
        edited = _BELOW.sub(r"\2\1", spaced).replace("\n#^\n", "\n")
        return re.sub(r"\n{3,}", "\n\n", edited).strip("\n") + "\n"
    return _afresh(text, lean)


def _afresh(text: str, lean: Data) -> str:
    lines = _MADE_BY.sub("", text).splitlines(keepends=True)
    document = tomlkit.parse("".join(takewhile(lambda line: line.startswith(("#", "\n")), lines)))
    _edit(document, {}, lean, lean)
    return document.as_string()


def _edit(table: Any, was: Data, now: Data, lean: Data) -> None:
    """`was` is what the table means, defaults and all. `lean` is `now` without its defaults."""
    for key in was.keys() - now.keys():
        table.pop(key, None)
    for key, value in now.items():
        if key in was and _is_same(was[key], value):
            continue
        if lean.get(key) is None:
            table.pop(key, None)
        elif not _edit_within(table.get(key), was.get(key), value, lean[key]):
            written = _written(lean[key], table, beside=lean)
            if isinstance(table.get(key), OutOfOrderTableProxy):  # Dotted keys, on several lines.
                del table[key]
            table[key] = written
    order = [key for key in now if key in table]
    as_it_stands = [key for key in was | now if key in order]
    if order != as_it_stands and all(isinstance(value, dict) for value in now.values()):
        for key in order:
            moved = table.item(key)
            del table[key]
            table[key] = moved


def _edit_within(item: Any, was: Any, now: Any, lean: Any) -> bool:
    """False if it has to be replaced whole."""
    if isinstance(item, Table) and isinstance(was, dict) and isinstance(now, dict):
        _edit(item, was, now, lean)
        return True
    if isinstance(item, Array) and isinstance(was, list) and len(item) == len(was) == len(now):
        for index, (old, new) in enumerate(zip(was, now, strict=True)):
            if not _is_same(old, new):
                item[index] = _inline(lean[index])
        return True
    return False


def _written(value: Any, parent: Any, beside: Data) -> Any:
    """On one line if it fits, and otherwise under a heading or on a line for each item."""
    if all(isinstance(each, dict) for each in beside.values()):
        # All of a kind are written alike, since those with headings come after those without.
        has_a_heading = not isinstance(parent, Table) or any(map(_is_large, beside.values()))
        has_a_heading |= any(isinstance(each, Table) for each in parent.values())
    else:
        has_a_heading = isinstance(value, dict) and _is_large(value)
    if has_a_heading:
        _edit(table := tomlkit.table(), {}, value, value)
        return table
    if isinstance(value, list) and len(_as_toml(value)) > LONGEST_VALUE:
        return _inline(value).multiline(True)
    return _inline(value)


def _is_large(table: Data) -> bool:
    is_nested = any(isinstance(each, dict | list) for each in table.values())
    return is_nested and len(_as_toml(table)) > LONGEST_VALUE


def _inline(value: Any) -> Any:
    return tomlkit.value(_as_toml(value))


def _as_toml(value: Any) -> str:
    if isinstance(value, dict):
        given = ((key, inner) for key, inner in value.items() if inner is not None)
        pairs = ", ".join(f"{tomlkit.key(key).as_string()} = {_as_toml(it)}" for key, it in given)
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    is_whole = isinstance(value, float) and value.is_integer()
    return tomlkit.item(int(value) if is_whole else value).as_string()
