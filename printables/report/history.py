"""A game turn by turn, as far as the report's reader may know it. Every section reads this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Generic, NamedTuple, Self

from printables.report.builder import Options
from printables.report.spans import Moment, Span
from umpire.engine.stations import Station
from umpire.engine.tap import S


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
        return [
            Override(entry.turn, entry.signed or stations[entry.station].name, rule, reason)
            for entry, rule, reason in self.game.overrides()
        ]
