"""The event pack: every number, team, unit, area and role of a game of Urr."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from umpire.fields import Amount, Count, Face, Model, Name, shaped
from umpire.ledger import BANK
from umpire.standing import Ruled

Allegiance = Literal["prince", "urr", "neutral"]
Stance = Literal["attack", "defend"]
TurnKind = Literal["strategic", "tactical"]
Ring = Literal["camp", "field", "outer-wall", "quarter", "inner-wall", "centre"]
Power = Literal["magic", "loathsome", "great", "named", "guard"]

Key = Annotated[
    str, shaped(r"[a-z0-9][a-z0-9-]{0,39}", "a key of small letters, digits and dashes")
]
TimeOfDay = Annotated[str, shaped(r"([01]?\d|2[0-3]):[0-5]\d", "a time of day, such as 17:00")]
Minutes = Annotated[float, Field(ge=0, le=24 * 60)]
TurnMinutes = Annotated[Minutes, Field(ge=1)]
Few = Annotated[int, Field(ge=1, le=99)]


class Phase(Ruled):
    id: Key
    name: Name
    start: Minutes
    end: Minutes
    where: str = ""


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


class UnitType(Ruled):
    name: Name
    melee: int
    melee_only: Stance | None = None
    ranged: int
    steps: Few


class Troops(Ruled):
    type: Key
    count: Few
    area: Key | None = None


class Upkeep(Model):
    food: Count = 0
    units_per_food: Amount | None = None
    shared_with: Key | None = None
    unfed: str = "The umpire rules"


class Team(Ruled):
    name: Name
    plural: bool = False
    allegiance: Allegiance
    colour: Annotated[str, shaped(r"#[0-9a-fA-F]{6}", "a colour, such as #2a6cb8")]
    emblem: Key
    mark: Annotated[str, StringConstraints(min_length=1, max_length=3)]
    food: Count
    gold: Count
    raiding_parties: Count = 0
    upkeep: Upkeep = Upkeep()
    troops: tuple[Troops, ...] = ()


class Area(Ruled):
    name: Name
    ring: Ring
    neighbours: tuple[Key, ...] = ()
    holder: Key | None = None
    terrain: Key | None = None
    wall: Key | None = None
    edge: bool = False


class Wall(Ruled):
    strength: Annotated[tuple[int, ...], Field(min_length=2)]

    @property
    def steps(self) -> int:
        return len(self.strength) - 1


class Modifier(Ruled):
    """What a terrain, a switch or a ruling adds to each kind of roll."""

    name: Name
    ranged: int = 0
    attack: int = 0
    defend: int = 0


class Combat(Ruled):
    rounds: Few
    hit_thresholds: tuple[int, ...]
    stack_limit: Few
    large_token_from: Few
    fighting_in_the_open: Few
    fighting_at_a_wall: Few
    raiders_bonus: int
    walls: dict[Key, Wall]
    terrain: dict[Key, Modifier]
    switches: dict[Key, Modifier]


class Duels(Ruled):
    dice: Few
    follow_through: Face
    dice_per_switch: Few


class Money(Ruled):
    large_gold: Amount
    quick_amounts: tuple[Amount, ...]
    quick_reasons: tuple[Name, ...]


class RaidResult(Model):
    up_to: int | None = None
    general: Name
    anti_raid: Name
    trebuchet: Name


class Raids(Ruled):
    party_steps: Few
    stories: dict[Name, int]
    circumstances: dict[Name, int]
    results: tuple[RaidResult, ...]


class Panic(Ruled):
    start: Count
    riot: Count
    desertion: Count
    surrender: Count


class Role(Ruled):
    name: Name
    team: Key
    powers: tuple[Power, ...] = ()
    spare: bool = False


class Pack(Ruled):
    game: Literal["urr"]
    name: Name
    starts_at: TimeOfDay
    combat_tables: Annotated[int, Field(ge=1, le=12)]
    turns: Turns
    teams: Annotated[dict[Key, Team], Field(min_length=2)]
    unit_types: dict[Key, UnitType]
    areas: dict[Key, Area]
    combat: Combat
    duels: Duels
    money: Money
    raids: Raids
    panic: Panic
    roles: dict[Key, Role]
    briefings: dict[Key, str] = Field(default_factory=dict)

    @property
    def tables(self) -> range:
        return range(1, self.combat_tables + 1)

    @cached_property
    def borders(self) -> Mapping[str, tuple[str, ...]]:
        """Each area's neighbours, from outside in, whichever of the two listed the border."""
        return {
            here: tuple(
                there
                for there, other in self.areas.items()
                if there in area.neighbours or here in other.neighbours
            )
            for here, area in self.areas.items()
        }

    def wall_at(self, area: str) -> Wall | None:
        kind = self.areas[area].wall
        return self.combat.walls[kind] if kind else None

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        if BANK in self.teams:
            raise ValueError(f"No team can be called “{BANK}”: that is the console’s own account")
        unknown = [
            f"{where} names “{key}”, which is not in the pack"
            for where, key, known in self._references()
            if key is not None and key not in known
        ]
        if unknown:
            raise ValueError("; ".join(unknown))
        return self

    def _references(self) -> Iterator[tuple[str, str | None, Mapping[str, object]]]:
        for key, team in self.teams.items():
            yield f"teams.{key}.upkeep", team.upkeep.shared_with, self.teams
            for troops in team.troops:
                yield f"teams.{key}.troops", troops.type, self.unit_types
                yield f"teams.{key}.troops", troops.area, self.areas
        for key, area in self.areas.items():
            yield f"areas.{key}.holder", area.holder, self.teams
            yield f"areas.{key}.terrain", area.terrain, self.combat.terrain
            yield f"areas.{key}.wall", area.wall, self.combat.walls
            for neighbour in area.neighbours:
                yield f"areas.{key}.neighbours", neighbour, self.areas
        for key, role in self.roles.items():
            yield f"roles.{key}.team", role.team, self.teams
        for key in self.briefings:
            yield f"briefings/{key}.md", key, self.teams
