"""What the editor must know of a game's pack, beyond what its models say."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from umpire.engine.faults import Keys
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data
from umpire.packs.references import Reference
from umpire.packs.shapes import matches


class Newcomer(NamedTuple):
    """A thing that is being added to `data`, and is not in it yet."""

    data: Data
    keys: Keys
    values: Data
    """What is settled so far. A table's `start` fills in more."""
    copied_from: str | None = None


class Table(NamedTuple):
    """A table or a list. Its functions change the data in place, and say what they did."""

    noun: str
    start: Callable[[Newcomer], Iterable[str] | None] | None = None
    own: tuple[str, ...] = ()
    """Patterns for what a copy does not share with its original."""
    stays: str = ""
    """A key that belongs to a place in the list, and stays there when the rows are reordered."""
    reserved: tuple[str, ...] = ()
    heir: Callable[[Data, str], str | None] = lambda data, key: None
    """Which thing takes over from one that is removed."""
    leaving: Callable[[Data, str, str | None], Iterable[str]] = lambda data, key, heir: ()
    """Closes the gap that a thing is about to leave."""


class WallSections(NamedTuple):
    number: Callable[[Data], int]
    change: Callable[[Data, int, Callable[[str], bool]], Iterable[str]]
    """Changes the data in place. The function says whether a key is free for a new area."""


@dataclass(frozen=True)
class Outline:
    tables: Mapping[str, Table]
    """By pattern. One that is not here can still be edited."""
    references: Sequence[Reference]
    with_blanks: tuple[str, ...] = ()
    """Patterns for the prose in which blanks are filled."""
    losses: Mapping[str, str] = field(default_factory=dict)
    """By a reference's pattern, a sentence for its loss, where the general one would be obscure.
    It may have `{gone}` and `{holders}`. An empty one says nothing."""
    dropped_if_faulty: tuple[str, ...] = ()
    """Patterns for values that a removal can leave without meaning."""
    allows: Callable[[Draft, Keys, Draft], bool] = lambda pack, keys, thing: True
    """Whether a reference may name this thing of its table."""
    sections: WallSections | None = None

    def table(self, keys: Keys) -> Table:
        found = (table for pattern, table in self.tables.items() if matches(pattern, keys))
        return next(found, Table("entry"))

    def has_blanks(self, keys: Keys) -> bool:
        return any(matches(pattern, keys) for pattern in self.with_blanks)

    def references_to(self, table: Keys) -> list[Reference]:
        return [each for each in self.references if ".".join(table) in each.paths]

    def reference(self, keys: Keys) -> Reference | None:
        """For a field, an item of its list, or a table whose keys are names."""
        for each in self.references:
            pattern = each.pattern.removesuffix(".<key>")
            if matches(pattern, keys) or matches(f"{pattern}.*", keys):
                return each
        return None
