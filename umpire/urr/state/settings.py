"""The pack as it was loaded, and the Setup page's changes laid over it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from umpire.urr.pack import Pack
from umpire.urr.pack.setup_figures import MINUTES, STORM_KEEPS, Figure, Value, offered
from umpire.urr.pack.turns import Phase, Turns


def value_at(pack: Pack, key: str) -> Value:
    found: Any = pack
    for step in key.split("."):
        found = found[step] if isinstance(found, Mapping) else getattr(found, step)
    if key == "date":
        return found.isoformat() if found else ""
    value: Value = found.zfill(5) if key == "starts_at" else found
    return value


def _with(table: Any, path: list[str], value: object) -> Any:
    """A changed copy, unvalidated.

    `model_copy` would carry over the old one's cached properties.
    """
    if not path:
        return value
    step, *rest = path
    if not isinstance(table, BaseModel):
        return {**table, step: _with(table[step], rest, value)}
    fields = {name: getattr(table, name) for name in type(table).model_fields}
    return table.model_construct(**_with(fields, path, value))


def _stretched(turns: Turns, minutes: float) -> Turns:
    def scaled(minute: float) -> float:
        return round(minute * minutes / turns.minutes, 2)

    def phases(old: tuple[Phase, ...]) -> tuple[Phase, ...]:
        return tuple(
            p.model_copy(update={"start": scaled(p.start), "end": scaled(p.end)}) for p in old
        )

    return turns.model_copy(
        update={
            "minutes": minutes,
            "storm_keeps_minutes": scaled(turns.storm_keeps_minutes),
            "strategic": phases(turns.strategic),
            "tactical": phases(turns.tactical),
        }
    )


@dataclass(frozen=True, slots=True)
class Setting:
    """A figure as the page shows it."""

    key: str
    label: str
    help: str
    kind: str
    unit: str
    units: str
    value: Value
    own: Value
    """What the pack gives."""
    own_in_words: str


@dataclass(frozen=True)
class Settings:
    loaded: Pack
    changes: Mapping[str, Value] = field(default_factory=dict)
    """By path in the pack. The time that a storm keeps is stored as a share of the turn."""

    @cached_property
    def pack(self) -> Pack:
        """Always worked out from the loaded pack, so that no rounding builds up."""
        pack = self._at_length
        for key, change in self.changes.items():
            value: object = change
            if key == STORM_KEEPS:
                value = round(float(change) * pack.turns.minutes, 2)
            elif key == "date":
                value = date.fromisoformat(str(change)) if change else None
            pack = _with(pack, key.split("."), value)
        return pack

    @cached_property
    def _at_length(self) -> Pack:
        if MINUTES not in self.changes:
            return self.loaded
        turns = _stretched(self.loaded.turns, float(self.changes[MINUTES]))
        pack: Pack = _with(self.loaded, ["turns"], turns)
        return pack

    @cached_property
    def figures(self) -> Mapping[str, Figure]:
        return offered(self.loaded)

    @cached_property
    def groups(self) -> dict[str, dict[str, Setting]]:
        """Cached, because the game umpire's view asks after every tap."""
        groups: dict[str, dict[str, Setting]] = {}
        for key, f in self.figures.items():
            value, own = self.value(key), self.own(key)
            groups.setdefault(f.group, {})[key] = Setting(
                key, f.label, f.help, f.kind, f.unit, f.units, value, own, f.in_words(own)
            )
        return groups

    def value(self, key: str) -> Value:
        return value_at(self.pack, key)

    def own(self, key: str) -> Value:
        return value_at(self._at_length if key == STORM_KEEPS else self.loaded, key)

    def changed(self, values: Mapping[str, Value]) -> Self:
        settings = self
        for key in sorted(values, key=lambda key: key != MINUTES):
            value, settings = values[key], settings.without([key])
            if value != settings.own(key):
                if key == STORM_KEEPS:
                    value = float(value) / settings.pack.turns.minutes
                settings = replace(settings, changes={**settings.changes, key: value})
        return settings

    def without(self, keys: Iterable[str]) -> Self:
        gone = set(keys)
        return replace(self, changes={k: v for k, v in self.changes.items() if k not in gone})

    def is_valid(self) -> bool:
        try:
            Pack.model_validate(self.pack.model_dump(mode="json"))
        except ValidationError:
            return False
        return True

    def overtaken_by(self, edited: Pack, *, yielding: bool) -> tuple[str, ...]:
        """The changes that another pack has removed or left no room for.

        If they are `yielding`, also those that it has changed again.
        """
        figures, kept = offered(edited), Settings(edited)
        for key, change in self.changes.items():
            if key not in figures:
                continue
            if not yielding or value_at(edited, key) == value_at(self.loaded, key):
                tried = Settings(edited, {**kept.changes, key: change})
                kept = tried if tried.is_valid() else kept
        return tuple(key for key in self.changes if key not in kept.changes)
