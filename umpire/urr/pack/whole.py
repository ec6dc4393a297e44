"""The whole pack, in which every name must stand for something."""

import datetime
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.briefings import filled
from umpire.cast import UMPIRES_TEAM
from umpire.fields import Name
from umpire.ledger import BANK
from umpire.standing import Ruled
from umpire.urr.pack.diplomacy import Meetings, Vales
from umpire.urr.pack.fighting import Area, Combat, Duels, Wall
from umpire.urr.pack.forces import Role, Team, UnitType
from umpire.urr.pack.magic import Magic, Spell, Wonder
from umpire.urr.pack.siege import Panic, Raids, Siege
from umpire.urr.pack.supplies import Food, Hiring, Money
from umpire.urr.pack.terms import NOBODY, VALES, Few, Job, Key, Ring, TimeOfDay
from umpire.urr.pack.tokens import Tokens
from umpire.urr.pack.turns import Turns

Reference = tuple[str, str | None, Mapping[str, object]]
"""Where a key is named, the key, and the table that should have it."""


class Pack(Ruled):
    game: Literal["urr"]
    name: Name
    date: datetime.date | None = None
    starts_at: TimeOfDay
    combat_tables: Annotated[int, Field(ge=1, le=12)]
    on_paper: tuple[Job, ...] = ()
    key_priority: Few = 1
    turns: Turns
    teams: Annotated[dict[Key, Team], Field(min_length=2)]
    unit_types: dict[Key, UnitType]
    areas: dict[Key, Area]
    combat: Combat
    duels: Duels
    money: Money
    food: Food
    hiring: Hiring
    siege: Siege
    raids: Raids
    magic: Magic
    spells: dict[Key, Spell]
    equipment: dict[Key, Wonder]
    panic: Panic
    vales: Vales
    meetings: Meetings
    roles: dict[Key, Role]
    tokens: Tokens = Tokens()
    briefings: dict[Key, str] = Field(default_factory=dict)
    guide: str = ""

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

    @cached_property
    def filled_briefings(self) -> Mapping[str, str]:
        return {team: filled(briefing, self) for team, briefing in self.briefings.items()}

    def ring(self, ring: Ring) -> list[str]:
        return [key for key, area in self.areas.items() if area.ring == ring]

    def wall_at(self, area: str) -> Wall | None:
        kind = self.areas[area].wall
        return self.combat.walls[kind] if kind else None

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        if BANK in self.teams:
            raise ValueError(f"No team can be called “{BANK}”: that is the console’s own account")
        if NOBODY in self.teams:
            raise ValueError(f"No team can be called “{NOBODY}”: that is who holds free ground")
        if UMPIRES_TEAM in self.teams:
            raise ValueError(f"No team can be called “{UMPIRES_TEAM}”: that is who runs the game")
        if VALES in self.areas:
            raise ValueError(f"No area can be called “{VALES}”: that is everywhere off the map")
        unknown = [
            f"{where} names “{key}”, which is not in the pack"
            for where, key, known in (*self._references(), *self._references_of_the_week())
            if key is not None and key not in known
        ]
        if unknown:
            raise ValueError("; ".join(unknown))
        return self

    @model_validator(mode="after")
    def _bills_are_shared_both_ways(self) -> Self:
        for key, team in self.teams.items():
            if other := team.upkeep.shared_with:
                theirs = self.teams[other].upkeep
                if other == key or (theirs.shared_with, theirs.food) != (key, team.upkeep.food):
                    raise ValueError(
                        f"teams.{key}.upkeep is shared with “{other}”, so that must be another "
                        f"team, which shares the same food with “{key}”"
                    )
        return self

    @model_validator(mode="after")
    def _roads_meet_the_edge(self) -> Self:
        for key, region in self.vales.regions.items():
            if region.field and not self.areas[region.field].edge:
                raise ValueError(
                    f"vales.regions.{key}.field names “{region.field}”, which is not on the edge "
                    "of the city’s map"
                )
        return self

    def _references(self) -> Iterator[Reference]:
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
        for key, region in self.vales.regions.items():
            yield f"vales.regions.{key}.field", region.field, self.areas
            for home_of in region.home_of:
                yield f"vales.regions.{key}.home_of", home_of, self.teams
        for key, place in self.meetings.places.items():
            yield f"meetings.places.{key}.region", place.region, self.vales.regions
        for key in self.briefings:
            yield f"briefings/{key}.md", key, self.teams

    def _references_of_the_week(self) -> Iterator[Reference]:
        for key, team in self.teams.items():
            for engines in team.engines:
                yield f"teams.{key}.engines", engines.type, self.siege.engines
                yield f"teams.{key}.engines", engines.area, self.areas
        for key, offer in self.hiring.offers.items():
            yield f"hiring.offers.{key}.type", offer.type, self.unit_types
            yield f"hiring.offers.{key}.only_for", offer.only_for, self.teams
        for file, wonders in ("spells", self.spells), ("equipment", self.equipment):
            for key, wonder in wonders.items():
                yield f"{file}.{key}.team", wonder.team, self.teams
                for working in wonder.workings:
                    yield f"{file}.{key}.summons", working.summons, self.siege.engines
        if cannon := self.siege.cannon:
            yield "siege.cannon.equipment", cannon.equipment, self.equipment
            yield "siege.cannon.spotter", cannon.spotter, self.equipment
            yield "siege.cannon.gunner", cannon.gunner, self.roles
        for key in self.panic.city, *self.panic.in_the_city, *self.panic.teams_spared:
            yield "panic", key, self.teams
        for key in self.panic.roles_spared:
            yield "panic.roles_spared", key, self.roles
        for key, cause in self.panic.causes.items():
            yield f"panic.causes.{key}.breach_of", cause.breach_of, self.combat.walls
