"""Ending a turn, and with the last one the game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Flag
from umpire.engine.lines import Line, private, public
from umpire.engine.refusals import Refusal, Stale
from umpire.engine.stations import CONSOLE_ONLY, GAME_UMPIRE
from umpire.text.words import Subject, listed
from umpire.urr import victory
from umpire.urr.base import Command, Event, Tap
from umpire.urr.combat import results
from umpire.urr.economy import growth
from umpire.urr.forces import stacks
from umpire.urr.magic import ritual_queue
from umpire.urr.magic.effects import EffectsRanOut
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import Outcome, PastTurn, State, Turn, TurnEnd
from umpire.urr.time import timetable
from umpire.urr.time.clock import ClockAdjusted, ClockPaused
from umpire.urr.time.gaps import GapChanged
from umpire.urr.time.storms import announce_storm
from umpire.urr.umpiring.announcements import caught_up

MOST_FIGHTS_NAMED = 3
REOPENED_WITH_S = 60
"""The least time left in a reopened turn, so that it does not end again as soon as it resumes."""


def unfinished(state: State, areas: list[str]) -> str | None:
    if not areas:
        return None
    if len(areas) > MOST_FIGHTS_NAMED:
        return f"{len(areas)} fights are not finished."
    names = listed(state.area_name(area) for area in areas)
    fights = Subject(f"The fight{'s' * (len(areas) > 1)} for {names}", plural=len(areas) > 1)
    return f"{fights.does('are')} not finished."


def why_overtime(state: State) -> str | None:
    """What would keep this turn from ending by itself at zero."""
    if reason := unfinished(state, stacks.attacked_areas(state)):
        return reason
    return None if state.clock.advances else "The game umpire will end this turn."


class TurnEnded(Event):
    tag = "turn_ended"
    at: float
    number: int
    kind: TurnKind
    ran_s: float

    def apply(self, state: State) -> State:
        running_since = self.at if state.clock.running else None
        past = PastTurn(state.turn, state.effects, state.set_out_from)
        return replace(
            state.with_clock(banked_s=0, running_since=running_since, gap_s=0),
            stacks={},
            last_storm=tuple(state.stacks.values()) or state.last_storm,
            closed=(),
            just_judged={},
            set_out_from={},
            announcements=tuple(each for each in state.announcements if not each.passing),
            ground_at_turn_start=state.ground,
            moving_in=False,
            turn_ends=(*caught_up(state).turn_ends[-1:], self._as_things_stand(state)),
            past_turns={**state.past_turns, self.number: past},
        )

    def _as_things_stand(self, state: State) -> TurnEnd:
        """It is worked out on applying.

        Stored in the event, it would depend on every earlier entry.
        """
        return TurnEnd(
            at=self.at,
            number=self.number,
            ground_before=state.ground_at_turn_start,
            ground=state.ground,
            panic=state.panic,
            allegiances=state.allegiances,
            agreements=state.agreements,
            results=state.results,
            panic_corrected_by=state.unrest.corrected_by,
        )

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Turn {self.number} ends.")

    def taken_back(self, tap: Tap) -> None:
        """Put the clock where it stood, paused."""
        if tap.state.turn.number != self.number:
            return
        tap.emit(ClockPaused(at=tap.time))
        length_s = timetable.length_s(tap.state.turn, tap.state.pack.turns)
        ran_s = min(self.ran_s, length_s - REOPENED_WITH_S)
        if round(since_s := tap.state.clock.banked_s - ran_s):
            tap.emit(ClockAdjusted(seconds=since_s))
        if gap_s := tap.state.clock.gap_s:
            tap.emit(GapChanged(seconds=-gap_s, given_back=True))


class TurnBegan(Event):
    tag = "turn_began"
    number: int
    kind: TurnKind
    week: int

    def apply(self, state: State) -> State:
        turn = Turn(self.number, self.kind, self.week, state.day.pace)
        return replace(state.with_day(storm_booked=False), turn=turn)

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"Turn {self.number} begins, in week {self.week}.")


def close(tap: Tap) -> None:
    turn, ran_s = tap.state.turn, tap.state.clock.elapsed_s(tap.time)
    ritual_queue.clear(tap)
    tap.emit(TurnEnded(at=tap.time, number=turn.number, kind=turn.kind, ran_s=round(ran_s, 3)))


def begin(tap: Tap, turn: Turn) -> None:
    tap.emit(TurnBegan(number=turn.number, kind=turn.kind, week=turn.week))
    tap.emit(EffectsRanOut())
    if turn.kind == "tactical":
        announce_storm(tap)


def end_turn(tap: Tap) -> None:
    results.drop_unsettled(tap)
    if tap.state.outcome:
        return  # An attack that nobody opposed has just won the game.
    week = tap.state.turn.week
    coming = next(timetable.turns_to_come(tap.state, tap.state.day.pace), None)
    close(tap)
    if coming is None:
        victory.end_game(tap, Outcome(winner="urr", how="held_out"))
    else:
        begin(tap, coming)
        growth.grow(tap, from_week=week)


class EndTurn(Command):
    """End this turn now, and begin the next."""

    tag = "end_turn"
    label = "End the turn"
    can_wait = False
    stations = GAME_UMPIRE

    turn: Amount | None = None
    """The turn that the screen showed, so that a tap just after zero does not end two turns."""

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        if self.turn not in (None, tap.state.turn.number):
            raise Stale(f"Turn {self.turn} has already ended.")
        decided = {fight.area for fight in tap.state.fights.values() if fight.result}
        undecided = [area for area in stacks.contested_areas(tap.state) if area not in decided]
        if reason := unfinished(tap.state, undecided):
            tap.object(
                f"{reason} Ending the turn would drop the fighting, and the attackers fall back.",
                rule="fights_unfinished",
                about=undecided,
            )
        end_turn(tap)


def has_run_out(state: State, time: float) -> bool:
    out_of_time = state.clock.running and timetable.remaining_s(state, time) <= 0
    return out_of_time and why_overtime(state) is None


class TurnRunsOut(Command):
    """At zero the next turn starts by itself."""

    tag = "turn_runs_out"
    label = "End a turn at zero"
    stations = CONSOLE_ONLY

    def decide(self, tap: Tap) -> None:
        if not has_run_out(tap.state, tap.time):
            raise Refusal("The turn has not run out.")
        end_turn(tap)


class TurnEndingSet(Event):
    tag = "turn_ending_set"
    automatic: bool

    def apply(self, state: State) -> State:
        return state.with_clock(advances=self.automatic)

    def tell(self, state: State) -> Iterator[Line]:
        when = "by themselves at zero" if self.automatic else "only when the game umpire says"
        yield private(f"Turns now end {when}.")


class SetTurnEnding(Command):
    """Choose whether the next turn starts by itself at zero, or waits for you."""

    tag = "set_turn_ending"
    label = "How turns end"
    stations = GAME_UMPIRE
    topic = "The clock"

    automatic: Annotated[Flag, Field(title="End turns automatically")]

    def decide(self, tap: Tap) -> None:
        tap.emit(TurnEndingSet(automatic=self.automatic))
