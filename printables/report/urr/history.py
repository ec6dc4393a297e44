"""A game of Urr, split into turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from printables.report import history
from printables.report.builder import Options, Record
from umpire.engine.entries import Entry
from umpire.urr.combat.results import AttackDecided
from umpire.urr.diplomacy.sides import AllegianceSet
from umpire.urr.forces.commitments import StackCommitted
from umpire.urr.people.characters import FateMet
from umpire.urr.siege.cannon import CannonFired
from umpire.urr.siege.unrest import PlayRiot
from umpire.urr.state import State
from umpire.urr.time.clock import ClockStarted
from umpire.urr.time.gaps import TimeOfDaySet
from umpire.urr.time.storms import StormDeclared
from umpire.urr.time.turns import TurnEnded
from umpire.urr.victory import GameEnded

Moment: TypeAlias = history.Moment[State]
Span: TypeAlias = history.Span[State]

OPENERS = ClockStarted, StormDeclared, StackCommitted, AttackDecided, TurnEnded, GameEnded
"""Play has begun with the first of these, even if nobody started the clock."""


@dataclass(frozen=True)
class History(history.History[State]):
    seconds: dict[int, float]
    """By entry, its timestamp, less any jumps of the laptop's clock."""

    @property
    def storms(self) -> list[int]:
        """The numbers of the turns that were storms."""
        return [span.last.turn.number for span in self.turns if span.last.turn.kind == "tactical"]


def history_of(record: Record[State], options: Options) -> History:
    moments = list(history.moments_of(record))
    opening = next((m.before for m in moments if isinstance(m.event, OPENERS)), None)
    turns = _turns(opening, moments) if opening else []
    return History.of(options, moments, turns, _is_public, seconds=_seconds(moments))


def _turns(opening: State, moments: Sequence[Moment]) -> list[Span]:
    """An event that was entered late is filed under the turn in which it happened."""
    turns: list[Span] = []
    by_number: dict[int, list[Moment]] = {}
    for number, entered in groupby(moments, key=lambda moment: moment.after.turn.number):
        within = by_number[number] = []
        for moment in entered:
            by_number.get(moment.entry.turn if _is_late(moment) else number, within).append(moment)
        turns.append(Span(turns[-1].last if turns else opening, moment.after, within))
    return turns


def _is_late(moment: Moment) -> bool:
    """An entry that ends a turn has events in the next one too, but is not late."""
    is_earlier = moment.entry.turn < moment.before.turn.number
    return is_earlier and not any(isinstance(event, TurnEnded) for event in moment.entry.events)


def has_command(entry: Entry[State], tag: str) -> bool:
    return any(command["type"] == tag for command in entry.commands)


def _is_public(moment: Moment) -> bool:
    """Whether it had a public line in the log, or was announced to the hall."""
    match moment.event:
        case AllegianceSet() | StormDeclared() | GameEnded() | CannonFired():
            return True
        case FateMet(cause="riot"):
            return has_command(moment.entry, PlayRiot.tag)
        case _:
            return moment.had_a_public_line


def _seconds(moments: Sequence[Moment]) -> dict[int, float]:
    seconds, set_forward = {}, 0.0
    for entry, event, _, _ in moments:
        set_forward += event.seconds if isinstance(event, TimeOfDaySet) else 0
        seconds[entry.seq] = entry.at.timestamp() - set_forward
    return seconds
