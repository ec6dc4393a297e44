"""The campaign as a report's reader may know it, turn by turn. Every section is told from this.

Without secrets it holds only the moments that everybody heard of, and a section then reads from
their states only what the map shows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from printables.report import spans
from printables.report.builder import Options, Record
from umpire.rulers.state import State
from umpire.rulers.war.sightings import ArmiesSighted

Moment: TypeAlias = spans.Moment[State]


class Span(spans.Span[State]):
    @property
    def turn(self) -> int:
        return self.last.turn


@dataclass(frozen=True, slots=True)
class History:
    options: Options
    campaign: Span
    """Its first state is as play began, and its moments go back to the setting up."""
    turns: Sequence[Span]

    @property
    def now(self) -> State:
        return self.campaign.last

    def when(self, turn: int) -> str:
        return self.now.pack.calendar.called(turn)

    def name(self, realm: str | None) -> str:
        """Its latest, so that a Realm goes by one name throughout."""
        return self.now.realm_name(realm) if realm else "the wild"


def history_of(record: Record[State], options: Options) -> History:
    everything = list(record.moments())
    played = [moment for moment in everything if moment.after.phase]
    turns = []
    for _, of_a_turn in groupby(played, key=lambda moment: moment.after.turn):
        within = list(of_a_turn)
        turns.append(Span(within[0].before, within[-1].after, _known(within, options)))
    last = everything[-1].after
    setting_up = _known(everything[: len(everything) - len(played)], options)
    moments = setting_up + [moment for turn in turns for moment in turn.moments]
    campaign = Span(turns[0].first if turns else last, last, moments)
    return History(options, campaign, turns)


def _known(moments: Sequence[Moment], options: Options) -> list[Moment]:
    return [moment for moment in moments if options.secrets or _was_heard(moment)]


def _was_heard(moment: Moment) -> bool:
    return isinstance(moment.event, ArmiesSighted) or moment.had_a_public_line
