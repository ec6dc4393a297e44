"""One place in the draft, with all that its part of a form shows."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from app.features.editing import wording
from app.features.editing.shapes import HOLDERS, Kind, Shape
from umpire.engine.faults import Keys
from umpire.packs.briefings import in_words as figure_in_words
from umpire.packs.edits import Change, Data, entries, value_at
from umpire.packs.naming import Names, key_in_words
from umpire.packs.pictures import Picture
from umpire.packs.proofreading import Checked
from umpire.text.words import capital, listed, plain

UNSEEN = "game", "standing", "id", "pictures"
"""The keys that the console keeps for itself."""
_SIDES = "From the left", "From the top"


class Sources(Names):
    """The draft, and what it is compared with. None of it changes, so names are looked up once."""

    def __init__(
        self, model: type[Checked], data: Data, saved: Data, shipped: Data, words: Mapping[str, str]
    ) -> None:
        super().__init__(model, data)
        self.saved, self.shipped, self.words = saved, shipped, words
        self.faults: dict[Keys, list[str]] = {}
        self._names: dict[Keys, str] = {}

    def of(self, keys: Keys) -> str:
        if keys not in self._names:
            self._names[keys] = super().of(keys)
        return self._names[keys]


@dataclass(frozen=True, eq=False)
class Node:
    sources: Sources
    shape: Shape
    parent: "Node | None" = None
    keys: Keys = ()

    def __getitem__(self, path: str) -> "Node":
        """By a key, or by several with dots between them. `child` also gives an absent entry."""
        found = self
        for key in path.split("."):
            if found.shape.item and key not in found._inner_keys:
                raise KeyError(key)
            found = found.child(key)
        return found

    def child(self, key: str) -> "Node":
        shape = self.shape.item or self.shape.fields[key]
        return Node(self.sources, shape, self, (*self.keys, key))

    def nearest(self, keys: Keys) -> "Node":
        """The last field that a form has on the way to these keys."""
        if keys and keys[0] in self._inner_keys:
            return self.child(keys[0]).nearest(keys[1:])
        return self

    @cached_property
    def children(self) -> list["Node"]:
        return [self.child(key) for key in self._inner_keys]

    @cached_property
    def _inner_keys(self) -> Sequence[str]:
        if self.kind not in HOLDERS or self.value is None:
            return []
        if self.kind == "group":
            return [key for key in self.shape.fields if key not in UNSEEN]
        return list(entries(self.value))

    @property
    def lineage(self) -> list["Node"]:
        """From the top, and without the pack itself."""
        return [*self.parent.lineage, self] if self.parent else []

    @property
    def kind(self) -> Kind:
        return self.shape.kind

    @property
    def key(self) -> str:
        return self.keys[-1]

    @property
    def at(self) -> str:
        return ".".join(self.keys)

    @property
    def id(self) -> str:
        """For its element. Some keys are people's own words."""
        return "at-" + re.sub(r"[^\w.-]", lambda odd: f"_{ord(odd[0]):x}_", self.at)

    @cached_property
    def pattern(self) -> str:
        """Such as `teams.*.troops.*.area`."""
        return ".".join("*" if it.is_an_entry else it.key for it in self.lineage)

    @property
    def is_an_entry(self) -> bool:
        return bool(self.parent and self.parent.shape.item)

    # Values

    @cached_property
    def given(self) -> Any:
        """What the draft itself has, which a change must name as its old value."""
        return value_at(self.sources.data, self.keys)

    @cached_property
    def value(self) -> Any:
        return self._within(self.parent.value) if self.parent else self.sources.data

    @cached_property
    def saved(self) -> Any:
        return self._counterpart(self.parent.saved) if self.parent else self.sources.saved

    @cached_property
    def shipped(self) -> Any:
        return self._counterpart(self.parent.shipped) if self.parent else self.sources.shipped

    def _within(self, holder: Any) -> Any:
        found = value_at(holder, self.keys[-1:])
        if found is None and holder is not None:
            return self.shape.default
        return found if self.shape.can_show(found) else None

    def _counterpart(self, holder: Any) -> Any:
        """A row that was only moved is the same row."""
        is_a_row = isinstance(holder, list) and self.kind == "group"
        return self.value if is_a_row and self.value in holder else self._within(holder)

    @property
    def holders_to_make(self) -> list[Change]:
        """The draft may leave out a table whose defaults the form shows."""
        lacking = (it for it in self.lineage[:-1] if it.given is None)
        return [Change(keys=it.keys, new=it.value) for it in lacking][:1]

    @property
    def emptied(self) -> Any:
        """What an empty box stands for. An entry that became None would leave its list."""
        if self.is_an_entry:
            return ""
        return [] if self.kind == "several" and not self.shape.takes_one else self.shape.default

    @property
    def picked(self) -> list[str]:
        return [self.value] if isinstance(self.value, str) else self.value or []

    @property
    def picture(self) -> Picture | None:
        held = value_at(self.sources.data, ("pictures", str(self.value)))
        with suppress(ValidationError):
            return Picture.model_validate(held)
        return None

    @property
    def is_changed(self) -> bool:
        return bool(self.value != self.saved) and not self.is_new

    @property
    def is_new(self) -> bool:
        """Whether it lies in something that has never been saved."""
        return bool(self.parent and self.parent.saved is None)

    @property
    def is_used(self) -> bool:
        return bool(self.value != self.shape.default)

    @property
    def is_official(self) -> bool | None:
        """None unless it is a figure in a table that says where its figures come from.

        The shipped pack is the record of what was published, so any other value is not official.
        """
        of_numbers = self.kind == "list" and self.shape.item and self.shape.item.kind == "number"
        if not (self.kind == "number" or of_numbers or self.shape.is_amounts) or self.value is None:
            return None
        for inner in reversed(self.lineage):
            if inner.parent and "standing" in inner.parent.shape.fields:
                marks = value_at(inner.parent.shipped, ("standing",))
                mark = marks.get(inner.key) if isinstance(marks, dict) else marks
                return mark not in (None, "ours") and self.value == self.shipped
        return None

    # Words

    @cached_property
    def label(self) -> str:
        if not self.parent or not self.is_an_entry:
            return self.shape.label
        if self.parent.kind == "pair":
            return dict(zip("12", _SIDES, strict=True)).get(self.key, self.key)
        if self.parent.kind == "list" and self.kind != "group":
            return f"{self.parent.label} {self.key}"
        if self.given is None and (name := name_of(self.saved)):
            return name
        return capital(self.sources.of(self.keys))

    @property
    def noun(self) -> str:
        """What one of its entries is called."""
        return self.sources.noun(self.keys)

    @property
    def trail(self) -> str:
        return " › ".join(it.label for it in self.lineage)

    @property
    def help(self) -> str:
        words = wording.help_from(self.shape.note, self.called)
        only_repeats = plain(words).rstrip(".").split()[1:] == plain(self.label).split()
        return "" if only_repeats else words

    def called(self, key: str) -> str:
        """What a key that is mentioned here goes by: a choice, or a field nearby."""
        if key in self.shape.words:
            return self.choices[key]
        if key in self.shape.fields:
            return self.shape.fields[key].label
        return self.parent.called(key) if self.parent else key_in_words(key)

    @property
    def in_words(self) -> str:
        return self.words_for(self.value)

    def words_for(self, value: Any) -> str:
        if value in (None, "", [], {}):
            return "nothing"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if self.kind in ("one", "several"):
            picked = value if isinstance(value, list) else [value]
            return listed(self.choices.get(key) or key_in_words(key) for key in map(str, picked))
        if self.kind == "date":
            with suppress(TypeError, ValueError):
                value = date.fromisoformat(value)
        return figure_in_words(value) or ""

    # Choices

    @cached_property
    def choices(self) -> Mapping[str, str]:
        """By key, the name of each thing that it may be, or for a table, that it may count."""
        own = (self.shape.key or self.shape).words
        words, field = self.sources.words, ".".join(self.keys[-1:])
        named = {it: words.get(f"{field}.{it}") or words.get(it) or key_in_words(it) for it in own}
        return named or {k: capital(v) for k, v in (self.sources.choices(self.keys) or {}).items()}

    @property
    def is_full(self) -> bool:
        return self.shape.most is not None and len(self.children) >= self.shape.most

    # Faults

    @property
    def faults(self) -> list[str]:
        return self.sources.faults.get(self.keys, [])

    @property
    def faults_within(self) -> int:
        depth = len(self.keys)
        return sum(len(it) for keys, it in self.sources.faults.items() if keys[:depth] == self.keys)


def name_of(thing: Any) -> str:
    return capital(str(value_at(thing, ("name",)) or ""))
