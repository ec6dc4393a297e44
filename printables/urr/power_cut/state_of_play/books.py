"""What each team has and owes, and what can still be bought."""

from math import ceil, floor

from printables.paper import tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play.lines import fact, listing
from printables.urr.references.wording import NOTHING
from umpire.engine.ledger import balance
from umpire.text.words import capital, listed
from umpire.urr.diplomacy.sides import ALLEGIANCES
from umpire.urr.economy import bills, books, growth, guests, hiring, sites
from umpire.urr.economy.crops import price_in_words
from umpire.urr.economy.upkeep import in_words
from umpire.urr.pack.goods import CROPS
from umpire.urr.people import purses
from umpire.urr.state import State
from umpire.urr.views.view import View


def teams(state: State, view: View) -> Story:
    def row(key: str) -> list[tables.Cell]:
        held, hired = bills.held(state, key), hiring.mercenaries(state, key)
        wages = hiring.weekly_wages(state, key)
        food = bills.food_a_week(state, key)
        eaten = f"{floor(food)} or {ceil(food)}" if food % 1 else f"{int(food):,}"
        return [
            Bold(state.team_name(key)),
            capital(ALLEGIANCES[state.allegiances[key]]),
            *((Bold(f"{amount:,}"),) for amount in (held.food, held.gold)),
            eaten if food else NOTHING,
            *(f"{n:,}" if n else NOTHING for n in (wages, hiring.owed(hired))),
            "",
        ]

    head = (
        "Team",
        "Side",
        "Food",
        "Gold",
        "Food a week",
        "Wages a week",
        "Owed at the end",
        "Changes",
    )
    shares = 2.7, 3.2, 1.2, 1.3, 1.4, 1.4, 1.5, 4.5
    return listing(head, map(row, state.pack.teams), shares, "llrrrrrc")


def holdings(state: State, view: View) -> Story:
    pack = state.pack
    for team in pack.teams:
        has = {good: balance(state.balances, team, good) for good in pack.goods}
        held = ", ".join(books.counted(pack, n, good) for good, n in has.items() if n)
        picked = listed(pack.goods[good].name for good in has if _has_stopped(state, good, team))
        staying = guests.staying(state, team)
        if held or staying:
            yield fact(
                state.team_name(team),
                held,
                picked and f"No longer growing: {picked}",
                f"Guests: {staying:,}" if staying else None,
            )
    for key, good in pack.goods.items():
        lying = state.lying.get(key, {}).items()
        if where := ", ".join(f"{pack.site_name(site)} {n:,}" for site, n in lying if n):
            yield fact(f"On the map, {good.name}", where)
        if good.price_falls_percent and (sold := state.sold.get(key)):
            yield fact("Sold to umpires so far", books.counted(pack, sold, key))
    for role, gold in purses.held(state).items():
        yield fact(purses.names(pack)[purses.account(role)], f"{gold:,} gold", "Keep this secret")


def _has_stopped(state: State, good: str, holder: str) -> bool:
    grows = (sites.goods(state.pack).get(good) or state.pack.goods[good]).grows
    return bool(grows and grows.until_taken) and (good, holder) in state.picked


def upkeep(state: State, view: View) -> Story:
    rows = (
        (
            "☐",
            capital(sheet.name),
            state.team_name(bill.team),
            in_words(bill.due),
            in_words(bill.short) or NOTHING,
            "; ".join(words for kind, words in bill.if_short.items() if getattr(bill.short, kind)),
        )
        for sheet in reversed(view.sheets)
        for bill in sheet.bills
        if not bill.settled
    )
    head = "", "For", "Team", "Due", "Short, by the books", "What follows"
    return listing(head, rows, (0.55, 1.8, 2.7, 3.3, 2.6, 5.5))


def market(state: State, view: View) -> Story:
    if not (stalls := view.market):
        return
    food = stalls.food
    yield fact("The traders", f"{stalls.traders} food left, at {food.traders_price:g} gold each")
    if crops := sum(field.crops for field in stalls.fields):
        yield fact(
            "Crops",
            f"{crops:,} food in the fields, as the map below shows",
            f"{stalls.left_to_harvest} more can be harvested this week",
            _growth(state),
            price_in_words(food),
        )
        if food.farms or food.grows_until_taken:
            farms = (_farm(state, site, n) for site, n in state.lying[CROPS].items() if n)
            yield fact("Where they stand", ", ".join(farms))
    offers = (offer for offer in stalls.hirelings if offer.left and not offer.withdrawn)
    if left := [f"{offer.name} ({offer.left})" for offer in offers]:
        yield fact("Still for hire", listed(left))


def _growth(state: State) -> str:
    food, grows = state.pack.food, sites.goods(state.pack)[CROPS].grows
    if state.turn.week >= food.grows_until_week:
        return "They have stopped growing"
    if grows and (food.growth_amount or food.grows_until_taken):
        return f"Each site grows. {growth.in_words(grows)}"
    return f"They grow by {food.growth_percent}% a week until week {food.grows_until_week}"


def _farm(state: State, site: str, crop: int) -> str:
    words = f"{state.pack.site_name(site)} {crop:,}"
    return f"{words} (stopped)" if _has_stopped(state, CROPS, site) else words
