"""Loading a pack into a campaign: at the start, and again when the gamemaster has edited it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from umpire.engine.immutable import V
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.packs.comparing import what_changed
from umpire.rulers.base import GAMEMASTER, Command, Event, Tap
from umpire.rulers.land import settlements
from umpire.rulers.pack import Pack
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Location, Region, Settlement
from umpire.rulers.war.armies import ArmyRaised, free_name
from umpire.text.words import listed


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


def has_begun(state: State) -> bool:
    """Changes made on the screens count too, so that no edit of the files wipes them unasked."""
    is_untouched = starting_world(state, state.pack) == state and not state.accounts
    return state.phase is not None or not is_untouched


def is_another_world(state: State, pack: Pack) -> bool:
    return not state.realms or (pack.realms, pack.map) != (state.pack.realms, state.pack.map)


def _not_edited(
    changes: Mapping[str, V], old: Mapping[str, object], new: Mapping[str, object]
) -> dict[str, V]:
    """A change that was made on a screen stands, unless the files have since changed that too."""
    return {key: change for key, change in changes.items() if old.get(key) == new.get(key)}


class PackLoaded(Event):
    tag = "pack_loaded"
    pack: Pack

    def apply(self, state: State) -> State:
        if is_another_world(state, self.pack):
            state = starting_world(state, self.pack)
        old, new = state.pack, self.pack
        return replace(
            state,
            pack=new,
            changed_costs=_not_edited(state.changed_costs, dict(old.costs), dict(new.costs)),
            added_buildings=_not_edited(state.added_buildings, old.buildings, new.buildings),
            added_actions=_not_edited(state.added_actions, old.actions, new.actions),
        )

    def tell(self, state: State) -> Iterator[Line]:
        changes = "is amended" if state.realms else "is set up"
        yield private(f"The campaign {changes} from the pack “{self.pack.name}”.")
        if state.realms:
            yield from what_changed(state.pack, self.pack)


class LoadPack(Command):
    """Play by this pack from now on."""

    tag = "load_pack"
    label = "Amend the pack"
    stations = GAMEMASTER | {"console"}
    undoable = False

    pack: Pack

    def decide(self, tap: Tap) -> None:
        state = tap.state
        if (state.phase or state.accounts) and is_another_world(state, self.pack):
            raise Refusal(
                "The campaign is under way, so its map and its Realms are changed on the screens. "
                "Put map.toml and realms.toml back as they were, and the rest can be amended."
            )
        tap.emit(PackLoaded(pack=self.pack))
        towns = (town for _, town in settlements.finished(tap.state.locations.values()))
        built = {each.kind for town in towns for each in town.buildings}
        if lost := [state.building_kinds[k].name for k in built - tap.state.building_kinds.keys()]:
            raise Refusal(f"The pack cannot take away {listed(sorted(lost))}, which is built.")
