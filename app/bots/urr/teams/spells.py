"""What a spell or a piece of equipment is worth to a team, and where to aim it."""

from typing import NamedTuple

from app.bots.urr.teams import marching, siege, uncontrolled
from app.bots.urr.teams.bot import TeamBot
from app.bots.urr.teams.handbook import OTHER
from umpire.urr.pack.magic import LASTING, Spell, SpellEffects, Wonder

Aim = dict[str, str]

PRESSING = 8
"""How many times likelier a team is to cast what brings its victory nearer."""
FULL_STORE = 3
"""The cards that a team keeps in store."""


class Choice(NamedTuple):
    key: str
    spell: Spell
    aim: Aim
    weight: int


def choices(bot: TeamBot) -> list[Choice]:
    """The spells that it can cast now, and that would do it some good."""
    found = []
    for key, spell in bot.handbook.spells.items():
        if _can_cast(bot, key, spell):
            does = _likely_effects(bot, spell)
            if bot.worked[key]:  # A cause of panic counts only once.
                does = does.model_copy(update={"panic_cause": None})
            is_spent = does == SpellEffects() != spell.does
            if not is_spent and (aim := aim_for(bot, spell, does)) is not None:
                frightens = bot.side == "prince" and (does.panic or does.panic_cause)
                is_pressing = frightens or does.summons or does.raises
                found.append(Choice(key, spell, aim, PRESSING if is_pressing else 1))
    return found


def _likely_effects(bot: TeamBot, spell: Spell) -> SpellEffects:
    """With half the hand in its colour, or else just enough."""
    return spell.effects_of(max(spell.cost, bot.view.magic.rules.cards_for_theatre // 2), 0)


def _can_cast(bot: TeamBot, key: str, spell: Spell) -> bool:
    view, vales = bot.view, bot.handbook.vales
    if spell.turn not in (view.turn.kind, "either") or bot.worked[key] == spell.most:
        return False
    if spell.casters and not set(spell.casters) & set(bot.people("rituals")):
        return False
    if spell.only_in and set(spell.only_in) <= set(vales.regions) - {vales.city_region}:
        return False  # Bots fight only on the city's map.
    if spell.needs_trait:
        trait = bot.handbook.traits[spell.needs_trait].name
        if bot.has_left_home or not any(trait in unit.traits for unit in bot.in_the_vales()):
            return False
    return not lacking(bot, spell)


def lacking(bot: TeamBot, spell: Spell) -> dict[str, int]:
    """The ingredients that the team does not hold."""
    short = {
        good: spell.uses_up.get(good, 0) + spell.needs.get(good, 0) - bot.has(good)
        for good in spell.uses_up | spell.needs
    }
    return {good: amount for good, amount in short.items() if amount > 0}


def aim_for(bot: TeamBot, wonder: Wonder, does: SpellEffects) -> Aim | None:
    """None if it would do this team no good."""
    if not _suits_the_side(bot, wonder, does) or _can_wait(bot, wonder, does):
        return None
    aim: Aim = {}
    if wonder.on != "self":
        aim["on"] = bot.friend if wonder.on == "friend" else str(bot.foe)
    if does.cures or does.frees:
        ills = (c for c in bot.view.conditions if c.condition in (does.cures, does.frees))
        for ill in (c for c in ills if c.character or bot.front.side(str(c.area)) == bot.side):
            return aim | ({"area": ill.area} if ill.area else {"character": str(ill.character)})
    if (does.cures or does.frees or does.inflicts) and not _does_more(bot, does):
        return None
    if does.inflicts and bot.handbook.conditions[does.inflicts].on == "character":
        if not (bot.foe and (victim := bot.pick(bot.handbook.roles[bot.foe]))):
            return None
        aim["character"] = victim
    if wonder.where or does.moves or does.destroys_crops:
        if (area := _place(bot, wonder, does)) is None:
            return None
        aim["area"] = area
    return aim


def _suits_the_side(bot: TeamBot, wonder: Wonder, does: SpellEffects) -> bool:
    fights = does.melee or does.ranged or does.siege or does.steps or does.dice or does.restores
    is_warlike = fights or does.spots or does.raises or does.moves or does.inflicts
    if bot.side == "neutral" and (is_warlike or wonder.where or wonder.on == "foe"):
        return False
    if bot.side == "prince":
        return True
    if does.panic or does.panic_cause:
        # The city's friends put up with a fright that helps in a fight, short of a riot.
        return does.melee > 0 and bot.view.panic + does.panic < bot.view.panic_scale["riot"]
    return does.siege <= 0 and not does.destroys_crops


def _can_wait(bot: TeamBot, wonder: Wonder, does: SpellEffects) -> bool:
    if isinstance(wonder, Spell) and wonder.stores_cards:
        stores = (caster.store or {} for caster in bot.view.magic.casters)
        return sum(sum(store.values()) for store in stores) >= FULL_STORE
    if any(kind in bot.handbook.uncontrolled for kind in does.raises):
        return not uncontrolled.can_pay_another(bot)
    fate, turn = bot.handbook.conditions.get(does.caster_becomes or ""), bot.view.turn
    if fate and "rituals" in fate.bars and 3 * turn.number <= turn.last:
        return True  # Its caster will cast no more, so other spells come first.
    return bool(does.summons and any(e.id.startswith(does.summons) for e in bot.view.engines))


def _does_more(bot: TeamBot, does: SpellEffects) -> bool:
    """Whether anything is left of it besides cures, and conditions that hinder nobody."""
    hinders = does.inflicts and bot.handbook.conditions[does.inflicts].bars
    others = *LASTING, "food", "food_a_point", "steps", "wall", "panic", "raises", "moves"
    return bool(hinders or any(getattr(does, key) for key in others))


def _place(bot: TeamBot, wonder: Wonder, does: SpellEffects) -> str | None:
    front = bot.front
    walls = siege.standing_walls(front) if bot.side == "prince" else []
    if does.wall:
        return next(iter(siege.damaged_walls(bot) if does.wall > 0 else walls), None)
    if does.summons:
        return front.beside(walls[0], "prince")[-1] if walls else None
    if does.steps > 0 and bot.leads:
        return bot.pick([u.area for u in bot.at_hand() if u.steps < u.full_steps])
    if does.destroys_crops:
        return bot.pick([field for field in front.ring("field") if front.side(field) != bot.side])
    if does.moves:
        return next(iter(marching.posts_of(bot)), None) if bot.in_the_vales() else None
    spot = _hot_spot(bot, wonder.where == "wall")
    if spot and does.inflicts and "movement" in bot.handbook.conditions[does.inflicts].bars:
        # Where the enemy gathers for that fight, since it would shut friends out of the spot too.
        gathering = (a for a in front.beside(spot, OTHER[bot.side]) if a not in bot.barred_areas())
        return next(gathering, None)
    return spot


def _hot_spot(bot: TeamBot, on_a_wall: bool) -> str | None:
    """Where the team fights this turn, or else where the Prince will surely come."""
    front = bot.front
    ours = (s.area for s in bot.view.stacks if s.team == bot.friend and not s.spent)
    areas = front.best_targets_first(ours) or front.spearhead()
    return next((a for a in areas if not on_a_wall or front.areas[a].wall_full), None)
