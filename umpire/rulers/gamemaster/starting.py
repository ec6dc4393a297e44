"""The world that a pack starts a campaign with, and how a changed pack changes that world."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from umpire.engine.fields import Model
from umpire.rulers.pack import Pack
from umpire.rulers.pack.world import MOST_REGIONS
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Location, Region, Settlement
from umpire.rulers.war.armies import ArmyRaised, free_name
from umpire.text.words import plain

_WORLD = "realms", "regions", "locations", "travellers", "armies"


def starting_regions(pack: Pack) -> dict[str, Region]:
    """A border counts whichever of its two Regions lists it."""
    lands = pack.map.regions
    regions = {}
    for key, land in lands.items():
        near = sorted(k for k in lands if k in land.neighbours or key in lands[k].neighbours)
        regions[key] = Region(
            key, land.name, land.at, land.terrain, land.owner, tuple(near), land.pin
        )
    return regions


def starting_locations(pack: Pack) -> Iterator[Location]:
    for key, land in pack.map.regions.items():
        for quarter, site in land.locations.items():
            town = site.settlement
            settlement = Settlement(town.name, town.grade) if town else None
            yield Location(f"{key}-{quarter}", key, quarter, site.attribute, settlement)


def starting_world(state: State, pack: Pack) -> State:
    state = replace(
        state,
        realms=pack.realms,
        removed_realms=(),
        regions=starting_regions(pack),
        locations={each.id: each for each in starting_locations(pack)},
        travellers={},
        armies={},
    )
    for key, realm in pack.realms.items():
        for number, might in enumerate(realm.armies, 1):
            name, region = free_name(state, key), state.regions_of(key)[0]
            army = ArmyRaised(
                id=f"{key}-{number}", realm=key, name=name, region=region, might=might
            )
            state = army.apply(state)
    return state


def is_under_way(state: State) -> bool:
    return bool(state.phase or state.accounts)


def shape(pack: Pack) -> object:
    """All of the world but its names and looks. Once play begins, only play changes it."""
    regions = {key: (r.owner, set(r.neighbours)) for key, r in starting_regions(pack).items()}
    places = {
        each.id: (each.attribute, each.settlement and each.settlement.grade)
        for each in starting_locations(pack)
    }
    return {key: realm.armies for key, realm in pack.realms.items()}, regions, places


def amended_world(state: State, pack: Pack) -> State:
    """Only what differs between the two packs changes, so what was done on the screens stands."""
    if pack.realms is state.pack.realms and pack.map is state.pack.map:
        return state
    old, new = (starting_world(State(each), each) for each in (state.pack, pack))
    # Reordering Regions must not march the starting Armies of a campaign under way.
    parts = _WORLD[:3] if is_under_way(state) else _WORLD
    world = {part: _merged(*(getattr(each, part) for each in (old, new, state))) for part in parts}
    handed = {
        key: state.handovers.get(key, 0) + 1
        for key, realm in world["realms"].items()
        if realm.played_by != state.realms.get(key, realm).played_by
    }
    removed = tuple(key for key in state.removed_realms if key in world["realms"])
    return replace(state, **world, removed_realms=removed, handovers={**state.handovers, **handed})


def _merged(old: Any, new: Any, now: Any) -> Any:
    """`now`, changed as `old` is changed into `new`. None is a thing that is not there."""
    if isinstance(now, Mapping):
        keys = {**now, **new} if list(old) == list(new) else {**new, **now}
        things = {key: _merged(old.get(key), new.get(key), now.get(key)) for key in keys}
        return {key: thing for key, thing in things.items() if thing is not None}
    if old == new:
        return now
    if now is None:
        return new if old is None or isinstance(old, str | tuple) else None
    if old == now or old is None or new is None:
        return new
    if isinstance(now, Model):
        fields = {key: _merged(getattr(old, key), getattr(new, key), each) for key, each in now}
        return now.model_copy(update=fields)
    if is_dataclass(now) and not isinstance(now, type):
        return replace(now, **{key: _field(key, old, new, now) for key in now.__dataclass_fields__})
    return new


def _field(key: str, *things: object) -> object:
    old, new, now = (getattr(each, key) for each in things)
    if key == "neighbours" and old != new:
        return tuple(sorted({*now} - ({*old} - {*new}) | ({*new} - {*old})))
    return _merged(old, new, now)


def clashes(before: State, after: State) -> Iterator[str]:
    """Where a pack's changes and those made on the screens cannot both stand."""
    if before.realms is not after.realms:
        for check in _taken_away, _taken_twice, _broken:
            yield from dict.fromkeys(check(before, after))


def _taken_away(before: State, after: State) -> Iterator[str]:
    start = starting_world(before, before.pack)
    for key, region in before.regions.items():
        if key not in after.regions and _is_used(key, before, start, after):
            yield f"{region.name} has been changed on the screens, so the pack cannot take it away."
    users = {each.owner for each in after.regions.values()}
    users |= {each.realm for each in after.travellers.values()}
    for key, realm in {**after.pack.realms, **before.realms}.items():
        if key in users and key not in after.realms and key in before.realms:
            yield f"{realm.name} has been given land or an Army on the screens, so it must stay."
        elif key in users and key not in after.realms_in_play:
            yield f"{realm.name} has left the campaign, so it can be given no land and no Army."


def _taken_twice(before: State, after: State) -> Iterator[str]:
    old, new = before.pack, after.pack
    tables: tuple[tuple[Mapping[str, Any], ...], ...] = (
        (before.realms, after.realms, old.realms, new.realms),
        (before.regions, after.regions, old.map.regions, new.map.regions),
    )
    for was, now, in_old, in_new in tables:
        had, has = (Counter(plain(each.name) for each in table.values()) for table in (was, now))
        for key, thing in now.items():
            is_made_twice = key in was and key in in_new and key not in in_old
            if is_made_twice or has[plain(thing.name)] > max(had[plain(thing.name)], 1):
                yield f"The name {thing.name} has been taken on the screens. Pick another."
    places = Counter(each.at for each in after.regions.values())
    for key, region in after.regions.items():
        if places[region.at] > 1 and region.at != getattr(before.regions.get(key), "at", None):
            yield f"Another Region has been put where {region.name} would lie. Move it a little."


def _broken(before: State, after: State) -> Iterator[str]:
    regions = after.regions
    if len(regions) > max(MOST_REGIONS, len(before.regions)):
        yield f"With those added on the screens, that is more than {MOST_REGIONS} Regions."
    named = {near for each in regions.values() for near in each.neighbours}
    named |= {each.region for each in after.locations.values()}
    named |= {each.at for each in after.travellers.values()}
    if gone := named - regions.keys():
        for land in filter(None, map(after.pack.map.regions.get, sorted(gone))):
            yield f"{land.name} has been taken off the map on the screens, so nothing can join it."
    elif after.atlas.cut_off() and not before.atlas.cut_off():
        yield "With the borders that were changed on the screens, the map would fall apart."


def _is_used(region: str, before: State, start: State, after: State) -> bool:
    return (
        before.regions[region] != start.regions.get(region)
        or before.locations_in(region) != start.locations_in(region)
        or any(region in each.neighbours for each in after.regions.values())
        or any(region in (each.home, each.at) for each in after.travellers.values())
    )
