"""The Setup page, which is the game umpire's alone."""

from collections.abc import Mapping
from dataclasses import dataclass

from umpire.urr.settings import limits
from umpire.urr.settings.layers import Setting
from umpire.urr.state import State
from umpire.words import counted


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
    turns = state.pack.turns
    length = round(turns.long_minutes + (turns.last_turn - 1) * turns.minutes)
    hour, minute = map(int, state.pack.starts_at.split(":"))
    finish = hour * 60 + minute + length
    parts = zip(divmod(length, 60), ("hour", "minute"), strict=True)
    return SetupView(
        groups=state.settings.groups,
        fixed=limits.fixed(state),
        started=state.clock.started,
        advances=state.clock.advances,
        planned_finish=f"{finish // 60 % 24:02}:{finish % 60:02}",
        planned_length=" ".join(counted(number, unit) for number, unit in parts if number),
        house_rules=tuple(ruling.text for ruling in state.rulings if ruling.public),
    )
