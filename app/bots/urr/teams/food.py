"""Feeding a team: the harvest first, then the market, and last the traders' cellars."""

from math import floor

from app.bots.urr.teams.council import Council
from umpire.engine.ledger import BANK

CARAVAN = 24
"""The most food that a team brings in from the Vales in a turn."""
TAX = 40
SPARE_LOT = 8
SMUGGLING = 0.2
"""How often a team finds a way to get food through a blockade."""


def weeks_in_hand(council: Council) -> int | None:
    """Beyond this week's bill. None for a team that needs no feeding."""
    view = council.view
    weeks = view.purses[council.team].weeks_of_food
    is_open = any(not bill.settled for sheet in view.sheets for bill in sheet.bills)
    return None if weeks is None else weeks - is_open * max(view.turn.weeks, 1)


def _shortfall(council: Council) -> int:
    bills = (bill for sheet in council.view.sheets for bill in sheet.bills)
    return sum(bill.short.food for bill in bills if not bill.settled)


def _wants_more(council: Council) -> bool:
    weeks = weeks_in_hand(council)
    return weeks is not None and weeks < min(
        1 + 4 * council.temper.prudence, council.turns_left - 1
    )


def stock_up(council: Council) -> None:
    if council.view.turn.kind == "strategic":
        _work_the_fields(council)
    if _shortfall(council) or (council.view.turn.kind == "strategic" and _wants_more(council)):
        amount = _shortfall(council) + max(round(CARAVAN * council.temper.prudence), SPARE_LOT)
        _buy(council, "vales", min(amount, CARAVAN), council.handbook.food.price)
    if council.team != council.handbook.city:
        return
    if _shortfall(council):
        _feed_the_city(council)
    elif _wants_more(council) and not council.maybe(council.temper.honour):
        council.ask("seize_food", team=council.team, amount=SPARE_LOT)


def _work_the_fields(council: Council) -> None:
    front, is_city = council.front, council.team == council.handbook.city
    fields = [
        field
        for field in front.ring("field")
        if front.areas[field].holder == council.team or (is_city and not front.side(field))
    ]
    council.rng.shuffle(fields)
    for field in fields:
        if (is_city or _wants_more(council)) and not council.ask("harvest", field=field):
            break
    is_cruel = council.side == "prince" and council.maybe(0.6 * (1 - council.temper.honour))
    if fields and is_cruel and council.ask("burn_crops", field=fields[-1]):
        council.ask("raise_panic", cause="atrocity")


def _buy(council: Council, seller: str, amount: int, price: float) -> None:
    amount = min(amount, floor(council.gold / price)) if price else amount
    if amount > 0:
        council.ask("buy_food", team=council.team, amount=amount, seller=seller)


def levy_a_tax(council: Council) -> bool:
    """The city can, once, and its people do not like it."""
    if council.team != council.handbook.city or not council.ask("raise_panic", cause="tax"):
        return False
    tax = {"from": BANK, "to": council.team, "resource": "gold", "amount": TAX}
    return council.ask("transfer", **tax, reason="An emergency tax")


def _feed_the_city(council: Council) -> None:
    price = council.handbook.food.traders_price
    if council.gold < _shortfall(council) * price:
        levy_a_tax(council)
    _buy(council, "traders", _shortfall(council), price)
    if short := _shortfall(council):
        council.ask("seize_food", team=council.team, amount=short)


def offer_food(council: Council) -> None:
    """What it will not eat goes to its side as a gift, or from a neutral to whoever will pay."""
    weeks = weeks_in_hand(council)
    has_plenty = weeks is None or weeks > min(council.turns_left, 5)
    if council.leads or not has_plenty or not (amount := min(council.food, SPARE_LOT)):
        return
    is_for_the_city = council.side != "prince"
    if is_for_the_city and council.front.is_blockaded() and not council.maybe(SMUGGLING):
        return
    lot = {"resource": "food", "amount": amount}
    if council.side != "neutral":
        council.tap("offer_transfer", to=council.friend, **lot, reason="For the common cause")
    elif council.maybe(council.temper.love_of_urr):
        council.tap("offer_transfer", to=council.handbook.city, **lot, in_return=2 * amount)
    elif council.maybe(0.3):
        council.ask("trade", seller=council.team, food=amount, buyer=BANK, gold=amount)


def answer_offers(council: Council) -> None:
    """One that is left standing is confirmed by the umpire. A friend's is always welcome."""
    view = council.view
    for offer in view.offers:
        is_friendly = (
            offer.team == council.team or view.teams[offer.team].allegiance == council.side
        )
        if not is_friendly and not _wants_more(council):
            council.ask("drop_offer", offer=offer.id)
