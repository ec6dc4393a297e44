"""Remedies for a day that runs late: shorter turns, or fewer."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.text.words import duration
from umpire.urr.base import Command, Event, Tap
from umpire.urr.pack.terms import TimeOfDay
from umpire.urr.state import State
from umpire.urr.time import timetable

ROUNDED_TO_S = 10


class PaceSet(Event):
    tag = "pace_set"
    pace: float
    finish_by: str

    def apply(self, state: State) -> State:
        return state.with_day(pace=self.pace)

    def tell(self, state: State) -> Iterator[Line]:
        length = duration(state.pack.turns.minutes * 60 * self.pace)
        yield public(
            f"From the next turn on, a turn lasts {length}, to finish by {self.finish_by}."
        )


class FinishBy(Command):
    """Shorten the turns after this one, phases and all. A later time gives the length back."""

    tag = "finish_by"
    label = "Finish by a set time"
    can_wait = False
    stations = GAME_UMPIRE
    topic = "The clock"

    time: Annotated[TimeOfDay, Field(title="Finish by", json_schema_extra={"format": "time"})]
    """Such as `17:00`."""

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        # Recorded, because the journal keeps UTC and not the hall's time zone.
        pace = tap.choose("pace", lambda: self._pace(tap.state, tap.now))
        tap.emit(PaceSet(pace=pace, finish_by=self.time))

    def _pace(self, state: State, now: datetime) -> float:
        turns, time = state.pack.turns, now.timestamp()
        at_full_length_s = timetable.later_turns_s(state, pace=1)
        if not at_full_length_s:
            raise Refusal("This is the last turn. Adjust the clock to shorten it.")
        turn_end, turn_s = timetable.turn_ends_at(state, time), turns.minutes * 60
        fitting_s = turn_s * (self._deadline(now) - turn_end) / at_full_length_s
        shortest = min(turns.shortest_minutes / turns.minutes, 1)
        pace = min(fitting_s // ROUNDED_TO_S * ROUNDED_TO_S / turn_s, 1)
        if pace < shortest:
            earliest = now + timedelta(seconds=turn_end - time + at_full_length_s * shortest + 59)
            raise Refusal(
                f"Even with turns of {duration(turn_s * shortest)} the day would end at "
                f"{earliest:%H:%M}. Pick a later time, or call the last turn."
            )
        return pace

    def _deadline(self, now: datetime) -> float:
        """The nearest such time of day, so that a game can finish after midnight."""
        hour, minute = map(int, self.time.split(":"))
        today = now.replace(hour=hour, minute=minute, second=0, microsecond=0)
        return (today + timedelta(days=now - today > timedelta(hours=12))).timestamp()


class LastTurnSet(Event):
    tag = "last_turn_set"
    number: int | None

    def apply(self, state: State) -> State:
        return state.with_day(last_turn=self.number)

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Turn {self.number or state.pack.turns.last_turn} will be the last.")


class CallLastTurn(Command):
    """End the game early. Every screen shows which turn is the last."""

    tag = "call_last_turn"
    label = "Call the last turn"
    can_wait = False
    stations = GAME_UMPIRE
    topic = "The clock"

    turn: Annotated[Literal["next", "this", "as_planned"], Field(title="The last turn")] = "next"

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        current, planned = tap.state.turn.number, tap.state.pack.turns.last_turn
        number = {"next": current + 1, "this": current, "as_planned": None}[self.turn]
        if number and number > planned:
            tap.object(f"The game ends after turn {planned} at the latest.", rule="past_last_turn")
        tap.emit(LastTurnSet(number=number))
