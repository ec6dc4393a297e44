"""Units that nobody controls, which are paid for each assault that they join."""

from app.bots.urr.stacks import known_stacks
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


def join_the_assault(bot: TeamBot) -> None:
    """The rules warn of every order to such a unit, so an umpire lays its token."""
    units = [unit for unit in _uncontrolled(bot) if unit.free]
    stacks = known_stacks(bot.view) if units else []
    main = max(stacks, key=lambda stack: len(stack.units or ()), default=None)
    for unit in units:
        if main and bot.ask("strike_bargain", unit=unit.id, team=bot.team, amount=FEE):
            stack = {"team": bot.team, "side": main.side, "area": main.area}
            bot.ask("commit_stack", **stack, units=[unit.id], override=STRUCK)
