"""Realms that enter a campaign under way, and Realms that leave it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Name
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.packs.drafts import Draft
from umpire.packs.heraldry import free_arms
from umpire.rulers.base import Command, Event, MapEvent, RealmId, RegionId, Tap, proclaimed
from umpire.rulers.diplomacy import assemblies, treaties
from umpire.rulers.economy import books
from umpire.rulers.land import ownership, regions, travel
from umpire.rulers.pack.world import MOST_REALMS, PlayedBy, Realm
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Item
from umpire.rulers.war import conflicts
from umpire.text.words import is_taken, listed


class RealmAdded(Event):
    tag = "realm_added"
    id: str
    realm: Realm

    def apply(self, state: State) -> State:
        return replace(state, realms={**state.realms, self.id: self.realm})

    def tell(self, state: State) -> Iterator[Line]:
        news = f"The Realm of {self.realm.name} arises, ruled by {self.realm.ruler}."
        yield proclaimed(news, self.id)


class AddRealm(Command):
    """It takes one Region, and gets a colour and an emblem of its own. It has no Army yet."""

    tag = "add_realm"
    label = "Add a Realm"
    topic = "Realms"

    name: Name
    ruler: Annotated[Name, Field(title="Its Ruler’s name")]
    region: Annotated[RegionId, Field(title="Its Region")]
    played_by: PlayedBy = "player"
    """A `player` gets a station, with a key of its own."""

    def decide(self, tap: Tap) -> None:
        state, key = tap.state, f"realm-{tap.new_id}"
        while key in state.realms:  # A pack may number its Realms in the same way.
            key += "-new"
        region = state.region(self.region)
        if is_taken(self.name, (each.name for each in state.realms.values())):
            raise Refusal(f"There is a Realm called {self.name} already. Pick another name.")
        if len(state.realms_in_play) >= MOST_REALMS:
            raise Refusal(f"A campaign has room for {MOST_REALMS} Realms, and this one is full.")
        others = Draft([realm.model_dump() for realm in state.realms.values()])
        arms = tap.choose("arms", lambda: free_arms(others))
        given = self.model_dump(include={"name", "ruler", "played_by"})
        tap.emit(RealmAdded(id=key, realm=Realm(**given, **arms)))
        tap.emit(regions.OwnerChanged(region=region.id, owner=key))
        ownership.settle(tap)


class RealmRemoved(MapEvent):
    """It stays among the state's Realms, since old letters and the report still name it."""

    tag = "realm_removed"
    realm: str

    def premise(self, state: State) -> object:
        return self._occupied(state)

    def _occupied(self, state: State) -> list[str]:
        return [key for key, each in state.locations.items() if each.occupier == self.realm]

    def redraw(self, state: State) -> State:
        for key in self._occupied(state):
            state = state.with_location(key, occupier=None, to_merge=False)
        return replace(
            state,
            removed_realms=(*state.removed_realms, self.realm),
            sightings=tuple(each for each in state.sightings if each.realm != self.realm),
            assemblies={
                key: replace(it, guests=tuple(each for each in it.guests if each != self.realm))
                for key, it in state.assemblies.items()
            },
        )

    def tell(self, state: State) -> Iterator[Line]:
        yield proclaimed(f"The Realm of {state.realm_name(self.realm)} is no more.", self.realm)


class RemoveRealm(Command):
    """Its land becomes Wild, its Armies and Messengers leave play, its Treaties and Assemblies end,
    and its code stops working. The letters that it has exchanged are kept."""

    tag = "remove_realm"
    label = "Remove a Realm"
    topic = "Realms"

    realm: RealmId

    def decide(self, tap: Tap) -> None:
        state, realm = tap.state, self.realm
        state.check_realm(realm)
        if obstacles := list(dict.fromkeys(_in_the_way(state, realm))):
            raise Refusal(" ".join(obstacles))
        tap.emit(RealmRemoved(realm=realm))
        for key in (key for key, each in state.travellers.items() if each.realm == realm):
            tap.emit(travel.LeftPlay(traveller=key, why="with its Realm"))
        for treaty in state.treaties.values():
            if realm in treaty.parties and treaty.until is None:
                tap.emit(treaties.TreatyRenounced(treaty=treaty.id, by=realm))
        for assembly in state.assemblies.values():
            if assembly.host == realm or assembly.guests == (realm,):
                tap.emit(assemblies.AssemblyClosed(assembly=assembly.id))
        books.book(tap, realm, Item("ruling", "The Realm’s end", paid=books.purse(state, realm)))
        for key in state.regions_of(realm):
            tap.emit(regions.OwnerChanged(region=key, owner=None))
        ownership.settle(tap)


def _in_the_way(state: State, realm: str) -> Iterator[str]:
    name = state.realm_name(realm)
    if state.realms_in_play == [realm]:
        yield f"{name} is the only Realm. Add another first."
    for conflict in conflicts.queue(state):
        if realm in conflicts.parties(state, conflict):
            yield f"{name} has a part in {conflicts.title(conflict)}. Settle it or call it off."
    for letter in state.letters.values():
        reply = state.reply_to(letter.id) if letter.is_an_offer else None
        is_binding = letter.kind == "exchange" or (reply and reply.accepts)
        is_over = reply and reply.stage == "delivered"
        if is_binding and not is_over and realm in (letter.sender, letter.receiver):
            both = listed(state.realm_name(str(each)) for each in (letter.sender, letter.receiver))
            yield f"A bargain between {both} is on the road. Wait until it is settled."
    if any(shipment.to == realm for shipment in state.shipments.values()):
        yield f"Goods are on their way to {name}. Wait until they have come in."
