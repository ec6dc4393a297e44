"""The Vales around the city, and the places where people meet."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.fields import Model, Name
from umpire.regions import Atlas, Border
from umpire.standing import Ruled
from umpire.urr.pack.terms import Few, Key, Percent

Terrain = Literal[
    "city", "farmland", "hills", "moor", "forest", "pines", "marsh", "mountains", "volcano", "waste"
]
Place = tuple[Percent, Percent]
"""On the sheet: from the left, and from the top."""
River = Annotated[tuple[Place, ...], Field(min_length=2, max_length=50)]


class Region(Ruled):
    name: Name
    at: Place
    terrain: Terrain = "farmland"
    home_of: tuple[Key, ...] = ()
    roads: dict[Key, Few] = Field(default_factory=dict)
    """The days' march to each neighbour."""
    field: Key | None = None
    """Where an army from here comes on to the city's map."""


class Vales(Ruled):
    city: Key
    days_a_week: Few
    army_speed: Few
    envoy_speed: Few
    rivers: Annotated[tuple[River, ...], Field(max_length=20)] = ()
    regions: Annotated[dict[Key, Region], Field(min_length=1, max_length=40)]

    @property
    def speeds(self) -> dict[Literal["army", "envoy"], int]:
        return {"army": self.army_speed, "envoy": self.envoy_speed}

    @cached_property
    def roads(self) -> tuple[Border, ...]:
        """Each once, whichever of its ends listed it."""
        listed = (
            Border(min(here, there), max(here, there), days)
            for here, region in self.regions.items()
            for there, days in region.roads.items()
            if there in self.regions and there != here
        )
        return tuple(dict.fromkeys(listed))

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas.of(self.regions, self.roads)

    def called(self, region: str) -> str:
        """Its name inside a sentence."""
        name = self.regions[region].name
        return f"the {name[4:]}" if name.startswith("The ") else name

    def home(self, team: str) -> str:
        return next((key for key, r in self.regions.items() if team in r.home_of), self.city)

    @model_validator(mode="after")
    def _is_one_country(self) -> Self:
        if faults := [*self._faults_of_regions(), *self._faults_of_roads()]:
            raise ValueError("; ".join(faults))
        return self

    def _faults_of_regions(self) -> Iterator[str]:
        places: dict[Place, str] = {}
        homes: dict[str, str] = {}
        for key, region in self.regions.items():
            if (first := places.setdefault(region.at, key)) != key:
                yield f"“{first}” and “{key}” are at the same place on the sheet"
            for team in region.home_of:
                if (first := homes.setdefault(team, key)) != key:
                    yield f"“{team}” has two homes, “{first}” and “{key}”"

    def _faults_of_roads(self) -> Iterator[str]:
        for key, region in self.regions.items():
            for other, days in region.roads.items():
                if other not in self.regions:
                    yield f"“{key}” has a road to “{other}”, which is not a region"
                elif other == key:
                    yield f"“{key}” has a road to itself"
                elif key < other and (back := self.regions[other].roads.get(key, days)) != days:
                    yield f"the road between “{key}” and “{other}” is both {days} and {back} days"
        if self.city not in self.regions:
            yield f"the city “{self.city}” is not a region"
            return
        reached = self.atlas.within_reach(self.city)
        for key, region in self.regions.items():
            if key not in reached:
                yield f"no road from the city reaches “{key}”"
            elif key in self.atlas.neighbours[self.city] and not region.field:
                yield f"“{key}” has a road to the city, so it needs a field"


class MeetingPlace(Model):
    name: Name
    region: Key


class Meetings(Ruled):
    places: dict[Key, MeetingPlace]
    ways_there: tuple[Name, ...]
