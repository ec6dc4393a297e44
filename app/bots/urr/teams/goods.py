"""A team's goods: it arms its units, sells what it has no use for, and passes on spare weapons."""

from app.bots.urr.teams.bot import TeamBot, ids
from umpire.urr.pack.forces import Trait
from umpire.urr.views.city import UnitView

LOW_GOLD = 100
"""With less than this, a team sells a lot."""
LOT = 50
WEAPONS_PRICE = 10
WEAPONS_LOT = 4


def sell(bot: TeamBot) -> None:
    """An umpire refuses a good that has no going price."""
    for key, good in bot.view.goods.items():
        is_spare = not good.food and key not in bot.handbook.useful_goods
        if is_spare and bot.has(key) and bot.gold < LOW_GOLD:
            bot.ask("sell_goods", team=bot.team, good=key, amount=min(bot.has(key), LOT))


def _bonus(grade: Trait) -> int:
    return grade.ranged + grade.attack + grade.defend


def arm(bot: TeamBot) -> None:
    """The best weapons go to the best units that have worse."""
    grades = bot.handbook.grades

    def carried(unit: UnitView) -> int:
        return max((_bonus(g) for g in grades.values() if g.name in unit.traits), default=0)

    for key in sorted(grades, key=lambda key: -_bonus(grades[key])) if bot.foe else ():
        if sets := bot.has(str(grades[key].grade_of)):
            wanting = (u for u in bot.army() if carried(u) < _bonus(grades[key]))
            if units := bot.fittest(u for u in wanting if not u.uncontrolled)[:sets]:
                bot.ask("arm_units", grade=key, units=ids(units))


def offer_weapons(bot: TeamBot) -> None:
    """To its side as a gift, or from a neutral to the leader whom it likes better."""
    for good in () if bot.leads else bot.handbook.weapons:
        if not (amount := min(bot.has(good), WEAPONS_LOT)):
            continue
        lot = {"resource": good, "amount": amount}
        if bot.foe:
            bot.tap("offer_transfer", to=bot.friend, **lot, reason="For the common cause")
        elif bot.maybe(0.25):
            buyer = bot.handbook.leaders["urr" if bot.maybe(bot.temper.love_of_urr) else "prince"]
            bot.tap("offer_transfer", to=buyer, **lot, in_return=WEAPONS_PRICE * amount)


def would_buy(bot: TeamBot, offer: str) -> bool:
    """Weapons, if there is gold to spare. It goes by the offer's words, as a player does."""
    names = (name for names in bot.handbook.weapons.values() for name in names)
    return any(name in offer for name in names) and bot.gold >= LOW_GOLD
