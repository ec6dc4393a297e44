"""Hiring what the treasury can keep, and paying off those it cannot."""

from math import ceil

from app.bots.urr.teams import food
from app.bots.urr.teams.council import Council, ids, punch
from umpire.urr.pack.supplies import Hireling

COMPANY = 4
"""How many are signed at one time."""
COMPANIES_A_TURN = 3
WEEKS_OF_WAGES = 5
"""A team hires only those whom it could pay for so long."""
NEST_EGG = 100
"""The gold that an ally keeps back, for its food and for going home."""


def _wages(council: Council) -> int:
    """A week's, by the newest bill."""
    view = council.view
    bills = (bill for sheet in view.sheets[:1] for bill in sheet.bills)
    return sum(bill.due.gold for bill in bills) // max(view.turn.weeks, 1)


def _worth(council: Council, offer: Hireling) -> float:
    kind = council.view.unit_types[offer.type]
    worth = punch(kind, council.stance) * kind.steps / (offer.price + 1)
    return worth * council.rng.uniform(0.6, 1.4)


def hire(council: Council) -> None:
    """A neutral has no war to spend on, and an ally spends only from a full treasury."""
    if council.side == "neutral":
        return
    if council.gold < _wages(council):
        if not (council.maybe(council.temper.boldness) and food.levy_a_tax(council)):
            _pay_off_the_worst(council)
        return
    purse = council.gold * (0.6 - 0.3 * council.temper.prudence) - _wages(council)
    if not council.leads:
        purse = min(purse, council.gold - NEST_EGG)
    offers = council.handbook.hiring.offers
    open_to_us = [key for key, offer in offers.items() if offer.only_for in (None, council.team)]
    open_to_us = [key for key in open_to_us if key not in council.sold_out]
    signed = 0
    for key in sorted(open_to_us, key=lambda key: -_worth(council, offers[key])):
        if signed < COMPANIES_A_TURN and (spent := _sign(council, key, purse)):
            purse, signed = purse - spent, signed + 1


def _pay_off_the_worst(council: Council) -> None:
    paid_weekly = (unit for unit in council.at_hand() if unit.id in council.wage_earners)
    if worst := council.fittest(paid_weekly)[-COMPANY:]:
        council.ask("pay_off", team=council.team, units=ids(worst))


def _sign(council: Council, key: str, purse: float) -> int:
    """Fewer and fewer until the list has so many. Gives the gold to set aside for them."""
    offer, view = council.handbook.hiring.offers[key], council.view
    weekly = offer.wage * (WEEKS_OF_WAGES + view.turn.weeks)
    contract = "weekly" if 0 < weekly < offer.price and council.maybe(0.7) else "in_halves"
    each = max(weekly if contract == "weekly" else offer.price, 1)
    count = min(COMPANY, int(purse // each))
    before = set(ids(council.army()))
    while count > 0:
        if council.ask("hire", team=council.team, offer=key, count=count, contract=contract):
            if contract == "weekly":
                council.wage_earners.update(set(ids(council.army())) - before)
            if offer.only_for and council.side == "prince" and council.maybe(0.4):
                council.ask("raise_panic", cause="supernatural")
            return count * each
        count -= ceil(count / 2)
        if not count:
            council.sold_out.add(key)
    return 0
