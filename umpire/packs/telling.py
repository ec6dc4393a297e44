"""Changes to a pack in a few words each, under the names and labels that the Setup page shows."""

from collections.abc import Iterator
from typing import Any

from umpire.engine.faults import Keys
from umpire.engine.fields import Model
from umpire.engine.lines import Line
from umpire.packs import edits
from umpire.packs.amending import PICTURES
from umpire.packs.comparing import LONGEST_QUOTED, in_the_log
from umpire.packs.edits import Change, Data
from umpire.packs.naming import Names
from umpire.packs.pictures import is_a_picture
from umpire.packs.provenance import STANDING


def told(model: Any, old: Data, new: Data) -> list[str]:
    """A thing that is renamed goes by its old name. The data may have faults."""
    before, after = Names(model, old), Names(model, new)
    changes = [c for c in edits.between(old, new) if PICTURES not in c.keys[:1]]
    changes = [
        row
        for change in changes
        if not change.of_order or edits.is_reordered(change.old, change.new)
        for row in _by_row(change)
        if STANDING not in row.keys
    ]
    changes.sort(key=lambda change: not isinstance(change.old or change.new, dict))
    return [
        f"{(after if c.old is None else before).where(c.keys)}: {_what(c, before, after)}"
        for c in changes
        if c.keys
    ]


def changes_between(old: Model, new: Model) -> list[str]:
    return told(type(new), edits.data_of(old), edits.data_of(new))


def saved_in_words(old: Model, new: Model) -> Iterator[Line]:
    return in_the_log(changes_between(old, new))


def where(keys: Keys, *packs: Model) -> str:
    """By the first of the packs that has it."""
    names = [Names(type(pack), edits.data_of(pack)) for pack in packs]  # type: ignore[arg-type]
    return next((each for each in names if each.at(keys).value is not None), names[0]).where(keys)


def _by_row(change: Change) -> Iterator[Change]:
    """A list in which a single row has changed is told by that row."""
    old, new = change.old, change.new
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        rows = [(n, a, b) for n, (a, b) in enumerate(zip(old, new, strict=True), 1) if a != b]
        if len(rows) == 1 and isinstance(rows[0][1], dict):
            number, was, now = rows[0]
            yield from edits.between(was, now, (*change.keys, str(number)))
            return
    yield change


def _what(change: Change, before: Names, after: Names) -> str:
    old, new = change.old, change.new
    if change.of_order:
        return "in another order"
    if isinstance(new, str) and is_a_picture(new):
        return "a new picture"
    if old is None or new is None:
        return "added" if old is None else "removed"
    if {type(old), type(new)} & {list, dict}:
        return "moved" if change.keys[-1] in ("pin", "at") else "changed"
    if len(f"{old}{new}") > LONGEST_QUOTED:
        return "reworded"
    return f"{_value(old, change.keys, before)} becomes {_value(new, change.keys, after)}"


def _value(value: object, keys: Keys, names: Names) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        named = "a picture" if is_a_picture(value) else (names.choices(keys) or {}).get(value)
        return named or value or "nothing"
    return f"{value:,.10g}" if isinstance(value, float) else str(value)
