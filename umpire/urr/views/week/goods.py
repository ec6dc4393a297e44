"""A pack's own goods. A team knows only of those that have come its way."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.ledger import balance
from umpire.engine.stations import Station
from umpire.urr.economy import books, goods, growth
from umpire.urr.state import State
from umpire.urr.time import timetable


@dataclass(frozen=True, slots=True)
class GoodView:
    id: str
    name: str
    singular: str
    text: str
    rules: str
    food: int


@dataclass(frozen=True, slots=True)
class HoldingView:
    good: str
    amount: int
    words: str
    coming: int
    """What it gains by growth and by making as this week ends, if nothing changes."""
    making: str


@dataclass(frozen=True, slots=True)
class SiteView:
    id: str
    name: str
    area: str
    good: str
    amount: int


@dataclass(frozen=True, slots=True)
class GoodsMarketView:
    prices: dict[str, str]
    """By good, the rule for its price."""
    quotes: dict[str, dict[str, dict[int, int | None]]]
    """By team and good, the gold for each of the quick amounts and for all that it has."""
    sites: tuple[SiteView, ...]
    places: dict[str, str]
    """Wherever goods could lie."""
    takes_guests: bool


def good_views(state: State, station: Station) -> dict[str, GoodView]:
    return {
        key: GoodView(key, g.name, g.singular or g.name, g.text, goods.in_words(g), g.food)
        for key, g in books.known_goods(state, station).items()
    }


def holdings(state: State, station: Station) -> dict[str, tuple[HoldingView, ...]]:
    teams = filter(station.knows_team, state.pack.teams) if state.pack.goods else ()
    return {team: held for team in teams if (held := tuple(_holdings(state, team)))}


def _holdings(state: State, team: str) -> Iterator[HoldingView]:
    pack, week = state.pack, state.turn.week
    next_week = week + timetable.weeks_from(week, pack.turns)
    is_last = state.outcome or state.turn.number >= timetable.last_turn(state)
    gains = [] if is_last else list(growth.gains_of(state, team, week, next_week))
    for good in pack.goods:
        amount = balance(state.balances, team, good)
        coming = sum(gain.amount for gain in gains if gain.good == good)
        crafts = [growth.craft_in_words(pack, c) for c in pack.teams[team].makes if c.good == good]
        if amount or coming or crafts:
            words = books.counted(pack, amount, good)
            yield HoldingView(good, amount, words, coming, " ".join(crafts))


def goods_market(state: State) -> GoodsMarketView:
    pack = state.pack
    return GoodsMarketView(
        prices={key: goods.price_in_words(good) for key, good in pack.goods.items()},
        quotes={team: dict(_quotes(state, team)) for team in pack.teams if pack.goods},
        sites=tuple(
            SiteView(site, pack.site_name(site), pack.area_of(site), good, amount)
            for good in pack.goods
            for site, amount in state.lying.get(good, {}).items()
            if amount
        ),
        places={key: pack.site_name(key) for key in (*pack.landmarks, *pack.areas) if pack.goods},
        takes_guests=bool(pack.food.guests_per_food),
    )


def _quotes(state: State, team: str) -> Iterator[tuple[str, dict[int, int | None]]]:
    for good in state.pack.goods:
        if has := balance(state.balances, team, good):
            amounts = sorted({min(n, has) for n in (*state.pack.money.quick_amounts, has)})
            yield good, {n: goods.offered(state, good, n) for n in amounts}
