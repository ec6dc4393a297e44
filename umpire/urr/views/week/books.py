"""A team's food, gold and goods are its own business."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine import ledger
from umpire.engine.stations import Station
from umpire.urr.economy import bills, books, guests, offers
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class OfferView:
    id: str
    team: str
    sentence: str


@dataclass(frozen=True, slots=True)
class PurseView:
    large_gold: int
    small_gold: int
    weeks_of_food: int | None
    weeks_to_feed: int
    food_in_goods: int
    """What its goods would give if they were eaten, which `weeks_of_food` includes."""
    guests: int


def balances(state: State, station: Station) -> dict[str, dict[str, int]]:
    return {
        account: dict.fromkeys(books.RESOURCES, 0) | _booked(state, account)
        for account in (*state.pack.teams, ledger.BANK)
        if station.knows_team(account)
    }


def _booked(state: State, account: str) -> dict[str, int]:
    """A good is listed once the account has had some."""
    sums = state.balances.get(account, {}).items()
    return {key: n for key, n in sums if key in books.RESOURCES or key in state.pack.goods}


def purses(state: State, station: Station) -> dict[str, PurseView]:
    return {team: _purse(state, team) for team in state.pack.teams if station.knows_team(team)}


def _purse(state: State, team: str) -> PurseView:
    gold = ledger.balance(state.balances, team, "gold")
    large, small = books.gold_tokens(gold, state.pack.money)
    in_store, to_feed = bills.weeks_of_food(state, team), bills.weeks_to_feed(state, team)
    edible, staying = bills.food_in_goods(state, team), guests.staying(state, team)
    return PurseView(large, small, in_store, to_feed, edible, staying)


def offer_views(state: State, station: Station) -> Iterator[OfferView]:
    for key, offer in state.offers.items():
        if any(map(station.knows_team, (offer[0].source, offer[0].destination))):
            yield OfferView(key, offer[0].source, offers.in_words(state, offer))
