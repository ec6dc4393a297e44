"""Loading a pack into a campaign, and changing it: from edited files, or on the Setup page."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from umpire.engine.immutable import V
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.packs import layers
from umpire.packs.amending import Changes, amended, edited, to_store, without_bytes
from umpire.packs.comparing import what_changed
from umpire.packs.edits import Change
from umpire.packs.layers import Loading
from umpire.packs.telling import saved_in_words, where
from umpire.rulers.base import GAMEMASTER, Command, Event, Tap
from umpire.rulers.gamemaster.starting import (
    amended_world,
    clashes,
    is_under_way,
    shape,
    starting_world,
)
from umpire.rulers.land import settlements
from umpire.rulers.pack import Pack
from umpire.rulers.state import State
from umpire.text.words import listed


def has_begun(state: State) -> bool:
    """Changes made on the screens count too, so that no edit of the files wipes them unasked."""
    is_untouched = starting_world(state, state.pack) == state and not state.accounts
    return state.phase is not None or not is_untouched


def as_loaded(state: State) -> Pack:
    return state.loaded or state.pack


def _not_edited(
    changes: Mapping[str, V], old: Mapping[str, object], new: Mapping[str, object]
) -> dict[str, V]:
    """A change that was made on a screen stands, unless the pack has since changed that too."""
    return {key: change for key, change in changes.items() if old.get(key) == new.get(key)}


def _playing(state: State, loaded: Pack, new: Pack) -> State:
    old = state.pack
    return replace(
        state,
        pack=new,
        loaded=loaded,
        changed_costs=_not_edited(state.changed_costs, dict(old.costs), dict(new.costs)),
        added_buildings=_not_edited(state.added_buildings, old.buildings, new.buildings),
        added_actions=_not_edited(state.added_actions, old.actions, new.actions),
    )


class PackLoaded(Event, Loading[Pack]):
    tag = "pack_loaded"
    keeps_world: bool = False
    """Whether it is laid over the world as it stands, where it would otherwise replace it."""

    def starts_afresh(self, state: State, pack: Pack) -> bool:
        is_another = (pack.realms, pack.map) != (state.pack.realms, state.pack.map)
        return not state.realms or (is_another and not self.keeps_world)

    def apply(self, state: State) -> State:
        loaded, pack = self.packs(as_loaded(state), state.pack)
        if self.starts_afresh(state, pack):
            state = starting_world(state, pack)
        elif self.keeps_world:
            state = amended_world(state, pack)
        return _playing(state, loaded, pack)

    def tell(self, state: State) -> Iterator[Line]:
        changes = "is amended" if state.realms else "is set up"
        yield private(f"The campaign {changes} from the pack “{self.pack.name}”.")
        if state.realms:
            yield from what_changed(state.pack, self.packs(as_loaded(state), state.pack)[1])


class LoadPack(Command):
    """Play by this pack from now on."""

    tag = "load_pack"
    label = "Amend the pack"
    stations = GAMEMASTER | {"console"}
    undoable = False

    pack: Pack
    keeps_setup: bool = False
    """Whether the Setup page’s changes stand even where this pack has changed the same."""

    def as_request(self) -> dict[str, Any]:
        return without_bytes(super().as_request())

    def decide(self, tap: Tap) -> None:
        state, loaded = tap.state, as_loaded(tap.state)
        merged = layers.merged(loaded, state.pack, self.pack, yielding=not self.keeps_setup)
        keeps_world = bool(state.realms) and shape(merged.pack) == shape(state.pack)
        if is_under_way(state) and not keeps_world:
            raise Refusal(
                "The campaign is under way, so its map and its Realms are changed on the screens. "
                "Put map.toml and realms.toml back as they were, and the rest can be amended."
            )
        packs = loaded, state.pack, self.pack, merged.pack
        stored = Loading.fields(*packs, is_first=not state.realms)
        _take_up(tap, PackLoaded(**stored, keeps_world=keeps_world), keeps_world)
        tap.lines.extend(merged.lines(lambda keys: where(keys, state.pack, loaded)))


def _take_up(tap: Tap, event: Event, keeps_world: bool) -> None:
    before = tap.state
    tap.emit(event)
    if keeps_world and (faults := list(clashes(before, tap.state))):
        raise Refusal("\n".join(faults))
    towns = (town for _, town in settlements.finished(tap.state.locations.values()))
    built = {each.kind for town in towns for each in town.buildings}
    if lost := [before.building_kinds[k].name for k in built - tap.state.building_kinds.keys()]:
        raise Refusal(f"The pack cannot take away {listed(sorted(lost))}, which is built.")


class PackEdited(Event):
    tag = "pack_edited"
    changes: tuple[Change, ...]

    def apply(self, state: State) -> State:
        pack = amended(state.pack, self.changes)
        return _playing(amended_world(state, pack), as_loaded(state), pack)

    def tell(self, state: State) -> Iterator[Line]:
        yield private("The campaign is changed on the Setup page.")
        yield from saved_in_words(state.pack, amended(state.pack, self.changes))


class EditPack(Command):
    """Change any part of the pack. What was changed on the other screens stands."""

    tag = "edit_pack"
    label = "Edit the campaign"
    stations = GAMEMASTER
    undoable = False

    changes: Changes
    """Each has the `keys` that lead to a value, the `old` value and the `new` one. It is a 409 if
    a value is no longer the old one."""

    def as_request(self) -> dict[str, Any]:
        return without_bytes(super().as_request())

    def decide(self, tap: Tap) -> None:
        state = tap.state
        pack = edited(state.pack, as_loaded(state), self.changes, again=tap.replaying)
        if is_under_way(state) and not tap.replaying and shape(pack) != shape(state.pack):
            raise Refusal(
                "The campaign is under way, so Regions, Realms, owners, borders, Locations and "
                "Armies are changed on the map. Names, looks and pins can still be saved here."
            )
        _take_up(tap, PackEdited(changes=to_store(state.pack, pack)), keeps_world=True)
