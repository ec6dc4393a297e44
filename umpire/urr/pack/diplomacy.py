"""The Vales around the city, and the places where people meet."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Few, Key, Model, Name, Percent
from umpire.mechanics.regions import Atlas, Border
from umpire.packs.provenance import Ruled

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
    roads: dict[Key, Few] = Field(default_factory=dict, max_length=40)
    """The days' march to each neighbour."""
    field: Key | None = None
    """Where an army from here comes on to the city's map."""


class Vales(Ruled):
    city_region: Key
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
        return next((key for key, r in self.regions.items() if team in r.home_of), self.city_region)


class MeetingPlace(Model):
    name: Name
    region: Key


class Meetings(Ruled):
    places: dict[Key, MeetingPlace] = Field(default_factory=dict, max_length=100)
    ways_there: tuple[Name, ...] = ()
