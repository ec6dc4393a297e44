"""Fetching ingredients, queuing at the magic table, and using equipment."""

from app.bots.urr.teams import spells
from app.bots.urr.teams.bot import TeamBot
from app.bots.urr.teams.spells import Choice
from umpire.mechanics.cards import JOKER
from umpire.urr.views.week.magic import CasterView

STAY_CHANCE = 0.9
"""The chance of staying in the queue, each time that the magic umpire is not ready."""
DEAR = 3
"""For a spell that costs this much, a team may ask an ally to join in."""
HELP_CHANCE = 0.3
SEEN_CHANCE = 0.4
"""How often the city sees what the Prince has raised."""


def _fetch_ingredients(bot: TeamBot) -> None:
    for spell in bot.handbook.spells.values():
        for good in spells.lacking(bot, spell):
            for site in bot.handbook.sources[good]:
                if (good, site) in bot.emptied or good not in spells.lacking(bot, spell):
                    continue
                if bot.ask("take_goods", site=site, good=good, team=bot.team):
                    bot.emptied.add((good, site))


def join_the_queue(bot: TeamBot) -> None:
    if bot.view.turn.kind == "strategic":
        _fetch_ingredients(bot)
    for caster in bot.view.magic.casters:
        if not caster.spent and spells.choices(bot):
            bot.tap("queue_for_ritual", team=bot.team)
            bot.pending.append(cast_if_called)


def cast_if_called(bot: TeamBot) -> bool:
    """Whether the team is still in the queue."""
    for caster in bot.view.magic.casters:
        if not caster.waiting:
            continue
        if choices := spells.choices(bot):
            (choice,) = bot.rng.choices(choices, [choice.weight for choice in choices])
            if _cast(bot, caster, choice):
                _note_the_result(bot, choice)
                return False
            if bot.maybe(STAY_CHANCE):
                return True
        bot.tap("queue_for_ritual", team=bot.team, waiting=False)
    return False


def _cast(bot: TeamBot, caster: CasterView, choice: Choice) -> bool:
    spell, rules = choice.spell, bot.view.magic.rules
    fields = {**choice.aim, "spell": choice.key, "theatre": bot.maybe(0.75)}
    if caster.store and not spell.stores_cards:
        hand = spell.cards or rules.cards
        wanted = hand if spell.each else min(spell.cost, hand)
        cards = min(caster.store.get(spell.colour, 0), wanted)
        jokers = min(caster.store.get(JOKER, 0), wanted - cards)
        fields |= {"from_store": cards, "jokers_from_store": jokers}
    if rules.cards_for_a_helper and (spell.each or spell.cost >= DEAR) and bot.foe:
        allies = [team for team in bot.allies() if team in bot.handbook.nations]
        is_helped = allies and bot.maybe(HELP_CHANCE)
        if is_helped and bot.ask("cast_ritual", **fields, helpers=[bot.pick(allies)]):
            return True
    return bot.ask("cast_ritual", **fields)


def _note_the_result(bot: TeamBot, choice: Choice) -> None:
    if not any(ritual.works for caster in bot.view.magic.casters for ritual in caster.cast[-1:]):
        return
    bot.worked[choice.key] += 1
    raises = any(does.raises for does in choice.spell.possible_effects)
    if raises and bot.side == "prince" and bot.maybe(SEEN_CHANCE):
        bot.ask("raise_panic", cause="supernatural")


def use_equipment(bot: TeamBot) -> None:
    """Whatever helps in a fight, once the tokens are down."""
    for piece in bot.view.magic.equipment:
        does = piece.rules.does
        helps = (does.melee or does.ranged or does.cures) and not piece.spent
        if helps and (aim := spells.aim_for(bot, piece.rules, does)) is not None:
            bot.ask("use_equipment", equipment=piece.id, **aim)
