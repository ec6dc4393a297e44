"""What is for sale, what stands in the fields, and who can be hired. For the umpires."""

from dataclasses import dataclass
from typing import get_args

from umpire.urr.economy import crops, hiring, market, sites
from umpire.urr.economy.hiring import Terms
from umpire.urr.pack.goods import CROPS
from umpire.urr.pack.supplies import Food
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class FieldView:
    id: str
    name: str
    farmer: str
    held: bool
    crops: int
    harvest: int
    gold: int
    """What the farmers ask for that harvest."""
    farms: tuple[str, ...]
    """The names of the landmarks at which its crops lie."""


@dataclass(frozen=True, slots=True)
class HirelingView:
    id: str
    name: str
    type: str
    left: int
    only_for: str | tuple[str, ...] | None
    hirers: str
    until_turn: int | None
    withdrawn: bool
    terms: dict[Terms, str]
    """For one unit. There is a single one where the offer is bought outright."""


@dataclass(frozen=True, slots=True)
class MercenariesView:
    team: str
    units: tuple[str, ...]
    wages: int
    owed: int


@dataclass(frozen=True, slots=True)
class MarketView:
    besieged_team: str
    food: Food
    traders: int
    traders_ask: dict[int, int]
    """The gold for each of the quick amounts, and for their whole stock."""
    fields: tuple[FieldView, ...]
    left_to_harvest: int
    hirelings: tuple[HirelingView, ...]
    mercenaries: tuple[MercenariesView, ...]


def market_view(state: State) -> MarketView:
    pack = state.pack
    amounts = sorted({*pack.money.quick_amounts, state.traders} - {0})
    return MarketView(
        besieged_team=pack.panic.besieged_team,
        food=pack.food,
        traders=state.traders,
        traders_ask={n: market.cost(n, pack.food.traders_price) for n in amounts},
        fields=tuple(_field(state, field) for field in state.crops),
        left_to_harvest=crops.left_to_harvest(state),
        hirelings=tuple(_hireling(state, offer) for offer in pack.hiring.offers),
        mercenaries=tuple(
            MercenariesView(
                team,
                tuple(u.id for u in units),
                hiring.weekly_wages(state, team),
                hiring.owed(units),
            )
            for team in pack.teams
            if (units := hiring.mercenaries(state, team))
        ),
    )


def _field(state: State, field: str) -> FieldView:
    farmer, harvest = sites.farmer(state, field), crops.usual_harvest(state, field)
    farms = (farm for farm in sites.within(state, CROPS, field) if farm != field)
    return FieldView(
        id=field,
        name=state.area_name(field),
        farmer=farmer,
        held=state.ground[field].holder is not None,
        crops=state.crops[field],
        harvest=harvest,
        gold=market.cost(harvest, crops.usual_price(state, farmer)),
        farms=tuple(map(state.pack.site_name, farms)),
    )


def _hireling(state: State, key: str) -> HirelingView:
    offer = state.pack.hiring.offers[key]
    contracts = get_args(Terms) if offer.wage else get_args(Terms)[:1]
    return HirelingView(
        id=key,
        name=offer.name,
        type=offer.type,
        left=hiring.left_to_hire(state, key),
        only_for=offer.only_for,
        hirers=hiring.hirers(state, offer),
        until_turn=offer.until_turn,
        withdrawn=hiring.is_withdrawn(state, offer),
        terms={terms: hiring.in_words(*hiring.quote(state, key, terms)) for terms in contracts},
    )
