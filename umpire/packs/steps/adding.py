"""Adding, copying and reordering."""

import re
from contextlib import suppress
from copy import deepcopy
from itertools import count
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from umpire.engine.faults import Keys
from umpire.engine.fields import MAX_NAME
from umpire.engine.refusals import Malformed, Refusal
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data, value_at
from umpire.packs.outline import Newcomer
from umpire.packs.shapes import bare, field_at, is_model, kind_at, limit, may_be_absent
from umpire.packs.steps.work import Work
from umpire.text.words import as_seen, is_taken

UNWRITTEN = "Not written yet"


def add(work: Work, table: Keys, name: str, values: Data) -> None:
    kind = bare(kind_at(work.model, table))
    work.existing(table[:-1] or ("game",))
    if is_model(kind) and field_at(work.model, table) and work.at(table).value is None:
        work.put(table, _whole(work, Newcomer(work.data, table, dict(values))))
        work.outcome.title, work.outcome.keys = f"Add “{work.of(table)}”", table
        return
    if work.at(table).value is None and get_origin(kind) in (dict, tuple):
        work.put(table, {} if get_origin(kind) is dict else [])
    _check_room(work, table)
    item = bare(kind_at(work.model, (*table, "*")))
    if not may_be_absent(work.model, (*table, "*", "name")):
        name = checked_name(work, table, name)
        values = values | {"name": name}
    key = _key(work, table, name)
    keys = (*table, key if get_origin(kind) is dict else str(len(work.at(table).names) + 1))
    given = {field: value for field, value in values.items() if value is not None}
    if is_model(item):
        own_key = {"id": key} if "id" in item.model_fields else {}
        thing = _whole(work, Newcomer(work.data, keys, given | own_key))
    else:
        choices = work.choices(keys)
        is_usable = item is str and name and (choices is None or name in choices)
        thing = name if is_usable else _start(work, keys)
    work.outcome.keys = work.place(table, key, thing, len(work.at(table).names))
    work.outcome.title = f"Add “{work.of(work.outcome.keys)}”"


def copy(work: Work, keys: Keys, name: str) -> None:
    table, thing = keys[:-1], deepcopy(work.existing(keys))
    _check_room(work, table)
    original = Draft(thing)
    was = original["name"].text or work.of(keys)
    name = checked_name(work, table, name or _next_name(work, table, was))
    key = _key(work, table, "" if work.choices(table) is not None else name)
    if isinstance(thing, dict):
        _forget_provenance(original)
        for pattern in work.outline.table(table).own:
            for own in original.find(pattern):
                del value_at(thing, own.keys[:-1])[own.key]
        thing |= {field: new for field, new in (("name", name), ("id", key)) if field in thing}
        thing = _whole(work, Newcomer(work.data, (*table, key), thing, keys[-1]))
    work.outcome.title = f"Copy “{was}”"
    work.outcome.keys = work.place(table, key, thing, work.at(table).names.index(keys[-1]) + 1)


def move(work: Work, keys: Keys, to: int) -> None:
    thing, table = work.existing(keys), keys[:-1]
    if field_at(work.model, keys):
        raise Refusal("Only the entries of a list can be put in another order.")
    work.outcome.title = f"Move “{work.of(keys)}”"
    staying = work.outline.table(table).stays
    values = [row.pop(staying, None) for row in work.existing(table)] if staying else []
    work.drop(keys)
    work.outcome.keys = work.place(table, keys[-1], thing, to - 1)
    for row, value in zip(work.at(table), values, strict=False):
        if value is not None:
            work.put((*row.keys, staying), value)


def checked_name(work: Work, table: Keys, name: str, but: Keys = ()) -> str:
    """Things that are picked by their names need different ones. Two teams may each have a king."""
    name = " ".join(name.split())
    if not as_seen(name):
        raise Refusal("Type a name first.")
    others = [work.of(each.keys) for each in work.at(table) if each.keys != but]
    may_repeat = isinstance(work.at(table).value, list) or work.outline.reference(
        (*table, "*", "team")
    )
    if not may_repeat and is_taken(name, others):
        raise Refusal(f"Another {work.noun(table)} is called “{name}”. Choose another name.")
    return name


def _check_room(work: Work, table: Keys) -> None:
    kind = kind_at(work.model, table)
    is_list = get_origin(bare(kind)) is tuple and ... in get_args(bare(kind))
    if not (is_list or get_origin(bare(kind)) is dict) or table[0] == "pictures":
        raise Refusal("Nothing can be added there.")
    if len(work.at(table).names) >= (most := limit(kind, "max_length") or 1_000):
        raise Refusal(f"“{work.of(table)}” cannot hold more than {most:,}. Remove one first.")


def _next_name(work: Work, table: Keys, name: str) -> str:
    stem, others = re.sub(r" \d+$", "", name), [work.of(each.keys) for each in work.at(table)]
    names = (f"{stem[: MAX_NAME - 5]} {number}" for number in count(2))
    return next(each for each in names if not is_taken(each, others))


def _key(work: Work, table: Keys, name: str) -> str:
    kind = bare(kind_at(work.model, table))
    if get_origin(kind) is not dict:
        return work.new_key(table, name)
    if work.is_keyed_by_name(table):
        return checked_name(work, table, name)
    choices = work.choices(table)
    if choices is None and get_origin(get_args(kind)[0]) is not Literal:
        return work.new_key(table, checked_name(work, table, name) if name else "")
    offered = get_args(get_args(kind)[0]) if choices is None else choices
    free = [key for key in offered if key not in work.at(table)]
    if not free:
        raise Refusal(f"There is nothing left to add to “{work.of(table)}”.")
    return name if name in free else free[0]


def _whole(work: Work, new: Newcomer) -> Any:
    """With the game's own starts, then those that the model suggests, and then its defaults."""
    if unknown := [key for key in new.values if not field_at(work.model, (*new.keys, key))]:
        raise Malformed(f"“{unknown[0][:40]}” is not known here.")
    if start := work.outline.table(new.keys[:-1]).start:
        work.outcome.with_it += start(new) or ()
    thing = _start(work, new.keys, new.values)
    with suppress(ValidationError):
        shape: TypeAdapter[Any] = TypeAdapter(bare(kind_at(work.model, new.keys)))
        return shape.dump_python(shape.validate_python(thing), mode="json", exclude_none=True)
    return thing


def _start(work: Work, keys: Keys, given: Data | None = None) -> Any:
    limited = kind_at(work.model, keys)
    kind = bare(limited)
    if is_model(kind):
        required = [key for key, field in kind.model_fields.items() if field.is_required()]
        given = given or {}
        return {key: _start(work, (*keys, key)) for key in required if key not in given} | given
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    if get_origin(kind) is tuple:
        length = limit(limited, "min_length") or 0 if ... in get_args(kind) else len(get_args(kind))
        return [_start(work, (*keys, str(number + 1))) for number in range(length)]
    if kind in (int, float):
        return max(limit(limited, "ge") or 0, 0)
    if (choices := work.choices(keys)) is None:
        return UNWRITTEN
    if not choices:
        reference = work.outline.reference(keys)
        assert reference
        noun = work.noun(reference.tables(work.pack)[0].keys)
        raise Refusal(f"There is no {noun} to choose for it. Add one first.")
    listed = [each.text for each in work.at(keys[:-1])] if keys[-1].isdigit() else []
    return min(choices, key=listed.count)


def _forget_provenance(thing: Draft) -> None:
    """No handbook has the copy, so all its figures are house rulings."""
    if isinstance(thing.value, dict):
        thing.value.pop("standing", None)
    for inner in thing:
        _forget_provenance(inner)
