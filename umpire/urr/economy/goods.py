"""What is done with a pack's own goods: selling, eating, fetching and counting them."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Count, Id, Pick
from umpire.engine.immutable import find
from umpire.engine.ledger import BANK, balance
from umpire.engine.lines import Line, private, told
from umpire.engine.refusals import Refusal
from umpire.text.words import listed
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.economy import books, growth, sites
from umpire.urr.economy.books import GoodId
from umpire.urr.forces import ground
from umpire.urr.pack.goods import Good
from umpire.urr.pack.terms import Price
from umpire.urr.state import State

SiteId = Annotated[Id, Pick("goods_sites")]
WORTHLESS = Decimal("1e-9")


def in_words(good: Good) -> str:
    """Its rules, as its holders read them. The umpires' price is not among them."""
    sentences = [
        growth.in_words(good.grows) if good.grows else "",
        f"Each can be eaten as {good.food:,} food." if good.food else "",
    ]
    return " ".join(filter(None, sentences))


def price_in_words(good: Good) -> str:
    if good.price is None:
        return "An umpire names the price."
    if not good.price_falls_percent:
        return f"An umpire offers {good.price:g} gold each."
    return (
        f"An umpire offers {good.price:g} gold each at first, "
        f"and {good.price_falls_percent}% less with every {good.lot:,} sold."
    )


def offered(state: State, key: str, amount: int) -> int | None:
    """The gold for so many, rounded down. The price also falls in the course of one sale."""
    good = state.pack.goods[key]
    if good.price is None:
        return None
    price, kept = Decimal(str(good.price)), Decimal(100 - good.price_falls_percent) / 100
    if kept == 1:
        return int(price * amount)
    lots, into_lot = divmod(state.sold.get(key, 0), good.lot)
    price, gold = price * kept**lots if lots else price, Decimal(0)
    while amount and price > WORTHLESS:
        part = min(amount, good.lot - into_lot)
        gold, amount, price, into_lot = gold + part * price, amount - part, price * kept, 0
    return int(gold)


def standings(state: State, good: str) -> dict[str, int]:
    """What each of the teams that contest it has, the most first."""
    rivals = state.pack.goods[good].contested_by
    counts = {team: balance(state.balances, team, good) for team in rivals}
    return dict(sorted(counts.items(), key=lambda count: -count[1]))


def verdict(state: State, good: str) -> str:
    """Who has won the contest for it."""
    counts, name = standings(state, good), state.pack.goods[good].name
    most = max(counts.values())
    leaders = [state.team_name(team) for team, count in counts.items() if count == most]
    if not most:
        return f"Nobody won the contest for {name}, since nobody has any."
    haul = books.counted(state.pack, most, good)
    if len(leaders) > 1:
        return f"{listed(leaders)} tied, with {haul} each."
    return f"{leaders[0]} won the contest for {name}, with {most:,}."


class GoodsCommand(Command):
    topic = "Goods"

    @classmethod
    def is_used(cls, state: State) -> bool:
        return bool(state.pack.goods)


class GoodsSold(Event):
    tag = "goods_sold"
    team: str
    good: str
    amount: int
    gold: int

    def apply(self, state: State) -> State:
        sold = state.sold.get(self.good, 0) + self.amount
        return replace(state, sold={**state.sold, self.good: sold})

    def tell(self, state: State) -> Iterator[Line]:
        team, what = state.team_name(self.team), books.counted(state.pack, self.amount, self.good)
        yield told(f"{team.does('sell')} {what} for {self.gold:,} gold.", self.team)


class SellGoods(GoodsCommand):
    """To an umpire, at the going price unless you name another. The sum rounds down."""

    tag = "sell_goods"
    label = "Sell goods"

    team: TeamId
    good: GoodId
    amount: Amount
    price: Annotated[Price | None, Field(title="Gold for one, if not the going price")] = None

    def decide(self, tap: Tap) -> None:
        state = tap.state
        state.team_name(self.team)
        good = find(state.pack.goods, self.good, "good")
        if self.price is not None:
            gold: int | None = int(self.amount * Decimal(str(self.price)))
        else:  # A price that was paid stands, even if an earlier sale is undone.
            gold = tap.choose("gold", lambda: offered(state, self.good, self.amount))
        if gold is None:
            raise Refusal(f"There is no going price for {good.name}. Name one.")
        what = books.counted(state.pack, self.amount, self.good)
        tap.emit(GoodsSold(team=self.team, good=self.good, amount=self.amount, gold=gold))
        books.book(tap, self.team, BANK, self.good, self.amount, f"Sold for {gold:,} gold")
        books.book(tap, BANK, self.team, "gold", gold, f"{what} sold")


