"""The map, which is public, and those who travel on it, who are not."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.packs.pictures import PictureView, Pin, picture_view
from umpire.rulers.land import ownership, regions, settlements, travel
from umpire.rulers.pack.figures import Beaten, TravellerKind
from umpire.rulers.pack.goods import Goods
from umpire.rulers.pack.world import Attribute, Grade, Place, Quarter, Terrain
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Leg, Location, Orders, Settlement
from umpire.rulers.war import orders


@dataclass(frozen=True, slots=True)
class BuildingView:
    id: str
    kind: str
    name: str
    stands: bool
    turns_left: int
    coming_down: bool


@dataclass(frozen=True, slots=True)
class SettlementView:
    name: str
    grade: Grade | None
    becoming: Grade | None
    stages: int
    stages_needed: int
    room: int
    """How many buildings it can hold in all."""
    buildings: tuple[BuildingView, ...]


@dataclass(frozen=True, slots=True)
class LocationView:
    id: str
    name: str
    region: str
    quarter: Quarter
    attribute: Attribute | None
    settlement: SettlementView | None
    holder: str | None
    occupier: str | None
    garrison: int
    full_garrison: int
    to_merge: bool
    merges: tuple[str, ...]
    """The Locations that its occupier could join it to."""


@dataclass(frozen=True, slots=True)
class RegionView:
    id: str
    name: str
    at: Place
    terrain: Terrain
    owner: str | None
    neighbours: tuple[str, ...]
    locations: tuple[LocationView, ...]
    pin: Pin | None = None


@dataclass(frozen=True, slots=True)
class TravellerView:
    id: str
    realm: str
    kind: TravellerKind
    name: str
    home: str
    at: str
    ahead: tuple[str, ...]
    leg: Leg
    turns_left: int


@dataclass(frozen=True, slots=True)
class ArmyView:
    id: str
    realm: str
    name: str
    at: str
    leg: Leg
    might: int
    orders: Orders | None
    orders_in_words: str
    beaten: Beaten | None
    retreating: bool
    unpaid: Goods
    disbanding: bool


def region_views(state: State) -> Iterator[RegionView]:
    for key, it in state.regions.items():
        inside = tuple(_location(state, each) for each in state.locations_in(key))
        pin = regions.pin_of(state, key)
        yield RegionView(key, it.name, it.at, it.terrain, it.owner, it.neighbours, inside, pin)


def map_picture(state: State) -> PictureView | None:
    return picture_view(state.pack.pictures, state.pack.map.picture)


def _location(state: State, it: Location) -> LocationView:
    return LocationView(
        id=it.id,
        name=state.location_name(it.id),
        region=it.region,
        quarter=it.quarter,
        attribute=it.attribute,
        settlement=_settlement(state, it.settlement) if it.settlement else None,
        holder=state.holder(it),
        occupier=it.occupier,
        garrison=settlements.garrison(state, it),
        full_garrison=settlements.full_garrison(state, it),
        to_merge=it.to_merge,
        merges=tuple(each.id for each in ownership.merges(state, it)),
    )


def _settlement(state: State, town: Settlement) -> SettlementView:
    kinds = state.building_kinds
    return SettlementView(
        name=town.name,
        grade=town.grade,
        becoming=town.becoming,
        stages=town.stages,
        stages_needed=state.pack.settlements[town.becoming].stages if town.becoming else 0,
        room=settlements.kind_of(state, town).buildings if town.grade else 0,
        buildings=tuple(
            BuildingView(b.id, b.kind, kinds[b.kind].name, b.stands, b.turns_left, b.coming_down)
            for b in town.buildings
        ),
    )


def traveller_views(state: State, station: Station) -> Iterator[TravellerView]:
    for it in state.travellers.values():
        if station.knows_team(it.realm):
            turns = travel.turns_for(state, it.kind, len(it.ahead))
            yield TravellerView(
                it.id, it.realm, it.kind, it.name, it.home, it.at, it.ahead, it.leg, turns
            )


def army_views(state: State, station: Station) -> Iterator[ArmyView]:
    for army in state.armies.values():
        if station.knows_team(army.realm):
            traveller = state.travellers[army.id]
            yield ArmyView(
                id=army.id,
                realm=army.realm,
                name=traveller.name,
                at=traveller.at,
                leg=traveller.leg,
                might=army.might,
                orders=army.orders,
                orders_in_words=orders.in_words(state, army.orders) if army.orders else "",
                beaten=army.beaten,
                retreating=army.retreating,
                unpaid=army.unpaid,
                disbanding=army.disbanding,
            )
