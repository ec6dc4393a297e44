"""The parts of the week that a group keeps on paper."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.fields import Flag
from umpire.engine.immutable import toggled
from umpire.engine.lines import Line, private
from umpire.engine.stations import GAME_UMPIRE
from umpire.urr.base import Command, Event, Tap
from umpire.urr.pack.terms import Job
from umpire.urr.state import State

JOBS: dict[Job, str] = {
    "upkeep": "Upkeep",
    "market": "Market",
    "magic": "Magic",
    "raids": "Raids",
    "siege": "Siege works",
    "diplomacy": "Diplomacy",
    "panic": "Panic",
}


def with_on_paper(state: State, jobs: tuple[Job, ...]) -> State:
    """Upkeep that comes back into the console starts with this week."""
    comes_back = "upkeep" in state.on_paper and "upkeep" not in jobs
    first_sheet = state.turn.week if comes_back else state.first_sheet
    return replace(state, on_paper=jobs, first_sheet=first_sheet)


class LeftOnPaper(Event):
    tag = "left_on_paper"
    job: Job
    on_paper: bool

    def apply(self, state: State) -> State:
        return with_on_paper(state, toggled(state.on_paper, self.job, self.on_paper))

    def premise(self, state: State) -> object:
        return self.job in state.on_paper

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
    """With `false`, it starts asking again."""

    def decide(self, tap: Tap) -> None:
        tap.emit(LeftOnPaper(job=self.job, on_paper=self.on_paper))