class GoodsEaten(Event):
    tag = "goods_eaten"
    team: str
    good: str
    amount: int
    food: int

    def tell(self, state: State) -> Iterator[Line]:
        team, what = state.team_name(self.team), books.counted(state.pack, self.amount, self.good)
        yield told(f"{team.does('turn')} {what} into {self.food:,} food.", self.team)


class EatGoods(GoodsCommand):
    """Slaughter or pick them. They become food in the team's books."""

    tag = "eat_goods"
    label = "Turn goods into food"

    team: TeamId
    good: Annotated[Id, Pick("edible_goods")]
    amount: Amount

    @classmethod
    def is_used(cls, state: State) -> bool:
        return any(good.food for good in state.pack.goods.values())

    def decide(self, tap: Tap) -> None:
        tap.state.team_name(self.team)
        good = find(tap.state.pack.goods, self.good, "good")
        if not good.food:
            raise Refusal(f"Nobody can eat {good.name}.")
        food, what = good.food * self.amount, books.counted(tap.state.pack, self.amount, self.good)
        tap.emit(GoodsEaten(team=self.team, good=self.good, amount=self.amount, food=food))
        books.book(tap, self.team, BANK, self.good, self.amount, f"Turned into {food:,} food")
        books.book(tap, BANK, self.team, "food", food, f"From {what}")


def _check_site(state: State, site: str) -> None:
    find({**state.pack.areas, **state.pack.landmarks}, site, "site")


class TakeGoods(GoodsCommand):
    """From a landmark or an area: all that lies there, unless you say how many."""

    tag = "take_goods"
    label = "Take or destroy goods at a site"

    site: SiteId
    good: Annotated[Id, Pick("lying_goods")]
    team: Annotated[TeamId | None, Field(title="Who gets them, unless they are destroyed")] = None
    amount: Amount | None = None

    @classmethod
    def is_used(cls, state: State) -> bool:
        return any(good in state.lying for good in state.pack.goods)

    def decide(self, tap: Tap) -> None:
        state, good = tap.state, find(tap.state.pack.goods, self.good, "good")
        _check_site(state, self.site)
        there = sum(sites.within(state, self.good, self.site).values())
        amount, place = self.amount or tap.choose("amount", lambda: there), self.site
        if not 0 < amount <= there:
            site, has = state.pack.site_name(place), books.counted(state.pack, there, self.good)
            raise Refusal(f"{site} has only {has}." if there else f"{site} has no {good.name}.")
        if self.team:
            ground.check_open(tap, self.team, state.pack.area_of(place))
            sites.take(tap, self.team, self.good, place, amount)
        else:
            tap.emit(sites.TakenFromSite(good=self.good, place=place, amount=amount))


class SiteRecounted(Event):
    tag = "site_recounted"
    good: str
    site: str
    counted: int

    def apply(self, state: State) -> State:
        return sites.with_lying(state, self.good, {self.site: self.counted})

    def tell(self, state: State) -> Iterator[Line]:
        what = books.counted(state.pack, self.counted, self.good)
        yield private(f"Recount: {state.pack.site_name(self.site)} has {what}.")


class RecountGoods(GoodsCommand):
    """Count what a team has, or what lies at a site, and the books follow."""

    tag = "recount_goods"
    label = "Recount goods"

    good: GoodId
    amount: Annotated[Count, Field(title="How many, in all")]
    team: Annotated[TeamId | None, Field(title="Held by")] = None
    site: Annotated[SiteId | None, Field(title="Or lying at")] = None

    def check_fields(self) -> None:
        if (self.team is None) == (self.site is None):
            raise ValueError("Pick either a team or a site")

    def decide(self, tap: Tap) -> None:
        find(tap.state.pack.goods, self.good, "good")
        if self.team:
            books.recount(tap, self.team, self.good, self.amount)
        elif self.site:
            _check_site(tap.state, self.site)
            tap.emit(SiteRecounted(good=self.good, site=self.site, counted=self.amount))
