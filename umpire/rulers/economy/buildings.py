"""Buildings: putting them up, pulling them down, and turning one Resource into another."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Id, Pick
from umpire.engine.immutable import find
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, Event, Tap, proclaimed
from umpire.rulers.economy import books
from umpire.rulers.land import settlements
from umpire.rulers.pack.goods import Goods
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Building, Item
from umpire.text.words import counted


def own_building(state: State, realm: str, building: str) -> tuple[str, Building]:
    """The Realm's building of this id, with its Location."""
    for location, town in settlements.finished(state.locations.values()):
        for each in town.buildings:
            if each.id == building:
                return state.own_location(realm, location.id).id, each
    raise Refusal("There is no such building.")


def called(state: State, location: str, building: Building) -> str:
    return f"the {state.building_kinds[building.kind].name} of {state.settlement(location).name}"


class BuildingChanged(Event):
    """It is begun, worked on or condemned."""

    tag = "building_changed"
    location: str
    building: Building

    def apply(self, state: State) -> State:
        buildings = {each.id: each for each in state.settlement(self.location).buildings}
        buildings[self.building.id] = self.building
        return state.with_settlement(self.location, buildings=tuple(buildings.values()))

    def tell(self, state: State) -> Iterator[Line]:
        name, left = called(state, self.location, self.building), self.building.turns_left
        if self.building.coming_down:
            news = f"Work begins on pulling down {name}."
        elif left:
            news = f"Work on {name} is under way, with {counted(left, 'turn')} to go."
        else:
            news = f"Work on {name} is complete."
        yield proclaimed(news, state.holder_of(self.location))


class BuildingGone(Event):
    tag = "building_gone"
    location: str
    building: Building

    def apply(self, state: State) -> State:
        rest = (b for b in state.settlement(self.location).buildings if b.id != self.building.id)
        return state.with_settlement(self.location, buildings=tuple(rest))

    def tell(self, state: State) -> Iterator[Line]:
        name = called(state, self.location, self.building)
        yield proclaimed(f"Nothing is left of {name}.", state.holder_of(self.location))


def complete_work(tap: Tap) -> None:
    for location, town in settlements.finished(tap.state.locations.values()):
        if location.occupier:
            continue
        for building in town.buildings:
            if building.coming_down:
                tap.emit(BuildingGone(location=location.id, building=building))
            elif building.turns_left:
                further = replace(building, turns_left=building.turns_left - 1)
                tap.emit(BuildingChanged(location=location.id, building=further))


class ConstructBuilding(Action):
    """Begin a building in a finished Settlement that has room for it."""

    tag = "construct_building"
    label = "Construct Building"
    sphere = "economic"

    kind: Annotated[Id, Pick("building_kinds"), Field(title="Building")]
    """A key of the view’s `prices.buildings`."""
    location: Annotated[Id, Pick("building_sites"), Field(title="Settlement")]

    def act(self, tap: Tap, realm: str) -> None:
        kind = find(tap.state.building_kinds, self.kind, "kind of building")
        town = tap.state.settlement(tap.state.own_location(realm, self.location).id)
        if town.grade is None:
            raise Refusal(f"{town.name} is not finished yet, so nothing can be built there.")
        if len(town.buildings) >= (room := settlements.kind_of(tap.state, town).buildings):
            raise Refusal(f"{town.name} has room for {counted(room, 'building')}, and is full.")
        books.pay(tap, realm, kind.cost, f"Building the {kind.name} of {town.name}")
        begun = Building(tap.new_id, self.kind, kind.turns)
        tap.emit(BuildingChanged(location=self.location, building=begun))


class DemolishBuilding(Action):
    """It stops working now, and its room is free at the next Start of Turn."""

    tag = "demolish_building"
    label = "Demolish Building"
    sphere = "economic"

    building: Annotated[Id, Pick("buildings")]

    def act(self, tap: Tap, realm: str) -> None:
        location, building = own_building(tap.state, realm, self.building)
        name = called(tap.state, location, building)
        if building.coming_down:
            raise Refusal(f"Work has already begun on pulling down {name}.")
        books.pay(tap, realm, tap.state.costs.demolish_building, f"Demolishing {name}")
        tap.emit(BuildingChanged(location=location, building=replace(building, coming_down=True)))


class Converted(Event):
    tag = "converted"
    realm: str
    taken: Goods
    given: Goods

    def tell(self, state: State) -> Iterator[Line]:
        name = state.realm_name(self.realm)
        yield told(f"{name} converts {self.taken} into {self.given}.", self.realm)


class Convert(Action):
    """Have a building turn one Resource into another."""

    tag = "convert"
    label = "Convert"
    sphere = "economic"

    building: Annotated[Id, Pick("converters")]
    times: Few = 1

    def act(self, tap: Tap, realm: str) -> None:
        location, building = own_building(tap.state, realm, self.building)
        name = called(tap.state, location, building)
        rate = tap.state.building_kinds[building.kind].conversion(tap.state.pack.economy)
        if rate is None:
            raise Refusal(f"Nothing is converted at {name}.")
        if not building.stands:
            raise Refusal(f"Nothing is converted at {name} while there is work on it.")
        taken, given = (goods * self.times for goods in rate)
        books.book(tap, realm, Item("action", f"Converting at {name}", given, taken))
        tap.emit(Converted(realm=realm, taken=taken, given=given))
