"""The Prince storms the walls, which makes a turn tactical."""

from collections.abc import Iterator
from dataclasses import replace
from math import floor

from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal, Remedy
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import State
from umpire.urr.time import timetable
from umpire.urr.umpiring.announcements import announce


class StormDeclared(Event):
    tag = "storm_declared"
    turn: int
    wound_back_s: float

    def apply(self, state: State) -> State:
        wound = state.with_clock(banked_s=state.clock.banked_s - self.wound_back_s)
        return replace(wound, turn=replace(state.turn, kind="tactical"))


class StormBooked(Event):
    tag = "storm_booked"
    turn: int
    booked: bool

    def apply(self, state: State) -> State:
        return state.with_day(storm_booked=self.booked)

    def tell(self, state: State) -> Iterator[Line]:
        yield private(
            f"A storm is {'' if self.booked else 'no longer '}booked for turn {self.turn}."
        )


def announce_storm(tap: Tap) -> None:
    news = f"The Prince storms the walls! Turn {tap.state.turn.number} is tactical."
    announce(tap, news, passing=True)


class DeclareStorm(Command):
    """Make this turn tactical, and tell everybody."""

    tag = "declare_storm"
    label = "Declare a storm"
    can_wait = False

    def decide(self, tap: Tap) -> None:
        state, turns = tap.state, tap.state.pack.turns
        state.check_not_over()
        booking = Remedy("Book it for the next turn", {"type": BookStorm.tag})
        remedies = [] if why_not_bookable(state) else [booking]
        if state.turn.kind == "tactical":
            raise Refusal("This turn is already a storm.", remedies=remedies)
        if turns.storm_phase not in timetable.open_phases(state, tap.time):
            phase = next(phase.name for phase in turns.strategic if phase.id == turns.storm_phase)
            sentence = f"A storm is declared during {phase}, which is not open now."
            tap.warn(sentence, "Declared in time, entered late", *remedies, rule="storm_phase")
        kept_s = turns.storm_keeps_minutes * 60 * state.turn.pace
        # Rounded down, so that the turn lands in the next phase and not a hair before it.
        wound_back_s = floor(max(state.clock.elapsed_s(tap.time) - kept_s, 0) * 1000) / 1000
        tap.emit(StormDeclared(turn=state.turn.number, wound_back_s=wound_back_s))
        announce_storm(tap)


def why_not_bookable(state: State) -> str | None:
    if state.turn.number >= timetable.last_turn(state):
        return "This is the last turn, so there is no next one to book."
    return "A storm is already booked for the next turn." if state.day.storm_booked else None


class BookStorm(Command):
    """Have the next turn open as a storm. Only the umpires know until it does."""

    tag = "book_storm"
    label = "Book a storm for next turn"
    topic = "The map"

    def decide(self, tap: Tap) -> None:
        if reason := why_not_bookable(tap.state):
            raise Refusal(reason)
        tap.emit(StormBooked(turn=tap.state.turn.number + 1, booked=True))


class CancelBookedStorm(Command):
    """Have the next turn open as strategic after all."""

    tag = "cancel_booked_storm"
    label = "Cancel the booked storm"

    def decide(self, tap: Tap) -> None:
        if not tap.state.day.storm_booked:
            raise Refusal("No storm is booked.")
        tap.emit(StormBooked(turn=tap.state.turn.number + 1, booked=False))
