"""Landmarks, and the routes that bypass the map."""

from typing import Literal

from pydantic import Field

from umpire.engine.fields import Count, Key, Name
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.results import Results
from umpire.urr.pack.terms import Words

Sign = Literal["building", "farm", "graveyard", "statue", "wagon", "stones"]


class Landmark(WithProvenance):
    name: Name
    area: Key
    """The area that it lies in."""
    sign: Sign = "building"
    """What the maps draw for it."""
    text: Words = Field(default="", title="Description")
    """What everybody knows of it."""
    owner: Key | None = None
    """The team that it belongs to. Only a landmark with an owner is offered as a raid’s target."""
    results: Results | None = None
    """What a raid on it reads, instead of the usual rows of `raids.toml`. A guard reads the usual
    rows, and `blows_up` destroys the raiding party."""


class Route(WithProvenance):
    name: Name
    owner: Key
    """The team that can always use it, and that opens it to others."""
    region: Key = Field(title="Starts in")
    """Its outer end, a region of the Vales."""
    leads_to: Key
    """Its inner end, a landmark or an area."""
    days: Count = 0
    """The days that an army takes to pass through it."""
    text: Words = Field(default="", title="Description")
    """What those who know of it read."""
    known_to: tuple[Key, ...] = Field(default=(), max_length=24)
    """The other teams that know of it from the start. The rest learn when it is opened to them."""
