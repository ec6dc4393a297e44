"""What single characters get up to: their powers, and their own purses."""

from app.bots.urr.teams.bot import TeamBot
from umpire.urr.people import purses

POWER_CHANCE = 0.2
CUT = 0.05
"""The share of the treasury that a role with a purse takes at one time."""


def use_a_power(bot: TeamBot) -> None:
    """One that is aimed is used only on the other side."""
    held = bot.handbook.powers
    powers = [(role, key) for role in bot.people() for key in held.get(role, ())]
    if not (bot.maybe(POWER_CHANCE) and (picked := bot.pick(powers))):
        return
    role, key = picked
    if not held[role][key].inflicts:
        bot.ask("use_power", character=role, power=key)
    elif bot.foe and (victim := bot.pick(bot.handbook.roles[bot.foe])):
        bot.ask("use_power", character=role, power=key, on=victim)


def embezzle(bot: TeamBot) -> None:
    for role in (role for role in bot.people() if role in bot.handbook.purses):
        if (amount := int(CUT * bot.gold)) and not bot.maybe(bot.temper.honour):
            cut = {"from": bot.team, "to": purses.account(role), "amount": amount}
            bot.ask("transfer", **cut, resource="gold", reason="Sundries")
