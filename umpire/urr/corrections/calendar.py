"""Correcting the turn, which also reopens a game that is over."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount
from umpire.engine.lines import EVERYBODY
from umpire.engine.refusals import Refusal
from umpire.urr import victory
from umpire.urr.base import Event, Tap
from umpire.urr.corrections.base import Correction
from umpire.urr.forces import stacks
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State
from umpire.urr.time import timetable, turns
from umpire.urr.time.clock import ClockPaused
from umpire.urr.time.storms import announce_storm
from umpire.urr.umpiring.announcements import NewsSkipped, announce


class CalendarSet(Event):
    tag = "calendar_set"
    kind: TurnKind
    week: int
    goes_back: bool = False
    """If so, the bills of still earlier weeks stay open."""

    def premise(self, state: State) -> object:
        return self.week == state.turn.week

    def apply(self, state: State) -> State:
        keeps_bills = self.goes_back or self.week == state.turn.week
        first_sheet = min(state.first_sheet, self.week) if keeps_bills else self.week
        turn = replace(state.turn, kind=self.kind, week=self.week)
        news = (each for each in state.announcements if not each.passing or turn == state.turn)
        return replace(state, turn=turn, first_sheet=first_sheet, announcements=tuple(news))


class GameReopened(Event):
    tag = "game_reopened"

    def apply(self, state: State) -> State:
        return replace(state, outcome=None)

    def taken_back(self, tap: Tap) -> None:
        """The clock may have been started meanwhile, and must not run in a game that is over."""
        if tap.state.outcome and (tap.state.clock.running or tap.state.clock.break_until):
            tap.emit(ClockPaused(at=tap.time))


def _reopen(tap: Tap) -> None:
    if won := victory.princes_win(tap.state):
        fact = "who holds the centre" if won.how == "centre" else "the panic"
        raise Refusal(f"The Prince would win again at once. Correct {fact} first.")
    tap.emit(GameReopened())
    announce(tap, "The game is not over after all. Play goes on.")


class CorrectTurn(Correction):
    """Another turn starts from its beginning. Going forward drops earlier weeks’ open bills."""

    tag = "correct_turn"
    label = "Correct the turn"

    number: Annotated[Amount, Field(title="Turn")]
    """Setting it reopens a game that is over."""
    week: Amount
    kind: TurnKind = "strategic"

    def decide(self, tap: Tap) -> None:
        before, moves = tap.state, self.number != tap.state.turn.number
        self._check_calendar(before)
        if moves and (reason := turns.unfinished(before, stacks.attacked_areas(before))):
            raise Refusal(f"{reason} Settle that, or end the turn, first.")
        facts = [f"this is turn {self.number}, a {self.kind} one, in week {self.week}"]
        self.say(tap, "", facts, EVERYBODY)
        if before.outcome:
            _reopen(tap)
        if moves:
            turns.close(tap)
            tap.emit(NewsSkipped(moving_in=not before.clock.running))
        goes_back = self.week < before.turn.week
        tap.emit(CalendarSet(kind=self.kind, week=self.week, goes_back=goes_back))
        if moves:
            turns.begin(tap, replace(tap.state.turn, number=self.number))
        elif self.kind == "tactical" and tap.state.turn != before.turn:
            announce_storm(tap)

    def _check_calendar(self, state: State) -> None:
        first_turn_weeks = state.pack.turns.first_turn_weeks
        if self.number > (last := timetable.last_turn(state)):
            raise Refusal(f"The last turn is {last}.")
        if 1 < self.week <= first_turn_weeks:
            raise Refusal(f"Weeks 1 to {first_turn_weeks} are one turn. Give week 1 for it.")
        if self.week > (latest := self.number + first_turn_weeks - 1 if self.number > 1 else 1):
            raise Refusal(f"Turn {self.number} cannot be later than week {latest}.")
