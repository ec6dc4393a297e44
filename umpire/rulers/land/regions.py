"""Regions coming into being, changing owner, and ceasing to exist."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, product
from statistics import fmean

from umpire.engine.immutable import without
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.packs.pictures import Pin
from umpire.rulers.base import MapEvent, Tap, noted, proclaimed
from umpire.rulers.land import travel
from umpire.rulers.pack.world import FRESH, MOST_REGIONS, QUARTERS, Place
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Location, Region, Traveller
from umpire.text.words import is_taken


def linked(regions: Mapping[str, Region], one: str, others: Iterable[str]) -> dict[str, Region]:
    """The Regions, with that one's neighbours set to exactly these, in both directions."""
    theirs = set(others) - {one}

    def neighbours(key: str) -> set[str]:
        if key == one:
            return theirs
        rest = set(regions[key].neighbours) - {one}
        return rest | {one} if key in theirs else rest

    return {
        key: replace(r, neighbours=tuple(sorted(neighbours(key)))) for key, r in regions.items()
    }


def check_name_is_free(state: State, name: str, but_for: str | None = None) -> None:
    if is_taken(name, (r.name for r in state.regions.values() if r.id != but_for)):
        raise Refusal(f"There is a Region called {name} already. Pick another name.")


class RegionAdded(MapEvent):
    tag = "region_added"
    region: Region
    locations: tuple[Location, ...]
    """New ones, or those that it is formed from."""

    def redraw(self, state: State) -> State:
        regions = {**state.regions, self.region.id: self.region}
        return replace(
            state,
            regions=linked(regions, self.region.id, self.region.neighbours),
            locations={**state.locations, **{each.id: each for each in self.locations}},
        )

    def tell(self, state: State) -> Iterator[Line]:
        name, owner = self.region.name, self.region.owner
        if owner and self.locations[0].id in state.locations:
            yield proclaimed(f"{state.realm_name(owner)} forms the new Region of {name}.", owner)
        else:
            yield proclaimed(f"The Region of {name} is added to the map.", owner)


def add(
    tap: Tap,
    name: str,
    owner: str | None,
    near: Sequence[str],
    neighbours: Iterable[str],
    taking: Sequence[Location] = (),
) -> None:
    state, key = tap.state, f"region-{tap.new_id}"
    while key in state.pack.map.regions:  # A pack may number its Regions in the same way.
        key += "-new"
    check_name_is_free(state, name)
    if len(state.regions) >= MOST_REGIONS:
        raise Refusal(f"The map has room for {MOST_REGIONS} Regions, and is full.")
    taking = taking or [Location(f"{key}-{q}", key, q, site.attribute) for q, site in FRESH.items()]
    locations = (
        replace(each, region=key, quarter=quarter, occupier=None)
        for each, quarter in zip(taking, QUARTERS, strict=True)
    )
    at = _room_near({k: region.at for k, region in state.regions.items()}, near)
    terrain, borders = state.regions[near[0]].terrain, tuple(sorted(set(neighbours)))
    region = Region(key, name, at, terrain, owner, borders, _pin_near(state, near))
    tap.emit(RegionAdded(region=region, locations=tuple(locations)))


def pin_of(state: State, key: str) -> Pin | None:
    """One that was added before the map had a picture lies among its neighbours."""
    region = state.regions[key]
    if region.pin or not state.pack.map.picture:
        return region.pin
    around = [pin for other in region.neighbours if (pin := state.regions[other].pin)]
    xs, ys = zip(*around or [region.at], strict=True)
    return round(fmean(xs), 1), round(fmean(ys), 1)


def _pin_near(state: State, near: Sequence[str]) -> Pin | None:
    pins = {key: pin for key in state.regions if (pin := pin_of(state, key))}
    return _room_near(pins, near) if state.pack.map.picture else None


def _room_near(places: Mapping[str, Pin], near: Sequence[str]) -> Place:
    """As close to the middle of those Regions as leaves room to draw it."""
    middle = [fmean(places[key][axis] for key in near) for axis in (0, 1)]
    taken = list(places.values())

    def merit(at: Place) -> float:
        return min(math.dist(at, other) for other in taken) - 0.6 * math.dist(at, middle)

    free = ((x, y) for x, y in product(range(8, 93, 2), repeat=2) if (x, y) not in taken)
    return max(free, key=merit)


class OwnerChanged(MapEvent):
    tag = "owner_changed"
    region: str
    owner: str | None

    def premise(self, state: State) -> object:
        occupiers = {each.id: each.occupier for each in state.locations_in(self.region)}
        return state.regions[self.region].owner, occupiers

    def redraw(self, state: State) -> State:
        for location in state.locations_in(self.region):
            if location.occupier == self.owner:
                state = state.with_location(location.id, occupier=None, to_merge=False)
        return state.with_region(self.region, owner=self.owner)

    def tell(self, state: State) -> Iterator[Line]:
        fate = f"belongs to {state.realm_name(self.owner)}" if self.owner else "is Wild"
        was = state.regions[self.region]
        yield proclaimed(f"The Region of {was.name} now {fate}.", was.owner, self.owner)


class RegionCeased(MapEvent):
    """A Region is gone. Its heir takes its borders, and whoever was in it or bound for it."""

    tag = "region_ceased"
    region: str
    heir: str

    def premise(self, state: State) -> object:
        return state.regions[self.region].neighbours, self._affected(state)

    def _affected(self, state: State) -> list[Traveller]:
        return [each for each in state.travellers.values() if self._moved(each) != each]

    def redraw(self, state: State) -> State:
        borders = *state.regions[self.heir].neighbours, *state.regions[self.region].neighbours
        regions = without(linked(state.regions, self.region, ()), self.region)
        for key, army in state.armies.items():
            if army.orders and army.orders.region == self.region:
                state = state.with_army(key, orders=replace(army.orders, region=self.heir))
        sightings = (replace(each, region=self._now(each.region)) for each in state.sightings)
        return replace(
            state,
            regions=linked(regions, self.heir, set(borders) - {self.region}),
            travellers={key: self._moved(each) for key, each in state.travellers.items()},
            sightings=tuple(dict.fromkeys(sightings)),
            conflicts={
                key: replace(c, region=self._now(c.region)) for key, c in state.conflicts.items()
            },
        )

    def _now(self, region: str) -> str:
        return self.heir if region == self.region else region

    def _moved(self, was: Traveller) -> Traveller:
        at, *ahead = (each for each, _ in groupby(map(self._now, (was.at, *was.ahead))))
        leg = was.leg if ahead else was.last_leg
        return replace(was, home=self._now(was.home), at=at, ahead=tuple(ahead), leg=leg)

    def headline(self, state: State) -> str:
        return f"{state.regions[self.region].name} has no Location left, and is no more."

    def tell(self, state: State) -> Iterator[Line]:
        was = state.regions[self.region]
        yield proclaimed(self.headline(state), was.owner)
        heir = state.regions[self.heir].name
        for it in self._affected(state):
            whose = travel.whose(state, it)
            yield noted(f"{whose} has {heir} in place of {was.name} on its road.", it.realm)


def cease_if_empty(tap: Tap, region: str, heir: str) -> None:
    if not tap.state.locations_in(region):
        tap.emit(RegionCeased(region=region, heir=heir))
