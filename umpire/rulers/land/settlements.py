"""Settlements: founding them, making them Major, their stages and their Garrisons."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Name, Pick
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, Event, Tap, proclaimed
from umpire.rulers.economy import books
from umpire.rulers.pack.figures import BuildingKind, SettlementKind
from umpire.rulers.pack.world import Grade
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Location, Settlement
from umpire.text.words import counted


def finished(locations: Iterable[Location]) -> Iterator[tuple[Location, Settlement]]:
    return ((at, at.settlement) for at in locations if at.settlement and at.settlement.grade)


def kind_of(state: State, town: Settlement) -> SettlementKind:
    assert town.grade is not None
    return state.pack.settlements[town.grade]


def working_buildings(state: State, town: Settlement) -> list[BuildingKind]:
    return [state.building_kinds[each.kind] for each in town.buildings if each.stands]


def _garrisoned(location: Location) -> Settlement | None:
    """An unfinished or Occupied Settlement is defended like open country."""
    town = location.settlement
    return town if town and town.grade and not location.occupier else None


def full_garrison(state: State, location: Location) -> int:
    if (town := _garrisoned(location)) is None:
        return state.pack.warfare.open_garrison
    return kind_of(state, town).garrison + sum(
        kind.garrison for kind in working_buildings(state, town)
    )


def garrison(state: State, location: Location) -> int:
    lost = town.garrison_lost if (town := _garrisoned(location)) else 0
    return max(full_garrison(state, location) - lost, 0)


class GarrisonChanged(Event):
    tag = "garrison_changed"
    location: str
    by: int

    def apply(self, state: State) -> State:
        lost = state.settlement(self.location).garrison_lost - self.by
        return state.with_settlement(self.location, garrison_lost=lost)

    def tell(self, state: State) -> Iterator[Line]:
        change = "is refilled" if self.by > 0 else f"loses {-self.by} Might"
        town = state.settlement(self.location)
        yield proclaimed(f"The Garrison of {town.name} {change}.", state.holder_of(self.location))


def wear_down(tap: Tap, location: str, might: int) -> None:
    """Open country has no Garrison to lose: its people turn out afresh each time."""
    found = tap.state.locations[location]
    if _garrisoned(found) and (lost := min(might, garrison(tap.state, found))):
        tap.emit(GarrisonChanged(location=location, by=-lost))


def refill_garrisons(tap: Tap) -> None:
    for location in tap.state.locations.values():
        if (town := _garrisoned(location)) and town.garrison_lost:
            tap.emit(GarrisonChanged(location=location.id, by=town.garrison_lost))


class SettlementBegun(Event):
    tag = "settlement_begun"
    realm: str
    location: str
    name: str
    grade: Grade

    def apply(self, state: State) -> State:
        if state.locations[self.location].settlement:
            return state.with_settlement(self.location, becoming=self.grade, stages=0)
        town = Settlement(self.name, None, self.grade)
        return state.with_location(self.location, settlement=town)

    def tell(self, state: State) -> Iterator[Line]:
        realm, where = state.realm_name(self.realm), state.location_name(self.location)
        if self.grade == "minor":
            what = "a Settlement" if self.name == where else f"the Settlement of {self.name},"
            yield proclaimed(f"{realm} begins {what} in {where}.", self.realm)
        else:
            yield proclaimed(f"{realm} begins to make {self.name} a Major Settlement.", self.realm)


class EstablishSettlement(Action):
    """Begin a Minor Settlement in a Location of yours that has none."""

    tag = "establish_settlement"
    label = "Establish Settlement"
    sphere = "economic"

    location: Annotated[Id, Pick("free_locations")]
    name: Annotated[Name | None, Field(title="Its name")] = None

    def act(self, tap: Tap, realm: str) -> None:
        location = tap.state.own_location(realm, self.location)
        where = tap.state.location_name(location.id)
        if location.settlement:
            raise Refusal(f"{where} has {location.settlement.name}, and room for no other.")
        for taken in tap.state.locations.values():
            if taken.to_merge and taken.occupier == realm and taken.settlement:
                raise Refusal(f"First pick where {taken.settlement.name} merges: it needs room.")
        name = self.name or where
        books.pay(tap, realm, tap.state.costs.establish_settlement, f"Establishing {name}")
        tap.emit(SettlementBegun(realm=realm, location=location.id, name=name, grade="minor"))


class AdvanceSettlement(Action):
    """Begin to make a Minor Settlement Major. It goes on producing meanwhile."""

    tag = "advance_settlement"
    label = "Advance Settlement"
    sphere = "economic"

    location: Annotated[Id, Pick("minor_settlements"), Field(title="Settlement")]

    def act(self, tap: Tap, realm: str) -> None:
        town = tap.state.settlement(tap.state.own_location(realm, self.location).id)
        if town.becoming:
            raise Refusal(f"{town.name} is still under way. It gains a stage each New Year.")
        if town.grade == "major":
            raise Refusal(f"{town.name} is a Major Settlement already.")
        books.pay(tap, realm, tap.state.costs.advance_settlement, f"Advancing {town.name}")
        tap.emit(
            SettlementBegun(realm=realm, location=self.location, name=town.name, grade="major")
        )


class StageGained(Event):
    tag = "stage_gained"
    location: str
    to_go: int

    def apply(self, state: State) -> State:
        town = state.settlement(self.location)
        if self.to_go:
            return state.with_settlement(self.location, stages=town.stages + 1)
        return state.with_settlement(self.location, grade=town.becoming, becoming=None, stages=0)

    def tell(self, state: State) -> Iterator[Line]:
        town = state.settlement(self.location)
        if self.to_go:
            news = f"gains a stage, with {counted(self.to_go, 'stage')} to go"
        else:
            news = f"is now a {str(town.becoming).title()} Settlement"
        yield proclaimed(f"{town.name} {news}.", state.holder_of(self.location))


def gain_a_stage(tap: Tap) -> None:
    for location in tap.state.locations.values():
        if (town := location.settlement) and town.becoming and not location.occupier:
            to_go = max(tap.state.pack.settlements[town.becoming].stages - town.stages - 1, 0)
            tap.emit(StageGained(location=location.id, to_go=to_go))
