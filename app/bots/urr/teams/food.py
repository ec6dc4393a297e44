"""Feeding a team: the harvest first, then the market, and last the traders' cellars."""

from math import floor

from app.bots.urr.teams import goods
from app.bots.urr.teams.bot import TeamBot
from umpire.engine.ledger import BANK

MAX_FOOD_BOUGHT = 24
"""The most food that a team brings in from the Vales in a turn."""
TAX = 40
SPARE_LOT = 8
SMUGGLING_CHANCE = 0.2
"""How often a team finds a way to get food through a blockade."""
FAIR, GRUDGING = 0.6, 0.3
"""The honour that a team needs to pay the farmers their price, and to pay them half."""


def weeks_in_hand(bot: TeamBot) -> int | None:
    """Weeks of food left after this week's bill. None for a team that needs no feeding."""
    view = bot.view
    weeks = view.purses[bot.team].weeks_of_food
    is_open = any(not bill.settled for sheet in view.sheets for bill in sheet.bills)
    return None if weeks is None else weeks - is_open * max(view.turn.weeks, 1)


def _shortfall(bot: TeamBot) -> int:
    bills = (bill for sheet in bot.view.sheets for bill in sheet.bills)
    return sum(bill.short.food for bill in bills if not bill.settled)


def _wants_more(bot: TeamBot) -> bool:
    weeks = weeks_in_hand(bot)
    return weeks is not None and weeks < min(1 + 4 * bot.temper.prudence, bot.turns_left - 1)


def stock_up(bot: TeamBot) -> None:
    if bot.view.turn.kind == "strategic":
        _work_the_fields(bot)
    _eat_goods(bot)
    if _shortfall(bot) or (bot.view.turn.kind == "strategic" and _wants_more(bot)):
        amount = _shortfall(bot) + max(round(MAX_FOOD_BOUGHT * bot.temper.prudence), SPARE_LOT)
        _buy(bot, "vales", min(amount, MAX_FOOD_BOUGHT), bot.handbook.food.price)
    if bot.team != bot.handbook.city:
        return
    if _shortfall(bot):
        _feed_the_city(bot)
    elif _wants_more(bot) and not bot.maybe(bot.temper.honour):
        bot.ask("seize_food", team=bot.team, amount=SPARE_LOT)


def _work_the_fields(bot: TeamBot) -> None:
    front, is_city = bot.front, bot.team == bot.handbook.city
    fields = [
        field
        for field in front.ring("field")
        if front.areas[field].holder == bot.team or (is_city and not front.side(field))
    ]
    bot.rng.shuffle(fields)
    for field in fields:
        if (is_city or _wants_more(bot)) and not _reap(bot, field):
            break
    is_cruel = bot.side == "prince" and bot.maybe(0.6 * (1 - bot.temper.honour))
    if fields and is_cruel and bot.ask("burn_crops", field=fields[-1]):
        bot.ask("raise_panic", cause="atrocity")


def _reap(bot: TeamBot, field: str) -> bool:
    """What it cannot or will not pay for, it seizes."""
    price, honour = bot.handbook.food.farmers_price, bot.temper.honour
    if not price or bot.side == "prince":
        return bot.ask("harvest", field=field)
    if honour > FAIR and bot.ask("harvest", field=field):
        return True
    if honour > GRUDGING and bot.ask("buy_crops", field=field, price=price / 2):
        return True
    return bot.ask("seize_crops", field=field)


def _eat_goods(bot: TeamBot) -> None:
    """As much as the bill lacks, and last of all what would then stop growing."""
    while meals := [m for sheet in bot.view.sheets for bill in sheet.bills for m in bill.meals]:
        meal = min(meals, key=lambda meal: meal.ends_growth)
        if not bot.ask("eat_goods", team=bot.team, good=meal.good, amount=meal.amount):
            return


def house_refugees(bot: TeamBot) -> None:
    """Once the city has rioted, a kind team takes some in, for as long as it can feed them."""
    view, weeks = bot.view, weeks_in_hand(bot)
    if weeks is None or bot.leads or bot.side == "prince":
        return
    if guests := view.purses[bot.team].guests:
        if weeks < 1:
            bot.ask("change_guests", team=bot.team, guests=guests, they="leave")
    elif view.panic >= view.panic_scale["riot"] and weeks > 2 and bot.maybe(bot.temper.honour / 2):
        bot.ask("change_guests", team=bot.team, guests=bot.handbook.food.guests_per_food)


def _buy(bot: TeamBot, seller: str, amount: int, price: float) -> None:
    amount = min(amount, floor(bot.gold / price)) if price else amount
    if amount > 0:
        bot.ask("buy_food", team=bot.team, amount=amount, seller=seller)


def levy_a_tax(bot: TeamBot) -> bool:
    """Only the city can, and only once. It raises panic."""
    if bot.team != bot.handbook.city or not bot.ask("raise_panic", cause="tax"):
        return False
    tax = {"from": BANK, "to": bot.team, "resource": "gold", "amount": TAX}
    return bot.ask("transfer", **tax, reason="An emergency tax")


def _feed_the_city(bot: TeamBot) -> None:
    price = bot.handbook.food.traders_price
    if bot.gold < _shortfall(bot) * price:
        levy_a_tax(bot)
    _buy(bot, "traders", _shortfall(bot), price)
    if short := _shortfall(bot):
        bot.ask("seize_food", team=bot.team, amount=short)


def offer_food(bot: TeamBot) -> None:
    """What it will not eat goes to its side as a gift, or from a neutral to whoever will pay."""
    weeks = weeks_in_hand(bot)
    has_plenty = weeks is None or weeks > min(bot.turns_left, 5)
    if bot.leads or not has_plenty or not (amount := min(bot.food, SPARE_LOT)):
        return
    is_for_the_city = bot.side != "prince"
    if is_for_the_city and bot.front.is_blockaded() and not bot.maybe(SMUGGLING_CHANCE):
        return
    lot = {"resource": "food", "amount": amount}
    if bot.side != "neutral":
        bot.tap("offer_transfer", to=bot.friend, **lot, reason="For the common cause")
    elif bot.maybe(bot.temper.love_of_urr):
        bot.tap("offer_transfer", to=bot.handbook.city, **lot, in_return=2 * amount)
    elif bot.maybe(0.3):
        bot.ask("trade", seller=bot.team, food=amount, buyer=BANK, gold=amount)


def answer_offers(bot: TeamBot) -> None:
    """Drop unwanted offers from other sides. The umpire confirms those that are left."""
    view = bot.view
    for offer in view.offers:
        is_friendly = offer.team == bot.team or view.teams[offer.team].allegiance == bot.side
        if not (is_friendly or _wants_more(bot) or goods.would_buy(bot, offer.sentence)):
            bot.ask("drop_offer", offer=offer.id)
