"""Turns and their phases."""

from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Key, Name
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Job, Minutes, TurnKind, TurnMinutes


class Phase(WithProvenance):
    id: Key
    """Its key."""
    name: Name
    start: Minutes
    """In minutes from the start of an ordinary turn."""
    end: Minutes
    """In minutes from the start of an ordinary turn."""
    where: str = ""
    """Where in the hall it happens."""
    jobs: tuple[Job, ...] = Field(default=(), title="Umpires’ jobs")
    """What comes first on an umpire’s screen meanwhile."""


Phases = Annotated[tuple[Phase, ...], Field(min_length=1, max_length=20)]


class Turns(WithProvenance):
    minutes: TurnMinutes = Field(title="An ordinary turn")
    """Its length in minutes."""
    last_turn: Few = Field(title="Number of turns")
    """The first turn and every storm count."""
    first_turn_minutes: TurnMinutes = Field(title="The first turn")
    """Its length in minutes. Its phases stretch with it."""
    first_turn_weeks: Few = Field(title="Weeks in the first turn")
    """The weeks that the first turn stands for."""
    storm_phase: Key = Field(title="Phase for declaring a storm")
    """The strategic phase in which a storm can be declared. Give its `id`."""
    storm_keeps_minutes: Minutes = Field(title="Time that a storm keeps")
    """The most of the minutes already run that count once a storm is declared."""
    shortest_minutes: TurnMinutes = Field(title="The shortest turn")
    """To how few minutes turns may shrink when the day runs late."""
    strategic: Phases = Field(title="Strategic phases")
    """The phases of a strategic turn, which may overlap."""
    tactical: Phases = Field(title="Tactical phases")
    """The phases of a tactical turn, which may overlap."""

    def phases(self, kind: TurnKind) -> tuple[Phase, ...]:
        return self.strategic if kind == "strategic" else self.tactical
