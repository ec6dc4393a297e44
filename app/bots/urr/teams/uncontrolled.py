"""Units that nobody controls, which are paid for each assault that they join."""

from app.bots.urr.teams.bot import TeamBot
from umpire.urr.views.city import UnitView

FEE = 20
MOST = 2
"""A team calls up no more of them once it has so many."""
STRUCK = "A bargain was struck"


def _uncontrolled(bot: TeamBot) -> list[UnitView]:
    return [unit for unit in bot.army() if unit.uncontrolled]


def can_pay_another(bot: TeamBot) -> bool:
    waiting = len(_uncontrolled(bot))
    return waiting < MOST and bot.gold >= FEE * (waiting + 1)


def lead_the_assault(bot: TeamBot, area: str) -> None:
    """The rules warn of every order to such a unit, so an umpire lays its token."""
    free = (unit.id for unit in _uncontrolled(bot) if unit.free)
    if paid := [u for u in free if bot.ask("strike_bargain", unit=u, team=bot.team, amount=FEE)]:
        stack = {"team": bot.team, "side": "attack", "area": area}
        bot.ask("commit_stack", **stack, units=paid, override=STRUCK)
