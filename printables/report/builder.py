"""The input and output of an after-action report, and the builder that each game supplies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from printables.report.tables import Table
from umpire.engine.entries import Entry
from umpire.engine.tap import S


@dataclass(frozen=True, slots=True)
class Options:
    secrets: bool
    """If false, the report holds only what is public."""
    names: bool
    """If false, it is for publishing: it has no list of players, and nothing that was typed."""
    ticked: tuple[str, ...] = ()
    """The typed texts that may be published all the same."""


@dataclass(frozen=True, slots=True)
class Record(Generic[S]):
    """A game as it was played."""

    blank: S
    entries: Sequence[Entry[S]]
    """Without those that were undone."""
    undone: Sequence[Entry[S]] = ()


@dataclass(frozen=True, slots=True)
class ReportContent:
    page: Mapping[str, object]
    """Variables for `templates/GAME/report/index.html`, besides those that every game gets."""
    tables: Mapping[str, Table]
    """The same facts, by the name of their CSV file, without `.csv`."""


@dataclass(frozen=True, slots=True)
class ReportBuilder(Generic[S]):
    build: Callable[[Record[S], Options], ReportContent]
    placeholders: Mapping[str, str]
    """By a field's path in an event, what replaces its typed text. `{}` becomes a number.

    List each name, and each field of text that is not in `publishing.TEXT_FIELDS`.
    """
