"""An entry belongs to the turn in which it happened, which may have ended before it was entered."""

from dataclasses import replace

from umpire.engine.fields import Amount
from umpire.engine.lines import private
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, Tap
from umpire.urr.state import State


def as_of(state: State, turn: int | None) -> State:
    """The game as it is now, under the calendar, effects and marches of a turn that has ended.

    It is for looking things up, such as an allowance. Events are applied to the real state.
    """
    if turn is None or turn >= state.turn.number or turn not in state.past_turns:
        return state
    past = state.past_turns[turn]
    return replace(state, turn=past.turn, effects=past.effects, set_out_from=past.set_out_from)


def then(tap: Tap) -> State:
    """The game as of the turn in which the command being decided happened."""
    return as_of(tap.state, tap.for_turn)


class DatedCommand(Command):
    """One with an allowance or a bill. It counts against its own turn, and takes effect now."""

    for_turn: Amount | None = None
    """The turn in which it happened. Left out, it is this one."""

    def past_turn(self, tap: Tap) -> int | None:
        turn, current = self.for_turn, tap.state.turn.number
        # On a replay the turn may no longer exist. The events then show whether that matters.
        if turn is None or turn == current or (turn > current and tap.replaying):
            return None
        if turn > current:
            raise Refusal(f"Turn {turn} has not begun. This is turn {current}.")
        if turn not in tap.state.past_turns:
            raise Refusal(f"Turn {turn} was not played on the console, so nothing counts for it.")
        if turn < current - 1:
            sentence = f"This is for turn {turn}, and entries go back no further than last turn."
            tap.object(sentence, rule="too_late")
        note = f"It happened in turn {turn}, and was entered in turn {current}."
        tap.lines.append(private(note, weight="detail"))
        return turn
