"""The ends of the game: the centre taken, Urr's surrender, or the last turn survived."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.confirming import NeedsConfirming, Question
from umpire.engine.fields import Text
from umpire.engine.stations import GAME_UMPIRE
from umpire.urr.base import Command, Event, Tap
from umpire.urr.magic import ritual_queue
from umpire.urr.state import Outcome, State
from umpire.urr.time.clock import ClockAdjusted, ClockPaused
from umpire.urr.umpiring.announcements import announce

CAUSES = {
    "centre": "He holds the whole centre of the city.",
    "surrender": "The city has lost its nerve, and opens its gates.",
    "held_out": "The last turn is over, and the city has not fallen.",
}


def headline(state: State, outcome: Outcome) -> str:
    return f"{state.pack.city_name} stays free" if outcome.winner == "urr" else "The Prince wins"


def cause(outcome: Outcome) -> str:
    return outcome.reason or CAUSES[outcome.how]


def _news(state: State, outcome: Outcome) -> str:
    return f"{headline(state, outcome)}! {cause(outcome)}"


def holds_all(state: State, areas: list[str]) -> bool:
    """Whether the Prince's side holds all these areas."""
    holders = [state.ground[area].holder for area in areas]
    return bool(holders) and all(h and state.allegiances[h] == "prince" for h in holders)


def is_blockaded(state: State) -> bool:
    return holds_all(state, state.pack.ring("field"))


def princes_win(state: State) -> Outcome | None:
    """The Prince's victory, if the map or the panic gives him one."""
    if holds_all(state, state.pack.ring("centre")):
        return Outcome(winner="prince", how="centre")
    if state.panic >= state.pack.panic.surrender:
        return Outcome(winner="prince", how="surrender")
    return None


class GameEnded(Event, NeedsConfirming[State]):
    tag = "game_ended"
    at: float
    outcome: Outcome

    def apply(self, state: State) -> State:
        banked_s = state.clock.elapsed_s(self.at)
        stopped = state.with_clock(banked_s=banked_s, running_since=None, break_until=None)
        return replace(stopped.with_day(storm_booked=False), outcome=self.outcome)

    def question(self, state: State) -> Question | None:
        """Ask first, since an undo comes only after the hall has read that the game is over."""
        if self.outcome.how == "ruled":
            return None
        news = _news(state, self.outcome)
        return Question(f"This ends the game. Every screen will say: “{news}”", "End the game")

    def taken_back(self, tap: Tap) -> None:
        """The time that the hall spent cheering does not count against the turn."""
        if tap.state.clock.running:
            tap.emit(ClockPaused(at=tap.time))
            tap.emit(ClockAdjusted(seconds=tap.time - self.at))


def end_game(tap: Tap, outcome: Outcome) -> None:
    ritual_queue.clear(tap)
    tap.emit(GameEnded(at=tap.time, outcome=outcome))
    announce(tap, _news(tap.state, outcome))


def check(tap: Tap) -> None:
    """End the game if the Prince has won.

    Call it within any tap that could make him win, so that one undo takes back both.
    """
    if not tap.state.outcome and (outcome := princes_win(tap.state)):
        end_game(tap, outcome)


class DeclareWinner(Command):
    """End the game now, for a reason that no rule foresaw. Every screen shows it."""

    tag = "declare_winner"
    label = "Declare the winner"
    stations = GAME_UMPIRE
    topic = "The hall"

    winner: Literal["prince", "urr"]
    reason: Annotated[Text, Field(title="How it ended, for the hall to read", max_length=200)]

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        end_game(tap, Outcome(winner=self.winner, how="ruled", reason=self.reason))
