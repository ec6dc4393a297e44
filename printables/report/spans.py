"""A turn or a whole game, as a sequence of events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from umpire.engine.entries import Entry
from umpire.engine.lines import EVERYBODY
from umpire.engine.tap import Event, S

E = TypeVar("E")


class Moment(NamedTuple, Generic[S]):
    """One event, with the state on either side of it."""

    entry: Entry[S]
    event: Event[S]
    before: S
    after: S

    @property
    def had_a_public_line(self) -> bool:
        return any(EVERYBODY in line.readers for line in self.event.tell(self.before))


@dataclass(frozen=True)
class Span(Generic[S]):
    """A turn, or the whole game."""

    first: S
    last: S
    moments: Sequence[Moment[S]]

    def each(self, kind: type[E]) -> Iterator[tuple[E, Moment[S]]]:
        return ((m.event, m) for m in self.moments if isinstance(m.event, kind))

    def events(self, kind: type[E]) -> list[E]:
        return [event for event, _ in self.each(kind)]

    def overrides(self) -> Iterator[tuple[Entry[S], str, str]]:
        """Each overriding entry, with the rules that it overrode and the reason given."""
        for entry in {moment.entry.seq: moment.entry for moment in self.moments}.values():
            for number, command in enumerate(entry.commands):
                if rules := entry.choices.get(f"{number}:passed"):
                    yield entry, " ".join(rules), command["override"]
