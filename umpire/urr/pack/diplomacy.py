"""The Vales around the city, and the places where people meet."""

from typing import Annotated

from pydantic import Field

from umpire.fields import Model, Name
from umpire.standing import Ruled
from umpire.urr.pack.terms import Few, Key


class Region(Ruled):
    name: Name
    roads: dict[Key, Few] = Field(default_factory=dict)
    """An army's days to each neighbour."""


class Vales(Ruled):
    city: Key
    regions: Annotated[dict[Key, Region], Field(min_length=1)]


class MeetingPlace(Model):
    name: Name
    region: Key


class Meetings(Ruled):
    places: dict[Key, MeetingPlace]
    ways_there: tuple[Name, ...]
