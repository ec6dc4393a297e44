"""The parts of the week that a group keeps on paper."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.fields import Flag
from umpire.lines import Line, private
from umpire.stations import GAME_UMPIRE
from umpire.urr.base import Command, Event, Tap
from umpire.urr.pack.terms import Job
from umpire.urr.state import State, toggled

JOBS: dict[Job, str] = {
    "upkeep": "Upkeep",
    "market": "Market",
    "magic": "Magic",
    "raids": "Raids",
    "siege": "Siege works",
    "panic": "Panic",
}


class LeftOnPaper(Event):
    tag = "left_on_paper"
    job: Job
    on_paper: bool

    def apply(self, state: State) -> State:
        if self.job == "upkeep" and self.job in state.on_paper and not self.on_paper:
            state = replace(state, first_sheet=state.turn.week)
        return replace(state, on_paper=toggled(state.on_paper, self.job, self.on_paper))

    def tell(self, state: State) -> Iterator[Line]:
        yield private(
            f"{JOBS[self.job]}: kept {'on paper' if self.on_paper else 'in the console'}."
        )


class LeaveOnPaper(Command):
    """The console stops asking about this part, and does nothing in it by itself."""

    tag = "leave_on_paper"
    label = "Leave a part on paper"
    stations = GAME_UMPIRE

    job: Job
    on_paper: Flag = True

    def decide(self, tap: Tap) -> None:
        tap.emit(LeftOnPaper(job=self.job, on_paper=self.on_paper))
