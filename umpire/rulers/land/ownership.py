"""Locations changing hands: merging, occupation, and what that does to Regions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Name, Pick
from umpire.engine.immutable import without
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.rulers.base import (
    Command,
    Event,
    ForARealm,
    LocationId,
    MapEvent,
    RealmId,
    Tap,
    proclaimed,
)
from umpire.rulers.land import regions, travel
from umpire.rulers.pack.world import QUARTERS
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Location
from umpire.rulers.war import conflicts
from umpire.text.words import listed

OccupiedId = Annotated[Id, Pick("occupied")]


def merges(state: State, location: Location) -> list[Location]:
    """The occupier's neighbouring Locations that have room for what this one holds."""
    if location.occupier is None:
        return []
    next_door = state.regions[location.region].neighbours
    return [
        there
        for there in state.working(location.occupier)
        if there.region in next_door
        and not (there.attribute and location.attribute)
        and not (there.settlement and location.settlement)
    ]


class LocationTaken(MapEvent):
    tag = "location_taken"
    location: str
    realm: str

    def premise(self, state: State) -> object:
        location = state.locations[self.location]
        return location.occupier, state.regions[location.region].owner

    def redraw(self, state: State) -> State:
        is_its_own = state.regions[state.locations[self.location].region].owner == self.realm
        occupier = None if is_its_own else self.realm
        return state.with_location(self.location, occupier=occupier, to_merge=not is_its_own)

    def tell(self, state: State) -> Iterator[Line]:
        was = state.holder_of(self.location)
        loser = f"from {state.realm_name(was)}" if was else "from the wild"
        name = state.location_name(self.location)
        yield proclaimed(
            f"{name} passes {loser} to {state.realm_name(self.realm)}.", was, self.realm
        )


class LocationOccupied(Event):
    tag = "location_occupied"
    location: str

    def apply(self, state: State) -> State:
        return state.with_location(self.location, to_merge=False)

    def tell(self, state: State) -> Iterator[Line]:
        name = state.location_name(self.location)
        yield proclaimed(f"{name} cannot merge, and is Occupied.", state.holder_of(self.location))


class LocationMerged(Event):
    tag = "location_merged"
    location: str
    into: str

    def premise(self, state: State) -> object:
        return state.locations[self.location]

    def apply(self, state: State) -> State:
        gone, there = state.locations[self.location], state.locations[self.into]
        for siege in (each for each in state.conflicts.values() if each.location == gone.id):
            state = state.with_conflict(siege.id, merged_into=state.location_name(there.id))
        return replace(state, locations=without(state.locations, gone.id)).with_location(
            there.id,
            attribute=there.attribute or gone.attribute,
            settlement=there.settlement or gone.settlement,
        )

    def tell(self, state: State) -> Iterator[Line]:
        gone, there = map(state.location_name, (self.location, self.into))
        loser = state.regions[state.locations[self.location].region].owner
        yield proclaimed(f"{gone} merges into {there}.", loser, state.holder_of(self.location))


def hand_over(tap: Tap, location: str, realm: str) -> None:
    tap.emit(LocationTaken(location=location, realm=realm))
    settle(tap)


def settle(tap: Tap, leaving_no_choice: bool = False) -> None:
    """Merge, occupy and hand over whatever the map now calls for, until nothing more follows."""
    while _merge_or_occupy(tap, leaving_no_choice) or _take_a_region(tap):
        pass
    travel.follow_the_map(tap)
    conflicts.drop_the_void(tap)


def _merge_or_occupy(tap: Tap, leaving_no_choice: bool) -> bool:
    for location in (each for each in tap.state.locations.values() if each.to_merge):
        options = merges(tap.state, location)
        is_bare = not location.attribute and not location.settlement
        if not options:
            tap.emit(LocationOccupied(location=location.id))
            return True
        if len(options) == 1 or is_bare or leaving_no_choice:
            _merge(tap, location, options[0])
            return True
    return False


def _merge(tap: Tap, location: Location, into: Location) -> None:
    tap.emit(LocationMerged(location=location.id, into=into.id))
    regions.cease_if_empty(tap, location.region, heir=into.region)


def _take_a_region(tap: Tap) -> bool:
    for region in dict.fromkeys(e.region for e in tap.state.locations.values() if e.occupier):
        inside = tap.state.locations_in(region)
        if len({each.occupier for each in inside}) == 1 and not any(e.to_merge for e in inside):
            tap.emit(regions.OwnerChanged(region=region, owner=inside[0].occupier))
            return True
    return False


def _occupied_by(state: State, realm: str, location: str) -> Location:
    if (found := state.location(location)).occupier != realm:
        name = state.location_name(location)
        raise Refusal(f"{state.realm_name(realm)} does not occupy {name}.")
    return found


class MergeLocation(ForARealm):
    """Pick the Location of yours, in a Region next door, that one you have taken joins."""

    tag = "merge_location"
    label = "Merge a Location"

    location: OccupiedId
    into: LocationId
    """The view’s `merges` lists those that fit."""

    def act(self, tap: Tap, realm: str) -> None:
        state = tap.state
        location = _occupied_by(state, realm, self.location)
        if (into := state.location(self.into)) not in (options := merges(state, location)):
            names = listed((state.location_name(each.id) for each in options), "or")
            raise Refusal(
                "A Location merges only into a Region of yours next door, and a Location holds "
                f"one Attribute and one Settlement. {f'Pick {names}.' if names else 'None fits.'}"
            )
        _merge(tap, location, into)
        settle(tap)


class FormRegion(ForARealm):
    """Make a new Region of four Locations that you occupy in adjacent Regions."""

    tag = "form_region"
    label = "Form a Region"

    name: Name
    locations: Annotated[tuple[OccupiedId, ...], Field(max_length=len(QUARTERS))]

    def act(self, tap: Tap, realm: str) -> None:
        state = tap.state
        taken = [_occupied_by(state, realm, key) for key in dict.fromkeys(self.locations)]
        if len(taken) != len(QUARTERS):
            raise Refusal(f"A new Region takes {len(QUARTERS)} Occupied Locations.")
        if waiting := [state.location_name(each.id) for each in taken if each.to_merge]:
            raise Refusal(f"{listed(waiting)} can merge, and so must. Pick where.")
        sources = list(dict.fromkeys(each.region for each in taken))
        if state.atlas.among(sources).cut_off():
            raise Refusal("Those Locations do not lie in adjacent Regions.")
        around = [there for key in sources for there in (key, *state.regions[key].neighbours)]
        # No source Region is left empty, since occupying all of one would have won it.
        regions.add(tap, self.name, realm, near=sources, neighbours=around, taking=taken)
        settle(tap)


class HandOverLocation(Command):
    """Pass a Location to a Realm, as war or trade would. It merges if it can."""

    tag = "hand_over_location"
    label = "Hand a Location over"
    topic = "The map"

    location: LocationId
    to: RealmId

    def decide(self, tap: Tap) -> None:
        tap.state.check_realm(self.to)
        name = tap.state.realm_name(self.to)
        if tap.state.holder(tap.state.location(self.location)) == self.to:
            raise Refusal(f"{name} holds {tap.state.location_name(self.location)} already.")
        hand_over(tap, self.location, self.to)
