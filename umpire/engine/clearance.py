"""Which lines of the journal a station may read just now, and which entries it may take back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from umpire.engine.game import Game, Subjects
from umpire.engine.lines import EVERYBODY, Line
from umpire.engine.stations import Station
from umpire.engine.tap import Event, S

ANY_TABLE = "table-"
"""The prefix of every table's station id."""


def subjects_of(game: Game[S], events: Iterable[Event[S]]) -> Subjects:
    return frozenset(filter(None, map(game.subject_of, events)))


@dataclass(frozen=True, slots=True)
class Clearance:
    station: Station
    undoes_from: int
    scope: Subjects | None
    """For a table, the fight or duel that is at it. It owns all entries about those."""

    @classmethod
    def of(cls, game: Game[S], state: S, station: Station) -> Self:
        return cls(station, game.undoes_from(state, station), game.scope(state, station))

    def readable(self, lines: Iterable[Line], subjects: Subjects) -> list[Line]:
        if self.scope is None or not subjects:
            return [line for line in lines if line.is_for(self.station)]
        readers = (EVERYBODY, ANY_TABLE) if self.covers(subjects) else (EVERYBODY,)
        return [line for line in lines if any(each.startswith(readers) for each in line.readers)]

    def covers(self, subjects: Subjects) -> bool:
        return self.scope is None or (bool(subjects) and subjects <= self.scope)

    def touches(self, subjects: Subjects) -> bool:
        """Whether any subject is in scope.

        The entry that closed a fight is about the old one too.
        """
        return self.scope is None or not self.scope.isdisjoint(subjects)

    def owns(self, author: str, subjects: Subjects) -> bool:
        inherited = bool(self.scope) and author.startswith(ANY_TABLE) and self.covers(subjects)
        return self.station.role == "game" or self.station.id == author or inherited

    def may_take_back(self, seq: int, author: str, subjects: Subjects) -> bool:
        return self.owns(author, subjects) and seq >= self.undoes_from and self.touches(subjects)
