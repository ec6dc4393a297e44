"""The gamemaster's changes to the map."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Flag, Name
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Command, Event, LocationId, RealmId, RegionId, Tap, proclaimed
from umpire.rulers.land import ownership, regions
from umpire.rulers.pack.world import Attribute, Grade
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Settlement
from umpire.text.words import listed

TOPIC = "The map"


class RegionRenamed(Event):
    tag = "region_renamed"
    region: str
    name: str

    def apply(self, state: State) -> State:
        return state.with_region(self.region, name=self.name)

    def tell(self, state: State) -> Iterator[Line]:
        was = state.regions[self.region]
        yield proclaimed(f"{was.name} is now called {self.name}.", was.owner)


class RenameRegion(Command):
    """Its Locations take the new name too."""

    tag = "rename_region"
    label = "Rename a Region"
    topic = TOPIC

    region: RegionId
    name: Name

    def decide(self, tap: Tap) -> None:
        if tap.state.region(self.region).name == self.name:
            raise Refusal("That changes nothing.")
        regions.check_name_is_free(tap.state, self.name, but_for=self.region)
        tap.emit(RegionRenamed(region=self.region, name=self.name))


class ReassignRegion(Command):
    """Give a whole Region to a Realm. With no owner, it is Wild."""

    tag = "reassign_region"
    label = "Reassign a Region"
    topic = TOPIC

    region: RegionId
    owner: RealmId | None = None

    def decide(self, tap: Tap) -> None:
        if (region := tap.state.region(self.region)).owner == self.owner:
            whose = f"belongs to {tap.state.realm_name(self.owner)}" if self.owner else "is Wild"
            raise Refusal(f"{region.name} {whose} already.")
        tap.emit(regions.OwnerChanged(region=self.region, owner=self.owner))
        ownership.settle(tap)


class RegionsLinked(Event):
    tag = "regions_linked"
    region: str
    other: str
    linked: bool

    def apply(self, state: State) -> State:
        others = set(state.regions[self.region].neighbours) - {self.other}
        neighbours = others | {self.other} if self.linked else others
        return replace(state, regions=regions.linked(state.regions, self.region, neighbours))

    def tell(self, state: State) -> Iterator[Line]:
        names = listed(state.region(key).name for key in (self.region, self.other))
        yield public(f"{names} are {'now' if self.linked else 'no longer'} neighbours.")


class LinkRegions(Command):
    """Make two Regions neighbours, or part them. The map must stay in one piece."""

    tag = "link_regions"
    label = "Link or part two Regions"
    topic = TOPIC

    region: RegionId
    other: RegionId
    linked: Annotated[Flag, Field(title="Neighbours")] = True
    """With `false`, they are parted."""

    def decide(self, tap: Tap) -> None:
        region, other = map(tap.state.region, (self.region, self.other))
        if region == other:
            raise Refusal("A Region is not its own neighbour. Pick two different ones.")
        if (other.id in region.neighbours) == self.linked:
            relation = "neighbours already" if self.linked else "not neighbours"
            raise Refusal(f"{region.name} and {other.name} are {relation}.")
        tap.emit(RegionsLinked(region=region.id, other=other.id, linked=self.linked))
        if cut_off := [tap.state.regions[key].name for key in tap.state.atlas.cut_off()]:
            raise Refusal(f"That would cut off {listed(cut_off)}. Link another way there first.")
        ownership.settle(tap)


class AddRegion(Command):
    """It starts with four Locations and three Attributes, beside its neighbours."""

    tag = "add_region"
    label = "Add a Region"
    topic = TOPIC

    name: Name
    neighbours: Annotated[tuple[RegionId, ...], Field(min_length=1, max_length=20)]
    owner: RealmId | None = None

    def decide(self, tap: Tap) -> None:
        near = [tap.state.region(key).id for key in self.neighbours]
        if self.owner:
            tap.state.check_realm(self.owner)
        regions.add(tap, self.name, self.owner, near, near)
        ownership.settle(tap)


class LocationCorrected(Event):
    tag = "location_corrected"
    location: str
    attribute: Attribute | None
    settlement: Settlement | None

    def apply(self, state: State) -> State:
        changes = {"attribute": self.attribute, "settlement": self.settlement}
        return state.with_location(self.location, **changes)

    def tell(self, state: State) -> Iterator[Line]:
        town = self.settlement
        grade = f"the {town.grade.title()} Settlement of " if town and town.grade else ""
        holds = self.attribute and self.attribute.title(), town and f"{grade}{town.name}"
        name = state.location_name(self.location)
        news = f"{name} now holds {listed(filter(None, holds)) or 'nothing'}."
        yield proclaimed(news, state.holder_of(self.location))


class CorrectLocation(Command):
    """Change what a Location holds. What you leave empty stays as it is."""

    tag = "correct_location"
    label = "Change a Location"
    topic = TOPIC

    location: LocationId
    attribute: Literal[Attribute, "none"] | None = None
    """`none` removes it."""
    settlement: Literal[Grade, "none"] | None = None
    """`none` removes it."""
    name: Annotated[Name | None, Field(title="The Settlement’s name")] = None

    def decide(self, tap: Tap) -> None:
        was = tap.state.location(self.location)
        attribute = None if self.attribute == "none" else self.attribute or was.attribute
        town = None if self.settlement == "none" else was.settlement
        if self.settlement and self.settlement != "none":
            town = town or Settlement(tap.state.location_name(was.id), None)
            town = replace(town, grade=self.settlement, becoming=None, stages=0)
        if self.name and town is None:
            raise Refusal("There is no Settlement to name. Pick Minor or Major too.")
        town = town and replace(town, name=self.name or town.name)
        if (attribute, town) == (was.attribute, was.settlement):
            raise Refusal("That changes nothing.")
        tap.emit(LocationCorrected(location=was.id, attribute=attribute, settlement=town))
        ownership.settle(tap)
