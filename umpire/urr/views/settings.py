"""The Setup page, which is the game umpire's alone."""

from collections.abc import Mapping
from dataclasses import dataclass

from umpire.text.words import counted
from umpire.urr.setup import limits
from umpire.urr.state import State
from umpire.urr.state.settings import Setting
from umpire.urr.time import timetable


@dataclass(frozen=True, slots=True)
class SetupView:
    groups: Mapping[str, Mapping[str, Setting]]
    fixed: Mapping[str, str]
    """Why it is too late to change a figure."""
    started: bool
    advances: bool
    planned_finish: str
    planned_length: str
    """Without breaks or overtime."""
    house_rules: tuple[str, ...]


def setup_view(state: State) -> SetupView:
    length = timetable.planned_minutes(state.pack.turns)
    parts = zip(divmod(length, 60), ("hour", "minute"), strict=True)
    return SetupView(
        groups=state.settings.groups,
        fixed=limits.fixed(state),
        started=state.clock.started,
        advances=state.clock.advances,
        planned_finish=timetable.planned_finish(state),
        planned_length=" ".join(counted(number, unit) for number, unit in parts if number),
        house_rules=tuple(ruling.text for ruling in state.rulings if ruling.public),
    )
