"""Changing the pack that a game plays by, in a way that is small to store and quick to repeat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from umpire.engine.fields import AS_STORED, Model
from umpire.engine.refusals import Refusal, Stale
from umpire.packs import edits
from umpire.packs.drafts import Draft
from umpire.packs.edits import Change, Data
from umpire.packs.pictures import Picture, named_pictures
from umpire.packs.proofreading import proofread
from umpire.packs.provenance import marked

P = TypeVar("P", bound=Model)

PICTURES = "pictures"
HELD = "iVBORw0KGgo="
"""A PNG's first bytes. In the journal they stand for a picture that is stored elsewhere."""
MOST_CHANGES = 20_000
MOST_FAULTS_TOLD = 5
NOTHING_TO_SAVE = "Nothing has been changed, so there is nothing to save."

Changes = Annotated[tuple[Change, ...], Field(min_length=1, max_length=MOST_CHANGES)]


@cache
def _reader(model: type[Model], key: str) -> TypeAdapter[Any]:
    kind: Any = model.model_fields[key].annotation
    return TypeAdapter(kind)


def with_parts(pack: P, **parts: object) -> P:
    """`model_copy` would carry over the old pack's cached properties."""
    fields = {key: getattr(pack, key) for key in type(pack).model_fields}
    model: Any = type(pack)
    made: P = model.model_construct(**fields | parts)
    return made


def amended(pack: P, changes: Sequence[Change]) -> P:
    """By changes that have been checked. Only the parts that they touch are read again."""
    touched = {change.keys[0] for change in changes}
    if not touched:
        return pack
    before = pack.model_dump(mode="json", include=touched, exclude_none=True)
    after = edits.applied(before, changes)
    parts = {
        key: _reader(type(pack), key).validate_python(after.get(key), context=AS_STORED)
        for key in touched
    }
    if PICTURES in parts:  # One that is kept keeps its digest.
        held = pictures_of(pack)
        parts[PICTURES] = {
            k: held[k] if held.get(k) == p else p for k, p in parts[PICTURES].items()
        }
    return with_parts(pack, **parts)


def to_store(old: Model, new: Model) -> tuple[Change, ...]:
    """Without the old values, which the game has, and which may be whole pictures."""
    changes = edits.between(edits.data_of(old), edits.data_of(new))
    return tuple(change.model_copy(update={"old": None}) for change in changes)


def finished(data: Data, loaded: Data) -> Data:
    """Without pictures that nothing names, and with our own figures marked as ours."""
    named = {each.path for each in named_pictures(Draft(data))}
    held = data.get(PICTURES)
    if isinstance(held, dict):
        data = data | {PICTURES: {path: held[path] for path in held if path in named}}
    result: Data = marked(data, loaded)
    return result


def with_standings(pack: P, loaded: P) -> P:
    data = edits.data_of(pack)
    return amended(pack, list(edits.between(data, marked(data, edits.data_of(loaded)))))


def edited(pack: P, loaded: P, changes: Iterable[Change], *, again: bool) -> P:
    """The pack with changes that a person asks for, if they all fit and leave it sound.

    Those that are decided `again` were accepted once, perhaps by an earlier release's checks.
    """
    data = saved = edits.data_of(pack)
    for change in changes:
        if not change.keys or not (again or edits.fits(data, change)):
            raise Stale("The event has been changed meanwhile, so that no longer fits.")
        data = edits.applied(data, [change])
    model = type(pack)
    try:
        sound = model.model_validate(data, context=AS_STORED if again else None)
    except ValidationError:
        raise Refusal("\n".join(_faults(model, data))) from None
    data = finished(edits.data_of(sound), edits.data_of(loaded))
    if not (made := list(edits.between(saved, data))) and not again:
        raise Refusal(NOTHING_TO_SAVE)
    return amended(pack, made)


def _faults(model: type[Model], data: Data) -> Iterator[str]:
    yield "That would leave the event with faults."
    yield from map(str, proofread(model, data)[:MOST_FAULTS_TOLD])


def pictures_of(pack: Any) -> Mapping[str, Picture]:
    pictures: Mapping[str, Picture] = pack.pictures
    return pictures


def without_bytes(request: dict[str, Any]) -> dict[str, Any]:
    """A command as the journal keeps it. Its event has the pictures, and once is enough."""

    def emptied(value: Any, keys: Sequence[str]) -> Any:
        if keys and keys[0] != PICTURES:
            return value
        if isinstance(value, dict):
            return {key: emptied(inner, [*keys, key]) for key, inner in value.items()}
        return HELD if list(keys[2:]) == ["data"] else value

    if "pack" in request:
        return request | {"pack": emptied(request["pack"], [])}
    changes = [
        change
        | {end: emptied(change[end], change["keys"]) for end in change.keys() & {"old", "new"}}
        for change in request["changes"]
    ]
    return request | {"changes": changes}
