"""The model of a whole pack of Urr, with the checks between its files."""

import datetime
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.faults import Fault
from umpire.engine.fields import Few, Key, Name
from umpire.packs.briefings import filled, filled_text
from umpire.packs.drafts import Draft
from umpire.packs.pictures import PicturePath, Pictures, faults_of_pictures
from umpire.packs.proofreading import Checked
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.characters import Condition, PersonalPower, Role
from umpire.urr.pack.checks import maps, names, playable, troops, wonders
from umpire.urr.pack.diplomacy import Meetings, Vales
from umpire.urr.pack.fighting import Area, Combat, Duels, Wall
from umpire.urr.pack.forces import Team, Trait, UnitType
from umpire.urr.pack.goods import Good
from umpire.urr.pack.magic import Magic, Spell, Wonder
from umpire.urr.pack.outline import OUTLINE
from umpire.urr.pack.places import Landmark, Route
from umpire.urr.pack.siege import Panic, Raids, Siege
from umpire.urr.pack.supplies import Food, Hiring, Money
from umpire.urr.pack.terms import Job, Ring, TimeOfDay
from umpire.urr.pack.tokens import Tokens
from umpire.urr.pack.turns import Turns


class Pack(WithProvenance, Checked):
    outline = OUTLINE

    game: Literal["urr"]
    """Which game the pack is for."""
    name: Name = Field(title="Name of the event")
    """What the event is called, on the hall screen and every sheet."""
    city_name: Name = Field(default="Urr", title="Name of the city")
    """The besieged city. The other files say `{city_name}` wherever they mean it."""
    logo: PicturePath | None = None
    """A picture for the hall screen and the kit."""
    map: PicturePath | None = Field(default=None, title="Picture of the city")
    """A picture of the city, instead of the drawn map. Every area then needs a `pin`."""
    date: datetime.date | None = None
    """For the kit and the timetable. It is written like `2027-03-06`."""
    starts_at: TimeOfDay = Field(title="Start")
    """For the kit and the timetable. It is written like `"10:15"`."""
    combat_tables: Annotated[int, Field(strict=True, ge=1, le=12)]
    """How many there are, each with a station."""
    on_paper: tuple[Job, ...] = Field(default=(), title="Kept on paper")
    """Parts that the console never asks about."""
    key_priority: Few = Field(default=1, title="Roles that matter most")
    """Roles up to this priority are key roles."""
    turns: Turns
    """The turns and their phases."""
    teams: Annotated[dict[Key, Team], Field(min_length=2, max_length=24)]
    """The teams. A team’s key cannot be `bank`, `nobody` or `umpires`."""
    unit_types: Annotated[
        dict[Key, UnitType], Field(min_length=1, max_length=50, title="Kinds of unit")
    ]
    """The kinds of unit."""
    traits: dict[Key, Trait] = Field(default_factory=dict, max_length=50)
    """What sets some units apart: their grade of weapons, or their own way of fighting."""
    areas: Annotated[dict[Key, Area], Field(min_length=1, max_length=100)]
    """The areas of the city’s map. An area’s key cannot be `vales`."""
    landmarks: dict[Key, Landmark] = Field(default_factory=dict, max_length=100)
    """Places within the areas. A landmark cannot share its key with an area or a region."""
    routes: dict[Key, Route] = Field(default_factory=dict, max_length=20, title="Secret ways")
    """Ways into the city that only some teams can use."""
    combat: Combat = Field(title="Fights")
    """Stacks, fights, walls and terrain."""
    duels: Duels
    """The dice of a duel."""
    money: Money = Field(title="Gold")
    """Gold tokens, and moving food or gold."""
    food: Food
    """The price of food, and the crops."""
    goods: dict[Key, Good] = Field(default_factory=dict, max_length=50)
    """Goods besides food and gold. A good’s key cannot be `food`, `gold` or `crops`."""
    hiring: Hiring = Field(
        description="To hire out no troops, keep it and remove its offers.", title="For hire"
    )
    """Troops for hire."""
    siege: Siege = Field(description="To play without the cannon, remove only [cannon] from it.")
    """Siege engines and the cannon."""
    raids: Raids
    """Raiding parties, and what their rolls bring."""
    magic: Magic = Field(description="To play without magic, keep it and delete spells.toml.")
    """Rituals, and how often equipment works."""
    spells: dict[Key, Spell] = Field(default_factory=dict, max_length=200)
    """The spells. [Here is an example](packs.md#writing-a-spell)."""
    equipment: dict[Key, Wonder] = Field(default_factory=dict, max_length=100)
    """The pieces of special equipment."""
    panic: Panic
    """Panic in the city."""
    vales: Vales = Field(
        description="To play without travel, keep only the city’s region in it.", title="The Vales"
    )
    """The map of the Vales is drawn from this file alone. Each region gets the land that is nearest
    to it. Keep two regions about 18 apart, or their names overlap."""
    meetings: Meetings = Meetings()
    """Where people meet. Every region but the city’s is offered as a place too."""
    roles: Annotated[dict[Key, Role], Field(max_length=500)]
    """The characters. [Casting](casting.md) says how they are used."""
    powers: dict[Key, PersonalPower] = Field(
        default_factory=dict, max_length=100, title="Personal powers"
    )
    """Personal powers, which are used at will and never fail."""
    conditions: dict[Key, Condition] = Field(default_factory=dict, max_length=50)
    """What can befall a character or an area."""
    tokens: Tokens = Tokens()
    """How many of each piece the kit prints, besides what follows from the teams’ stocks and
    troops."""
    briefings: dict[str, str] = Field(default_factory=dict)
    guide: str = Field(default="", title="The guide")
    pictures: Pictures = Field(default_factory=dict)

    @property
    def tables(self) -> range:
        return range(1, self.combat_tables + 1)

    @cached_property
    def grades(self) -> Mapping[str, Trait]:
        """The traits that are grades of weapons."""
        return {key: trait for key, trait in self.traits.items() if trait.grade_of}

    @cached_property
    def known_unit_types(self) -> dict[str, UnitType]:
        """The kinds that every player knows of."""
        return {key: kind for key, kind in self.unit_types.items() if not kind.secret}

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

    @cached_property
    def filled_aims(self) -> Mapping[str, str]:
        return {key: filled_text(role.aims, self) for key, role in self.roles.items()}

    def ring(self, ring: Ring) -> list[str]:
        return [key for key, area in self.areas.items() if area.ring == ring]

    def area_of(self, site: str) -> str:
        """A site is a landmark or an area."""
        return self.landmarks[site].area if site in self.landmarks else site

    def site_name(self, site: str) -> str:
        return (self.landmarks.get(site) or self.areas[site]).name

    def wall_at(self, area: str) -> Wall | None:
        kind = self.areas[area].wall
        return self.combat.walls[kind] if kind else None

    @classmethod
    def checks(cls, pack: Draft) -> Iterator[Fault]:
        yield from faults_of_pictures(pack)
        for topic in names, maps, playable, troops, wonders:
            for check in topic.CHECKS:
                yield from check(pack)
