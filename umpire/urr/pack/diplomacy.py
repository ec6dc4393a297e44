"""The Vales around the city, and the places where people meet."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Few, Key, Model, Name, Percent
from umpire.mechanics.regions import Atlas, Border
from umpire.packs.pictures import PicturePath, Pin
from umpire.packs.provenance import WithProvenance
from umpire.text.words import inside_a_sentence

Terrain = Literal[
    "city", "farmland", "hills", "moor", "forest", "pines", "marsh", "mountains", "volcano", "waste"
]
Place = tuple[Percent, Percent]
"""On the sheet: from the left, and from the top."""
River = Annotated[tuple[Place, ...], Field(min_length=2, max_length=50)]


class Region(WithProvenance):
    name: Name
    at: Place = Field(title="Place")
    """Where it lies on the drawn map, in percent. It is written `[from the left, from the top]`."""
    pin: Pin | None = None
    """Its place on the map’s picture, in percent. It is written `[from the left, from the top]`."""
    terrain: Terrain = "farmland"
    """What is drawn."""
    home_of: tuple[Key, ...] = ()
    """The teams that live there. One with no home lives in the city."""
    roads: dict[Key, Few] = Field(default_factory=dict, max_length=40)
    """The days’ march to each neighbour, listed from either end. Every region must be reached."""
    field: Key | None = Field(default=None, title="Way into the city")
    """The area on the edge of the city’s map where its road ends. Required if it has a road to the
    city."""


class Vales(WithProvenance):
    city_region: Key = Field(title="The city’s region")
    """The region that the city’s map lies in."""
    days_a_week: Few = Field(title="Days in a week")
    """The days of travel in a week."""
    army_speed: Few = Field(title="Speed of an army")
    """How many days’ march an army covers in a day."""
    envoy_speed: Few = Field(title="Speed of an envoy")
    """How many days’ march an envoy covers in a day."""
    map: PicturePath | None = Field(default=None, title="Picture of the Vales")
    """A picture of the Vales, instead of the drawn map. Every region then needs a `pin`."""
    rivers: Annotated[tuple[River, ...], Field(max_length=20)] = ()
    """Each is a list of places, like a region’s `at`. They are only drawn."""
    regions: Annotated[dict[Key, Region], Field(min_length=1, max_length=40)]
    """The regions."""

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
        return inside_a_sentence(self.regions[region].name)

    def home(self, team: str) -> str:
        return next((key for key, r in self.regions.items() if team in r.home_of), self.city_region)


class MeetingPlace(Model):
    name: Name
    region: Key
    """The region that it lies in."""


class Meetings(WithProvenance):
    places: dict[Key, MeetingPlace] = Field(default_factory=dict, max_length=100)
    """Places that are offered as one tap each."""
    ways_there: tuple[Name, ...] = Field(default=(), title="Ways of getting there")
    """Ready-made words for how somebody got to a meeting."""
