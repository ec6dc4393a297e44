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
    jobs: tuple[Job, ...] = ()
    """What comes first on an umpire’s screen meanwhile."""


Phases = Annotated[tuple[Phase, ...], Field(min_length=1, max_length=20)]


class Turns(WithProvenance):
    minutes: TurnMinutes
    """The length of an ordinary turn."""
    last_turn: Few
    """How many turns there are."""
    first_turn_minutes: TurnMinutes
    """The length of the first turn, whose phases stretch with it."""
    first_turn_weeks: Few
    """The weeks that the first turn stands for."""
    storm_phase: Key
    """The `id` of the strategic phase in which a storm can be declared."""
    storm_keeps_minutes: Minutes
    """The most of the time already run that counts once a storm is declared."""
    shortest_minutes: TurnMinutes
    """How far turns may shrink when the day runs late."""
    strategic: Phases
    """The phases of a strategic turn, which may overlap."""
    tactical: Phases
    """The phases of a tactical turn, which may overlap."""

    def phases(self, kind: TurnKind) -> tuple[Phase, ...]:
        return self.strategic if kind == "strategic" else self.tactical
