"""Turns and their phases."""

from typing import Self

from pydantic import model_validator

from umpire.fields import Name
from umpire.standing import Ruled
from umpire.urr.pack.terms import Few, Job, Key, Minutes, TurnKind, TurnMinutes


class Phase(Ruled):
    id: Key
    name: Name
    start: Minutes
    end: Minutes
    where: str = ""
    jobs: tuple[Job, ...] = ()


class Turns(Ruled):
    minutes: TurnMinutes
    last_turn: Few
    long_minutes: TurnMinutes
    long_weeks: Few
    storm_phase: Key
    storm_keeps_minutes: Minutes
    shortest_minutes: TurnMinutes
    strategic: tuple[Phase, ...]
    tactical: tuple[Phase, ...]

    def phases(self, kind: TurnKind) -> tuple[Phase, ...]:
        return self.strategic if kind == "strategic" else self.tactical

    @model_validator(mode="after")
    def _phases_fit(self) -> Self:
        for phase in (*self.strategic, *self.tactical):
            if not phase.start < phase.end <= self.minutes:
                raise ValueError(f"{phase.name} does not fit in a turn of {self.minutes:g} minutes")
        if self.storm_phase not in {phase.id for phase in self.strategic}:
            raise ValueError(f"The storm_phase “{self.storm_phase}” is not a strategic phase")
        return self
