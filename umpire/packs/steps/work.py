"""A copy of a pack's data that one step changes in place, and what the step has to tell."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from umpire.engine.faults import Keys
from umpire.engine.refusals import Stale
from umpire.packs.edits import Data, insert, slot, value_at
from umpire.packs.naming import Names, key_of
from umpire.packs.proofreading import Checked
from umpire.text.words import plain

LONGEST_STEM = 34


class Mention(NamedTuple):
    keys: Keys
    where: str
    sentence: str


@dataclass
class Outcome:
    data: Data
    title: str = ""
    keys: Keys = ()
    """Where the thing is now."""
    with_it: list[str] = field(default_factory=list)
    """What else the step does."""
    to_check: list[str] = field(default_factory=list)
    """What it leaves for the organiser to look at."""
    mentions: list[Mention] = field(default_factory=list)
    """Where prose has a name that is changed or removed."""


class Work(Names):
    def __init__(self, model: type[Checked], data: Data, was_used: Callable[[str], bool]) -> None:
        super().__init__(model, deepcopy(data))
        self.before = Names(model, data)
        self.outcome = Outcome(self.data)
        self._was_used = was_used

    def existing(self, keys: Keys) -> Any:
        found = value_at(self.data, keys)
        if found is None or not keys:
            raise Stale("That is no longer in the event. Look at the page again.")
        return found

    def put(self, keys: Keys, value: object) -> None:
        holder = value_at(self.data, keys[:-1])
        holder[slot(holder, keys[-1])] = value

    def drop(self, keys: Keys) -> None:
        holder = value_at(self.data, keys[:-1])
        del holder[slot(holder, keys[-1])]

    def place(self, table: Keys, key: str, value: object, index: int) -> Keys:
        """Put a thing into a table or a list, so that `index` others come before it."""
        holder = value_at(self.data, table)
        if isinstance(holder, list):
            holder.insert(index, value)
            return (*table, str(min(index + 1, len(holder))))
        insert(holder, index, key, value)
        return (*table, key)

    def is_free(self, table: Keys, key: str) -> bool:
        """Tables that one field can name alike, such as areas and landmarks, share their keys."""
        taken = {*self.outline.table(table).reserved, *map(key_of, self.at(table))}
        for reference in self.outline.references_to(table):
            taken.update(reference.choices(self.pack))
        return key not in taken and not self._was_used(key)

    def new_key(self, table: Keys, name: str) -> str:
        """A name with no Latin letters is keyed by its noun, as in `team-2`."""
        stem = _stem(name)
        stem = stem if re.search("[a-z]", stem) else _stem(f"{self.noun(table)} {stem}")
        keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(key for key in keys if self.is_free(table, key))


def _stem(name: str) -> str:
    words = re.findall("[a-z0-9]+", plain(name).replace("'", ""))
    return "-".join(words[words[:1] == ["the"] and len(words) > 1 :])[:LONGEST_STEM].strip("-")
