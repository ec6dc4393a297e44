"""Where a figure in an event pack comes from: the published rules, or a ruling of ours."""

from typing import Any, Literal, get_args

from pydantic import field_validator

from umpire.engine.faults import nearest
from umpire.engine.fields import Model
from umpire.text.words import listed

Provenance = Literal["H", "D", "R", "ours"]
"""A player handbook, its designers' notes, a published rulebook, or a house ruling."""

STANDING = "standing"
_NO_FIGURES = frozenset(
    {STANDING, "name", "pin", "colour", "emblem", "logo", "map", "pictures", "briefings", "guide"}
)


class WithProvenance(Model):
    """A table of a pack that says where its figures come from, as a whole or key by key."""

    standing: Provenance | dict[str, Provenance] = "ours"

    @field_validator("standing", mode="before")
    @classmethod
    def _is_a_provenance(cls, given: object) -> object:
        """Pydantic's own complaint would spell out both halves of the type."""
        marks = given.values() if isinstance(given, dict) else [given]
        faults = [
            f"“{str(mark)[:40]}” is not {listed(get_args(Provenance), 'or')}"
            for mark in marks
            if mark not in get_args(Provenance)
        ]
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                meant = nearest(key, cls.model_fields)
                fix = f"Change it to “{meant}”" if meant else "Remove it"
                faults.append(f"There is a standing for “{key[:40]}”, but no such key. {fix}")
        if faults:
            raise ValueError(". ".join(faults))
        return given


def marked(data: Any, loaded: Any) -> Any:
    """A pack's data in which each figure has the standing that it was loaded with, or else ours.

    So a figure that is put back is official again.
    """
    if isinstance(data, list) and isinstance(loaded, list):
        return [marked(row, _as_loaded(row, place, loaded)) for place, row in enumerate(data)]
    if not (isinstance(data, dict) and isinstance(loaded, dict)):
        return data
    table = {key: marked(value, loaded.get(key)) for key, value in data.items()}
    if STANDING in data and (was := loaded.get(STANDING)):
        keys = [key for key in loaded | data if key != STANDING]
        ours = [
            key
            for key in keys
            if _figures({key: data.get(key)}) != _figures({key: loaded.get(key)})
        ]
        marks = was if isinstance(was, dict) else dict.fromkeys(keys, was)
        changed = {key: "ours" for key in ours if marks.get(key, "ours") != "ours"}
        table[STANDING] = marks | changed if changed else was
    return table


def _as_loaded(row: object, place: int, rows: list[object]) -> object:
    """A row that has only moved is found again. Any other is taken for the one in its place."""
    if not isinstance(row, dict):
        return None
    alike = (each for each in rows if _figures([each], True) == _figures([row], True))
    return next(alike, rows[place] if place < len(rows) else None)


def _figures(value: object, is_whole: bool = False) -> object:
    """What a standing speaks for: not names or looks, nor a table that has a standing itself."""
    if isinstance(value, list):
        return [_figures(each, is_whole) for each in value]
    if not isinstance(value, dict):
        return value
    if STANDING in value and not is_whole:
        return None
    return {key: _figures(each, is_whole) for key, each in value.items() if key not in _NO_FIGURES}
