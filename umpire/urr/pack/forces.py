"""The teams, and the troops and characters that they start with."""

from typing import Annotated

from pydantic import Field, StringConstraints

from umpire.engine.fields import MAX_TEXT, Amount, Count, Few, Key, Model, Name
from umpire.packs.heraldry import Emblem, TeamColour
from umpire.packs.provenance import Ruled
from umpire.urr.pack.terms import Allegiance, Holding, Power, Score, Stance

SlideLine = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]


class UnitType(Ruled):
    name: Name
    melee: Score
    melee_only: Stance | None = None
    ranged: Score
    steps: Few
    repairs: Count = 0
    builds: bool = False


class Troops(Ruled):
    type: Key
    count: Few
    area: Key | None = None


class Upkeep(Model):
    food: Count = 0
    units_per_food: Amount | None = None
    shared_with: Key | None = None
    unfed: Name = "The umpire rules"


class Team(Ruled):
    name: Name
    other_names: tuple[Name, ...] = ()
    plural: bool = False
    allegiance: Allegiance
    colour: TeamColour
    emblem: Emblem
    mark: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=3)]
    food: Count
    gold: Count
    raiding_parties: Annotated[int, Field(strict=True, ge=0, le=20)] = 0
    standing_guard: Holding | None = None
    builders: bool = False
    baggage_train: bool = False
    upkeep: Upkeep = Upkeep()
    troops: tuple[Troops, ...] = ()
    engines: tuple[Troops, ...] = ()
    aims: Annotated[tuple[SlideLine, ...], Field(max_length=3)] = ()
    secrets: Annotated[tuple[SlideLine, ...], Field(max_length=3)] = ()


class Role(Ruled):
    name: Name
    team: Key
    powers: tuple[Power, ...] = ()
    spare: bool = False
    priority: Few = 3
    aims: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT)] = ""
    leads_rituals: bool = False
    other_names: tuple[Name, ...] = ()
