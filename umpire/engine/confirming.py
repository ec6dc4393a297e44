"""Asking before a tap does what cannot be taken back in the room, such as ending the game."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from umpire.engine.refusals import Refusal, Remedy
from umpire.engine.tap import Command, Die, Event, S, Tap

ASK_FIRST = "ask_first"
"""A screen sets this field of a request to say that a person is there to confirm it."""


class Question(NamedTuple):
    sentence: str
    yes: str

    def as_refusal(self, request: Mapping[str, Any]) -> Refusal:
        return Refusal(self.sentence, remedies=[Remedy(self.yes, {**request, ASK_FIRST: False})])


class NeedsConfirming(Event[S]):
    """An event that a screen must confirm first, such as the end of the game."""

    @abstractmethod
    def question(self, state: S) -> Question | None:
        """What to ask, or None if the tap was plainly meant to cause this event."""


class RepeatingDie:
    """After a confirmation it repeats the faces of the first try, so that nobody rolls twice."""

    def __init__(self, earlier: Sequence[int], die: Die) -> None:
        self._faces = chain(earlier, iter(die, None))
        self.shown: list[int] = []

    def __call__(self) -> int:
        self.shown.append(next(self._faces))
        return self.shown[-1]


def question(tap: Tap[S], commands: Sequence[Command[S]]) -> Question | None:
    """What to ask before this tap is entered, given its events and those of its follow-ups."""
    onward = replace(tap, choices={}, events=list(tap.events), lines=[])
    for then in [then for command in commands for then in command.follow_ups(tap.state)]:
        with suppress(Refusal):
            onward.run(then)
    asked = (it.question(onward.state) for it in onward.events if isinstance(it, NeedsConfirming))
    return next(filter(None, asked), None)
