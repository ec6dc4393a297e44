"""Hiring what the treasury can keep, and paying off those it cannot."""

from math import ceil

from app.bots.urr.teams import food
from app.bots.urr.teams.bot import TeamBot, combat_score, ids
from umpire.urr.pack.supplies import Hireling

UNITS_PER_HIRE = 4
"""The most that one command hires."""
HIRES_A_TURN = 3
WEEKS_OF_WAGES = 5
"""A team hires only those whom it could pay for so long."""
LAST_CHANCE = 0.3
"""The further share of its gold that a team spends on a list that is about to close."""
GOLD_RESERVE = 100
"""The gold that an ally keeps back, for its food and for going home."""


def _wages(bot: TeamBot) -> int:
    """A week's wages, going by the newest bill."""
    view = bot.view
    bills = (bill for sheet in view.sheets[:1] for bill in sheet.bills)
    return sum(bill.due.gold for bill in bills) // max(view.turn.weeks, 1)


def _worth(bot: TeamBot, offer: Hireling) -> float:
    kind = bot.view.unit_types[offer.type]
    worth = combat_score(kind, bot.stance) * kind.steps / (offer.price + 1)
    return worth * bot.rng.uniform(0.6, 1.4)


def hire(bot: TeamBot) -> None:
    """A neutral has no war to spend on, and an ally spends only from a full treasury."""
    if bot.side == "neutral":
        return
    if bot.gold < _wages(bot):
        if not (bot.maybe(bot.temper.boldness) and food.levy_a_tax(bot)):
            _pay_off_the_worst(bot)
        return
    offers, turn = bot.handbook.hiring.offers, bot.view.turn.number
    open_to_us = [
        key
        for key, offer in offers.items()
        if offer.is_for(bot.team) and turn <= (offer.until_turn or turn) and key not in bot.sold_out
    ]
    closing = [key for key in open_to_us if offers[key].until_turn == turn]
    # The city's gold has to feed it through the siege.
    is_urgent = bool(closing) and bot.team != bot.handbook.city
    purse = bot.gold * (0.6 + LAST_CHANCE * is_urgent - 0.3 * bot.temper.prudence) - _wages(bot)
    if not bot.leads:
        purse = min(purse, bot.gold - GOLD_RESERVE)
    signed = 0
    for key in sorted(open_to_us, key=lambda key: -_worth(bot, offers[key])):
        if (signed < HIRES_A_TURN or key in closing) and (spent := _sign(bot, key, purse)):
            purse, signed = purse - spent, signed + 1
    while closing := [key for key in closing if key not in bot.sold_out]:
        best = max(closing, key=lambda key: _worth(bot, offers[key]))
        if not (spent := _sign(bot, best, purse)):
            closing.remove(best)
        purse -= spent


def _pay_off_the_worst(bot: TeamBot) -> None:
    paid_weekly = (unit for unit in bot.at_hand() if unit.id in bot.wage_earners)
    if worst := bot.fittest(paid_weekly)[-UNITS_PER_HIRE:]:
        bot.ask("pay_off", team=bot.team, units=ids(worst))


def _sign(bot: TeamBot, key: str, purse: float) -> int:
    """Halve the number until that many are for hire. Returns the gold to set aside for them."""
    offer, view = bot.handbook.hiring.offers[key], bot.view
    # Those who cannot be replaced will be kept to the end.
    weeks = bot.turns_left if offer.until_turn else WEEKS_OF_WAGES
    weekly = offer.wage * (weeks + view.turn.weeks)
    contract = "weekly" if 0 < weekly < offer.price and bot.maybe(0.7) else "in_halves"
    each = max(weekly if contract == "weekly" else offer.price, 1)
    count = min(UNITS_PER_HIRE, int(purse // each))
    before = set(ids(bot.army()))
    while count > 0:
        if bot.ask("hire", team=bot.team, offer=key, count=count, contract=contract):
            if contract == "weekly":
                bot.wage_earners.update(set(ids(bot.army())) - before)
            if offer.only_for and bot.leads and bot.side == "prince" and bot.maybe(0.4):
                bot.ask("raise_panic", cause="supernatural")
            return count * each
        count -= ceil(count / 2)
        if not count:
            bot.sold_out.add(key)
    return 0
