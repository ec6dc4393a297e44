"""What waits for an umpire's word: the console's prompts, and the umpires' own reminders."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Id, Pick, Text
from umpire.engine.immutable import without
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, Event, Tap
from umpire.urr.pack.terms import Job
from umpire.urr.state import State
from umpire.urr.state.week import Prompt, UnitPick, Way
from umpire.urr.time import timetable

TurnNumber = Annotated[Amount, Pick("turns_left")]


def form(label: str, command: type[Command], **fields: str) -> Way:
    """A button that opens a command's form, with some of it filled in."""
    return Way(label=label, opens={"form": command.tag, **fields})


def sends(label: str, command: Command) -> Way:
    return Way(label=label, command=command.as_request())


class Prompted(Event):
    tag = "prompted"
    id: str
    prompt: Prompt

    def apply(self, state: State) -> State:
        return replace(state, prompts={**state.prompts, self.id: self.prompt})


def ask(
    tap: Tap,
    title: str,
    text: str,
    *ways: Way,
    job: Job | None = None,
    turn: int = 0,
    secret: bool = False,
    pick: UnitPick | None = None,
) -> None:
    """Raise a prompt for the umpires, from this turn on or from a later one."""
    turn = turn or tap.state.turn.number
    prompt = Prompt(title=title, text=text, ways=ways, job=job, turn=turn, secret=secret, pick=pick)
    tap.emit(Prompted(id=tap.id_for(Prompted), prompt=prompt))


def check_to_come(state: State, turn: int) -> None:
    state.check_not_over()
    if not state.turn.number <= turn <= timetable.last_turn(state):
        raise Refusal(f"Pick a turn from {state.turn.number} to {timetable.last_turn(state)}.")


class ReminderSet(Event):
    tag = "reminder_set"
    turn: int
    text: str

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"A reminder is set for turn {self.turn}: {self.text}")


class SetReminder(Command):
    """Have every umpire's list show this, from that turn until somebody has dealt with it."""

    tag = "set_reminder"
    label = "Set a reminder"
    topic = "Rulings and reminders"

    text: Annotated[Text, Field(title="Remind the umpires to")]
    turn: Annotated[TurnNumber, Field(title="In")]

    def decide(self, tap: Tap) -> None:
        check_to_come(tap.state, self.turn)
        tap.emit(ReminderSet(turn=self.turn, text=self.text))
        ask(tap, f"Reminder for turn {self.turn}", self.text, turn=self.turn)


class PromptSettled(Event):
    tag = "prompt_settled"
    id: str

    def apply(self, state: State) -> State:
        return replace(state, prompts=without(state.prompts, self.id))

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"Dealt with: {state.prompts[self.id].title}.")


class SettlePrompt(Command):
    """Take a prompt or a reminder off the umpires' lists."""

    tag = "settle_prompt"
    label = "Dealt with"
    lapses = True

    prompt: Id

    def decide(self, tap: Tap) -> None:
        if self.prompt not in tap.state.prompts:
            raise Refusal("Somebody has already dealt with that.")
        tap.emit(PromptSettled(id=self.prompt))
