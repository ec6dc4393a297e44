"""Moving play on, when every Ruler has said that they are done."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.fields import Flag
from umpire.engine.immutable import toggled
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Command, Event, ForARealm, Tap, proclaimed
from umpire.rulers.land import ownership
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Happening, Phase
from umpire.rulers.time import phases
from umpire.rulers.war import conflicts
from umpire.text.words import Subject, listed

ORDER = tuple(phases.NAMES)


def coming(state: State) -> tuple[int, Phase]:
    if state.phase is None:
        return state.turn, ORDER[0]
    turns, place = divmod(ORDER.index(state.phase) + 1, len(ORDER))
    return state.turn + turns, ORDER[place]


def awaited(state: State) -> list[str]:
    """The players who have not said that they are done. One with no Region left need not."""
    if state.phase is None or state.outcome:
        return []
    return [key for key in state.players if key not in state.done and state.regions_of(key)]


class SaidDone(Event):
    tag = "said_done"
    realm: str
    done: bool

    def apply(self, state: State) -> State:
        return replace(state, done=toggled(state.done, self.realm, self.done))

    def tell(self, state: State) -> Iterator[Line]:
        progress = "done" if self.done else "not done yet"
        yield proclaimed(f"{state.realm_name(self.realm)} is {progress}.", self.realm)


class SayDone(ForARealm):
    """Tell the gamemaster that you have finished with this phase, or that you have not."""

    tag = "say_done"
    label = "I am done"

    done: Flag = True

    def act(self, tap: Tap, realm: str) -> None:
        tap.emit(SaidDone(realm=realm, done=self.done))


class PhaseBegan(Event):
    tag = "phase_began"
    turn: int
    phase: Phase
    seq: int

    def apply(self, state: State) -> State:
        if self.turn != state.turn:
            sways = tuple(each for each in state.sways if each.withheld)
            state = replace(state, happenings=(), accounts={}, conflicts={}, sways=sways)
        return replace(state, turn=self.turn, phase=self.phase, phase_began=self.seq, done=())

    def tell(self, state: State) -> Iterator[Line]:
        calendar = state.pack.calendar
        new_year = ", the New Year" if calendar.is_new_year(self.turn) else ""
        yield public(f"{calendar.called(self.turn)}{new_year}: {phases.NAMES[self.phase]}.")


class StepTaken(Event):
    """What a step said, so that each screen can show it under that step's name."""

    tag = "step_taken"
    happening: Happening

    def apply(self, state: State) -> State:
        return replace(state, happenings=(*state.happenings, self.happening))


class NextPhase(Command):
    """Begin the next phase. The console takes all of its steps that need nobody's word."""

    tag = "next_phase"
    label = "Move play on"
    can_wait = False
    opens_a_turn = True

    def decide(self, tap: Tap) -> None:
        self._check(tap)
        turn, phase = coming(tap.state)
        if turn != tap.state.turn:
            ownership.settle(tap, leaving_no_choice=True)
        tap.emit(PhaseBegan(turn=turn, phase=phase, seq=tap.seq))
        for step in phases.STEPS[phase]:
            if tap.state.is_new_year or not step.at_new_year:
                _take(tap, step)

    def _check(self, tap: Tap) -> None:
        state = tap.state
        if state.outcome:
            raise Refusal("The campaign is over.")
        if waiting := conflicts.queue(state):
            raise Refusal(f"First settle {conflicts.title(waiting[0])}, or call it off.")
        if names := [state.realm_name(realm) for realm in awaited(state)]:
            who = Subject(listed(names), plural=len(names) > 1)
            sentence = f"{who.does('have')} not said that they are done."
            tap.warn(sentence, "Not waiting for everybody", rule="not_done", about=awaited(state))


def _take(tap: Tap, step: phases.Step) -> None:
    """Run one step. Its lines are folded away in the log, where a whole phase is one entry."""
    first = len(tap.lines)
    for work in step.work:
        work(tap)
    said = tap.lines[first:]
    tap.lines[first:] = map(_folded, said)
    if headlines := tuple(_folded(line) for line in said if line.weight == "headline"):
        tap.emit(StepTaken(happening=Happening(step.id, headlines)))


def _folded(line: Line) -> Line:
    return replace(line, weight="detail", gist=None)
