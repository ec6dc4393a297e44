"""The gamemaster's changes to the map."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Flag, Name
from umpire.engine.lines import Line, private, public
from umpire.engine.refusals import Refusal
from umpire.packs.pictures import Pin
from umpire.rulers.base import Command, Event, LocationId, RealmId, RegionId, Tap, proclaimed
from umpire.rulers.land import ownership, regions
from umpire.rulers.pack.world import Attribute, Grade, Place
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Settlement
from umpire.rulers.war import conflicts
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
        if self.owner:
            tap.state.check_realm(self.owner)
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


class RegionMoved(Event):
    tag = "region_moved"
    region: str
    at: Place | None = None
    pin: Pin | None = None

    def apply(self, state: State) -> State:
        was = state.regions[self.region]
        return state.with_region(was.id, at=self.at or was.at, pin=self.pin or was.pin)

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"{state.regions[self.region].name} is moved on the map.")


class MoveRegion(Command):
    """It changes only where the Region is shown, and none of its borders."""

    tag = "move_region"
    label = "Move a Region"

    region: RegionId
    at: Place | None = None
    """Its place on the drawn map: `[from the left, from the top]`, out of 100."""
    pin: Pin | None = None
    """Its place on the map’s picture, in the same way."""

    def decide(self, tap: Tap) -> None:
        region = tap.state.region(self.region)
        if self.at in (None, region.at) and self.pin in (None, region.pin):
            raise Refusal("That changes nothing.")
        for other in tap.state.regions.values():
            if other.at == self.at and other != region:
                raise Refusal(f"{other.name} lies just there. Pick another place.")
        tap.emit(RegionMoved(region=region.id, at=self.at, pin=self.pin))


class RegionRemoved(regions.RegionCeased):
    """Its Locations go with it."""

    tag = "region_removed"

    def premise(self, state: State) -> object:
        return super().premise(state), state.locations_in(self.region)

    def redraw(self, state: State) -> State:
        kept = {key: each for key, each in state.locations.items() if each.region != self.region}
        return replace(super().redraw(state), locations=kept)

    def headline(self, state: State) -> str:
        was, heir = state.regions[self.region].name, state.regions[self.heir].name
        return f"The Region of {was} is taken off the map, and {heir} has its borders."


class RemoveRegion(Command):
    """Its Locations and Settlements go too. A neighbour, its owner’s if it has one, takes its
    borders, and whoever is in it or bound for it."""

    tag = "remove_region"
    label = "Remove a Region"
    topic = TOPIC

    region: RegionId

    def decide(self, tap: Tap) -> None:
        state = tap.state
        if not (region := state.region(self.region)).neighbours:
            raise Refusal(f"{region.name} is the only Region. Add another first.")
        if fights := [
            conflicts.title(it) for it in conflicts.queue(state) if it.region == region.id
        ]:
            raise Refusal(f"First settle or call off {listed(fights)}.")

        def remoteness(key: str) -> tuple[bool, float]:
            other = state.regions[key]
            return other.owner != region.owner, math.dist(other.at, region.at)

        heir = min(region.neighbours, key=remoteness)
        tap.emit(RegionRemoved(region=region.id, heir=heir))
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
