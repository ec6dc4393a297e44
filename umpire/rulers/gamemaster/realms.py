"""The gamemaster's changes to Realms and their Armies."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Name
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.rulers.base import ArmyId, Command, Event, RealmId, RegionId, Tap, proclaimed
from umpire.rulers.land import travel
from umpire.rulers.pack.figures import FewOrNone
from umpire.rulers.pack.world import PlayedBy, Realm
from umpire.rulers.state import State
from umpire.rulers.war import armies, conflicts
from umpire.text.words import is_taken


class RealmChanged(Event):
    tag = "realm_changed"
    id: str
    realm: Realm

    def premise(self, state: State) -> object:
        return state.realms[self.id]

    def apply(self, state: State) -> State:
        if self.realm.played_by != state.realms[self.id].played_by:
            count = state.handovers.get(self.id, 0) + 1
            state = replace(state, handovers={**state.handovers, self.id: count})
        return replace(state, realms={**state.realms, self.id: self.realm})

    def tell(self, state: State) -> Iterator[Line]:
        was, now = state.realms[self.id], self.realm
        if now.name != was.name:
            yield proclaimed(f"{was.name} is now called {now.name}.", self.id)
        if now.ruler != was.ruler:
            yield proclaimed(f"{now.name} is now ruled by {now.ruler}.", self.id)
        if now.played_by != was.played_by:
            who = "A player" if now.played_by == "player" else "The gamemaster"
            yield proclaimed(f"{who} now plays {now.name}.", self.id)


class ChangeRealm(Command):
    """Rename a Realm or its Ruler, or give it to a player. What you leave empty stays."""

    tag = "change_realm"
    label = "Change a Realm"
    topic = "Realms"

    realm: RealmId
    name: Annotated[Name | None, Field(title="Its new name")] = None
    ruler: Annotated[Name | None, Field(title="Its Ruler’s new name")] = None
    played_by: PlayedBy | None = None
    """It makes or removes the Realm’s station."""

    def decide(self, tap: Tap) -> None:
        tap.state.check_realm(self.realm)
        was = tap.state.realms[self.realm]
        changes = self.model_dump(include={"name", "ruler", "played_by"}, exclude_none=True)
        now = was.model_copy(update=changes)
        if now == was:
            raise Refusal("That changes nothing.")
        others = (each.name for key, each in tap.state.realms.items() if key != self.realm)
        if self.name and is_taken(self.name, others):
            raise Refusal(f"There is a Realm called {now.name} already. Pick another name.")
        tap.emit(RealmChanged(id=self.realm, realm=now))


class GrantArmy(Command):
    """Give a Realm an Army at no cost, in any Region."""

    tag = "grant_army"
    label = "Grant an Army"
    topic = "Warfare"

    realm: RealmId
    region: RegionId
    might: Few
    name: Name | None = None

    def decide(self, tap: Tap) -> None:
        tap.state.check_realm(self.realm)
        armies.check_might(tap.state, self.might)
        name = self.name or armies.made_up_name(tap, self.realm)
        armies.muster(tap, self.realm, name, tap.state.region(self.region).id, self.might)
        travel.follow_the_map(tap)


class CorrectArmy(Command):
    """Set an Army's Might. With none, it leaves play at once."""

    tag = "correct_army"
    label = "Change an Army’s Might"
    topic = "Warfare"

    army: ArmyId
    might: Annotated[FewOrNone, Field(title="Its Might")]
    """With 0, it leaves play."""

    def decide(self, tap: Tap) -> None:
        if (army := tap.state.armies.get(self.army)) is None:
            raise Refusal("There is no such Army.")
        if self.might == army.might:
            raise Refusal("That changes nothing.")
        armies.check_might(tap.state, self.might)
        if self.might:
            tap.emit(armies.MightChanged(army=army.id, by=self.might - army.might))
        else:
            tap.emit(travel.LeftPlay(traveller=army.id, why="by the gamemaster’s ruling"))
            conflicts.drop_the_void(tap)
