"""Everything that is true of a campaign at one moment. Immutable: events make changed copies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from umpire.engine.immutable import changed, find, without
from umpire.engine.ledger import Balances
from umpire.engine.refusals import Refusal
from umpire.mechanics.regions import Atlas
from umpire.rulers.pack import Pack
from umpire.rulers.pack.figures import BuildingKind, Costs, OwnAction
from umpire.rulers.pack.goods import Goods
from umpire.rulers.pack.world import QUARTERS, Realm
from umpire.rulers.state import pieces
from umpire.rulers.state.pieces import Army, Location, Region, Settlement


@dataclass(frozen=True, slots=True)
class State:
    pack: Pack
    """What the campaign plays by."""
    loaded: Pack | None = None
    """As it was last loaded, without the Setup page's changes."""
    turn: int = 1
    phase: pieces.Phase | None = None
    """None until the campaign begins."""
    phase_began: int = 0
    """The number of the entry that began it."""
    redrew: Mapping[str, int] = field(default_factory=dict)
    """By Realm, the last entry in which its Ruler changed the map during an Action phase."""
    done: tuple[str, ...] = ()
    happenings: tuple[pieces.Happening, ...] = ()
    """This turn's."""
    outcome: pieces.Outcome | None = None
    announcements: tuple[pieces.News, ...] = ()
    map_news: tuple[pieces.News, ...] = ()
    """News of land that has changed hands, the latest first."""

    realms: Mapping[str, Realm] = field(default_factory=dict)
    removed_realms: tuple[str, ...] = ()
    """Those of `realms` that the gamemaster has taken out of play."""
    handovers: Mapping[str, int] = field(default_factory=dict)
    """How often each Realm has passed between a player and the gamemaster."""
    regions: Mapping[str, Region] = field(default_factory=dict)
    locations: Mapping[str, Location] = field(default_factory=dict)
    added_buildings: Mapping[str, BuildingKind] = field(default_factory=dict)
    added_actions: Mapping[str, OwnAction] = field(default_factory=dict)
    changed_costs: Mapping[str, Goods] = field(default_factory=dict)
    """The gamemaster's changes to the costs of built-in actions, by tag."""

    balances: Balances = field(default_factory=dict)
    accounts: Mapping[str, tuple[pieces.Item, ...]] = field(default_factory=dict)
    """This turn's."""
    shipments: Mapping[str, pieces.Shipment] = field(default_factory=dict)

    travellers: Mapping[str, pieces.Traveller] = field(default_factory=dict)
    armies: Mapping[str, Army] = field(default_factory=dict)
    sightings: tuple[pieces.Sighting, ...] = ()
    conflicts: Mapping[str, pieces.Conflict] = field(default_factory=dict)
    """This turn's."""
    fought: int = 0
    """How many have been settled in all."""

    letters: Mapping[str, pieces.Letter] = field(default_factory=dict)
    treaties: Mapping[str, pieces.Treaty] = field(default_factory=dict)
    assemblies: Mapping[str, pieces.Assembly] = field(default_factory=dict)
    sways: tuple[pieces.Sway, ...] = ()
    """This turn's, and any that are still withheld."""

    @property
    def revision(self) -> str:
        return f"{self.turn}-{self.phase}"

    @property
    def is_new_year(self) -> bool:
        return self.pack.calendar.is_new_year(self.turn)

    @property
    def costs(self) -> Costs:
        return self.pack.costs.model_copy(update=self.changed_costs)

    @property
    def building_kinds(self) -> Mapping[str, BuildingKind]:
        return {**self.pack.buildings, **self.added_buildings}

    @property
    def own_actions(self) -> Mapping[str, OwnAction]:
        return {**self.pack.actions, **self.added_actions}

    @property
    def atlas(self) -> Atlas:
        return Atlas({key: dict.fromkeys(r.neighbours, 1) for key, r in self.regions.items()})

    @property
    def realms_in_play(self) -> list[str]:
        return [key for key in self.realms if key not in self.removed_realms]

    @property
    def players(self) -> list[str]:
        """The Realms that a player rules."""
        return [key for key in self.realms_in_play if self.realms[key].played_by == "player"]

    def check_realm(self, realm: str) -> None:
        name = self.realm_name(realm)
        if realm in self.removed_realms:
            raise Refusal(f"The Realm of {name} is no more.")

    def realm_name(self, realm: str) -> str:
        return find(self.realms, realm, "Realm").name

    def region(self, region: str) -> Region:
        return find(self.regions, region, "Region")

    def regions_of(self, realm: str) -> list[str]:
        return [key for key, region in self.regions.items() if region.owner == realm]

    def location(self, location: str) -> Location:
        return find(self.locations, location, "Location")

    def locations_in(self, region: str) -> list[Location]:
        inside = (each for each in self.locations.values() if each.region == region)
        return sorted(inside, key=lambda each: QUARTERS.index(each.quarter))

    def location_name(self, location: str) -> str:
        found = self.location(location)
        return f"{found.quarter.title()} {self.regions[found.region].name}"

    def holder(self, location: Location) -> str | None:
        return location.occupier or self.regions[location.region].owner

    def holder_of(self, location: str) -> str | None:
        return self.holder(self.locations[location])

    def holds(self, realm: str, location: str) -> bool:
        """Whether the Realm holds this Location. Nobody holds one that has merged into another."""
        return location in self.locations and self.holder_of(location) == realm

    def working(self, realm: str) -> list[Location]:
        """The Locations that it has the benefit of."""
        return [
            each
            for each in self.locations.values()
            if self.regions[each.region].owner == realm and not each.occupier
        ]

    def own_location(self, realm: str, location: str) -> Location:
        found, name = self.location(location), self.location_name(location)
        if self.holder(found) != realm:
            raise Refusal(f"{self.realm_name(realm)} does not hold {name}.")
        if found.occupier:
            raise Refusal(f"{name} is Occupied, and so is of no use to anybody.")
        return found

    def settlement(self, location: str) -> Settlement:
        if (found := self.location(location).settlement) is None:
            raise Refusal(f"{self.location_name(location)} has no Settlement.")
        return found

    def own_army(self, realm: str, army: str) -> Army:
        """Another Realm's Army is refused as if it did not exist, to keep it secret."""
        if army not in self.armies or self.armies[army].realm != realm:
            raise Refusal(f"{self.realm_name(realm)} has no such Army.")
        return self.armies[army]

    def reply_to(self, letter: str) -> pieces.Letter | None:
        return next((each for each in self.letters.values() if each.answers == letter), None)

    def with_location(self, location: str, /, **changes: Any) -> "State":
        return replace(self, locations=changed(self.locations, location, **changes))

    def with_settlement(self, location: str, /, **changes: Any) -> "State":
        settlement = replace(self.settlement(location), **changes)
        return self.with_location(location, settlement=settlement)

    def with_region(self, region: str, /, **changes: Any) -> "State":
        return replace(self, regions=changed(self.regions, region, **changes))

    def with_traveller(self, traveller: str, /, **changes: Any) -> "State":
        return replace(self, travellers=changed(self.travellers, traveller, **changes))

    def with_army(self, army: str, /, **changes: Any) -> "State":
        return replace(self, armies=changed(self.armies, army, **changes))

    def with_conflict(self, conflict: str, /, **changes: Any) -> "State":
        return replace(self, conflicts=changed(self.conflicts, conflict, **changes))

    def with_conflict_over(self, conflict: str, /, **changes: Any) -> "State":
        """It moves to the end, so that finished conflicts are listed as they ended."""
        over = replace(self.conflicts[conflict], **changes)
        return replace(self, conflicts={**without(self.conflicts, conflict), conflict: over})
