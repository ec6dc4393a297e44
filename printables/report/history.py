"""A game turn by turn, as far as the report's reader may know it. Every section reads this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Generic, NamedTuple, Self, TypeVar

from printables.report.builder import Options, Record
from umpire.engine.entries import Entry
from umpire.engine.lines import EVERYBODY
from umpire.engine.stations import Station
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


def moments_of(record: Record[S]) -> Iterator[Moment[S]]:
    state = record.blank
    for entry in record.entries:
        for event in entry.events:
            before, state = state, event.apply(state)
            yield Moment(entry, event, before, state)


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


class Override(NamedTuple):
    turn: int
    by: str
    rule: str
    reason: str


@dataclass(frozen=True)
class History(Generic[S]):
    """Without secrets it holds only public events, but their states are still complete.

    A section must then read only the public parts of a state.
    """

    options: Options
    game: Span[S]
    """`first` is the state in which play began. Its moments include the setup before that."""
    turns: Sequence[Span[S]]
    """Empty until play has begun."""

    @classmethod
    def of(
        cls,
        options: Options,
        moments: Sequence[Moment[S]],
        turns: Sequence[Span[S]],
        is_public: Callable[[Moment[S]], bool],
        **game_fields: Any,
    ) -> Self:
        def visible(span: Span[S]) -> Span[S]:
            kept = [moment for moment in span.moments if options.secrets or is_public(moment)]
            return replace(span, moments=kept)

        last = moments[-1].after
        game = Span(turns[0].first if turns else last, last, moments)
        return cls(options, visible(game), [visible(turn) for turn in turns], **game_fields)

    @property
    def now(self) -> S:
        return self.game.last

    @property
    def states(self) -> list[S]:
        """At the start of play, and then at the end of each turn."""
        return [self.game.first, *(turn.last for turn in self.turns)]

    def before(self, span: Span[S]) -> Span[S]:
        """The game up to the start of this turn."""
        earlier = takewhile(lambda turn: turn is not span, self.turns)
        return Span(self.game.first, span.first, [m for turn in earlier for m in turn.moments])

    def overrides(self, stations: Mapping[str, Station]) -> list[Override] | None:
        """None without secrets, since an overridden rule may name a secret unit or order."""
        if not self.options.secrets:
            return None
        found = []
        for entry in {moment.entry.seq: moment.entry for moment in self.game.moments}.values():
            for number, command in enumerate(entry.commands):
                if rules := entry.choices.get(f"{number}:passed"):
                    by = entry.signed or stations[entry.station].name
                    found.append(Override(entry.turn, by, " ".join(rules), command["override"]))
        return found
