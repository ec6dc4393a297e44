"""Turns and their phases."""

from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Key, Name
from umpire.packs.provenance import Ruled
from umpire.urr.pack.terms import Job, Minutes, TurnKind, TurnMinutes


class Phase(Ruled):
    id: Key
    name: Name
    start: Minutes
    end: Minutes
    where: str = ""
    jobs: tuple[Job, ...] = ()


Phases = Annotated[tuple[Phase, ...], Field(min_length=1, max_length=20)]


class Turns(Ruled):
    minutes: TurnMinutes
    last_turn: Few
    first_turn_minutes: TurnMinutes
    first_turn_weeks: Few
    storm_phase: Key
    storm_keeps_minutes: Minutes
    shortest_minutes: TurnMinutes
    strategic: Phases
    tactical: Phases

    def phases(self, kind: TurnKind) -> tuple[Phase, ...]:
        return self.strategic if kind == "strategic" else self.tactical
