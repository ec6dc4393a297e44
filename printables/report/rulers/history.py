"""A campaign of Rulers, split into turns."""

from typing import TypeAlias

from printables.report import history
from printables.report.builder import Options, Record
from printables.report.tables import grouped
from umpire.rulers.state import State
from umpire.rulers.war.sightings import ArmiesSighted

Moment: TypeAlias = history.Moment[State]
Span: TypeAlias = history.Span[State]


class History(history.History[State]):
    def when(self, turn: int) -> str:
        return self.now.pack.calendar.called(turn)

    def name(self, realm: str | None) -> str:
        """The latest name, so that a Realm goes by one name throughout."""
        return self.now.realm_name(realm) if realm else "the wild"


def history_of(record: Record[State], options: Options) -> History:
    moments = list(history.moments_of(record))
    played = (moment for moment in moments if moment.after.phase)
    by_turn = grouped(played, lambda moment: moment.after.turn).values()
    turns = [Span(within[0].before, within[-1].after, within) for within in by_turn]
    return History.of(options, moments, turns, _is_public)


def _is_public(moment: Moment) -> bool:
    return isinstance(moment.event, ArmiesSighted) or moment.had_a_public_line
