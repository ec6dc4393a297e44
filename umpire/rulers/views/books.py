"""A Realm's purse and its sums, and the price of everything."""

from collections.abc import Mapping
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.rulers.economy import books, production
from umpire.rulers.pack.figures import BuildingKind, Costs, OwnAction, Settlements, Speeds, Warfare
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Item, Shipment


@dataclass(frozen=True, slots=True)
class BooksView:
    purse: Goods
    account: tuple[Item, ...]
    """This turn's."""
    production: Goods
    upkeep: Goods
    """These two are what the next turn would bring, as things stand."""
    coming_in: tuple[Shipment, ...]

    @property
    def has_acted(self) -> bool:
        return any(item.heading == "action" for item in self.account)


@dataclass(frozen=True, slots=True)
class Prices:
    costs: Costs
    buildings: Mapping[str, BuildingKind]
    conversions: Mapping[str, tuple[Goods, Goods]]
    """By kind of building: what it takes, and what it gives."""
    actions: Mapping[str, OwnAction]
    settlements: Settlements
    speeds: Speeds
    warfare: Warfare


def books_views(state: State, station: Station) -> dict[str, BooksView]:
    return {
        realm: BooksView(
            purse=books.purse(state, realm),
            account=state.accounts.get(realm, ()),
            production=production.produced(state, realm),
            upkeep=sum((bill.cost for bill in production.upkeep(state, realm)), NOTHING),
            # Goods that travel with a reply would give the reply away.
            coming_in=tuple(s for s in state.shipments.values() if s.to == realm and not s.letter),
        )
        for realm in state.realms
        if station.knows_team(realm)
    }


def balances(state: State, station: Station) -> dict[str, Goods]:
    return {realm: books.purse(state, realm) for realm in state.realms if station.knows_team(realm)}


def prices(state: State) -> Prices:
    pack, kinds = state.pack, state.building_kinds
    rates = {key: rate for key, kind in kinds.items() if (rate := kind.conversion(pack.economy))}
    actions = state.own_actions
    return Prices(state.costs, kinds, rates, actions, pack.settlements, pack.speeds, pack.warfare)
