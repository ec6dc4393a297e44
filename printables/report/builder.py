"""What a game must supply for its after-action report, and what it is given to tell it from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from printables.report.spans import Moment
from printables.report.tables import Table
from umpire.engine.entries import Entry
from umpire.engine.tap import S


@dataclass(frozen=True, slots=True)
class Options:
    secrets: bool
    """Without them, a story holds only what the hall may know."""
    names: bool
    """Without them it is for publishing: it has no list of players, and nothing that was typed."""
    ticked: tuple[str, ...] = ()
    """The typed texts that may be published all the same."""


@dataclass(frozen=True, slots=True)
class Record(Generic[S]):
    """A game as it was played."""

    blank: S
    entries: Sequence[Entry[S]]
    """Only those that stand: what was undone did not happen."""
    undone: Sequence[Entry[S]] = ()

    def moments(self) -> Iterator[Moment[S]]:
        state = self.blank
        for entry in self.entries:
            for event in entry.events:
                before, state = state, event.apply(state)
                yield Moment(entry, event, before, state)


@dataclass(frozen=True, slots=True)
class ReportContent:
    page: Mapping[str, object]
    """The names that `templates/GAME/report/index.html` may use, besides `options` and `title`."""
    tables: Mapping[str, Table]
    """The same facts, by the name of their CSV file, without `.csv`."""


@dataclass(frozen=True, slots=True)
class ReportBuilder(Generic[S]):
    build: Callable[[Record[S], Options], ReportContent]
    placeholders: Mapping[str, str]
    """By its path in an event, each field with typed words that `publishing` does not know of, or
    that has a name in it: what is published instead, with `{}` for a number."""
