"""The game as a report's reader may know it, turn by turn. Every section is told from this.

Without secrets it holds only the moments that the hall heard of, and the sections that would read
a team's books, units or people are never built.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import TypeAlias

from printables.report import spans
from printables.report.builder import Options, Record
from umpire.engine.entries import Entry
from umpire.urr.combat.results import AttackDecided
from umpire.urr.diplomacy.sides import AllegianceSet
from umpire.urr.forces.commitments import StackCommitted
from umpire.urr.people.characters import FateMet
from umpire.urr.siege.cannon import CannonFired
from umpire.urr.siege.unrest import PlayRiot
from umpire.urr.state import State, Turn
from umpire.urr.time.clock import ClockStarted
from umpire.urr.time.gaps import TimeOfDaySet
from umpire.urr.time.storms import StormDeclared
from umpire.urr.time.turns import TurnEnded
from umpire.urr.victory import GameEnded

Moment: TypeAlias = spans.Moment[State]

OPENERS = ClockStarted, StormDeclared, StackCommitted, AttackDecided, TurnEnded, GameEnded
"""Play has begun with the first of these, even if nobody started the clock."""


class Span(spans.Span[State]):
    @property
    def turn(self) -> Turn:
        return self.last.turn


@dataclass(frozen=True, slots=True)
class History:
    options: Options
    game: Span
    turns: Sequence[Span]
    """None until play has begun."""
    seconds: dict[int, float]
    """When each entry was made, by a watch that nobody set forward or back."""

    def before(self, span: Span) -> Span:
        """The game up to the start of this turn."""
        earlier = takewhile(lambda turn: turn is not span, self.turns)
        return Span(self.game.first, span.first, [m for turn in earlier for m in turn.moments])


def history_of(record: Record[State], options: Options) -> History:
    moments = list(record.moments())
    last = moments[-1].after
    opening = next((m.before for m in moments if isinstance(m.event, OPENERS)), None)

    def span(first: State, end: State, within: Sequence[Moment]) -> Span:
        return Span(first, end, [m for m in within if options.secrets or _heard(m)])

    turns: list[Span] = []
    if opening:
        for end, within in _by_turn(moments):
            turns.append(span(turns[-1].last if turns else opening, end, within))
    return History(options, span(opening or last, last, moments), turns, _seconds(moments))


def _by_turn(moments: Sequence[Moment]) -> list[tuple[State, list[Moment]]]:
    """How each turn ended, and what happened in it, even if that was entered in a later one."""
    turns = []
    by_number: dict[int, list[Moment]] = {}
    for number, entered in groupby(moments, key=lambda moment: moment.after.turn.number):
        within = by_number[number] = []
        for moment in entered:
            by_number.get(moment.entry.turn if _is_late(moment) else number, within).append(moment)
        turns.append((moment.after, within))
    return turns


def _is_late(moment: Moment) -> bool:
    """The end of a turn also reaches into the next, and is left as it is."""
    is_earlier = moment.entry.turn < moment.before.turn.number
    return is_earlier and not any(isinstance(event, TurnEnded) for event in moment.entry.events)


def came_of(entry: Entry[State], tag: str) -> bool:
    return any(command["type"] == tag for command in entry.commands)


def _heard(moment: Moment) -> bool:
    """It had a public line in the log, or else an announcement of its own."""
    match moment.event:
        case AllegianceSet() | StormDeclared() | GameEnded() | CannonFired():
            return True
        case FateMet(cause="riot"):
            return came_of(moment.entry, PlayRiot.tag)
        case _:
            return moment.had_a_public_line


def _seconds(moments: Sequence[Moment]) -> dict[int, float]:
    seconds, set_forward = {}, 0.0
    for entry, event, _, _ in moments:
        set_forward += event.seconds if isinstance(event, TimeOfDaySet) else 0
        seconds[entry.seq] = entry.at.timestamp() - set_forward
    return seconds
