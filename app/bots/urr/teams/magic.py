"""Rituals and equipment, chosen by what the pack says that they do."""

from app.bots.urr.teams import siege
from app.bots.urr.teams.bot import TeamBot
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.views.week.magic import CasterView

Aim = dict[str, str]

STAY_CHANCE = 0.9
"""The chance of staying in the queue, each time that the magic umpire is not ready."""


def _hot_spot(bot: TeamBot, on_a_wall: bool) -> str | None:
    """Where the team fights this turn, or else where the Prince will surely come."""
    front = bot.front
    ours = (s.area for s in bot.view.stacks if s.team == bot.friend and not s.spent)
    areas = front.best_targets_first(ours) or front.spearhead()
    return next((a for a in areas if not on_a_wall or front.areas[a].wall_full), None)


def _place(bot: TeamBot, wonder: Wonder) -> str | None:
    front, does = bot.front, wonder.does
    walls = siege.standing_walls(front) if bot.side == "prince" else []
    if does.wall:
        return next(iter(siege.damaged_walls(bot) if does.wall > 0 else walls), None)
    if does.summons:
        return front.beside(walls[0], "prince")[-1] if walls else None
    if does.steps > 0 and bot.leads:
        return bot.pick([u.area for u in bot.at_hand() if u.steps < u.full_steps])
    return _hot_spot(bot, wonder.where == "wall")


def _aim(bot: TeamBot, wonder: Wonder) -> Aim | None:
    """None if it would do this team no good."""
    does, aim = wonder.does, {}
    is_warlike = does.melee or does.ranged or does.siege or does.steps or does.panic or does.spots
    if bot.side == "neutral" and (is_warlike or wonder.where or wonder.on == "foe"):
        return None
    if (does.panic or does.siege > 0) and bot.side != "prince":
        return None
    if does.summons and any(e.id.startswith(does.summons) for e in bot.view.engines):
        return None
    if wonder.on != "self":
        aim["on"] = bot.friend if wonder.on == "friend" else str(bot.foe)
    if wonder.where:
        if (area := _place(bot, wonder)) is None:
            return None
        aim["area"] = area
    return aim


def _choices(bot: TeamBot, caster: CasterView) -> list[tuple[Wonder, Aim]]:
    kind = bot.view.turn.kind
    in_season = (s for s in caster.spells if isinstance(s.rules, Spell) and s.rules.turn == kind)
    aimed = ((spell, _aim(bot, spell.rules)) for spell in in_season)
    return [(spell.rules, aim | {"spell": spell.id}) for spell, aim in aimed if aim is not None]


def join_the_queue(bot: TeamBot) -> None:
    for caster in bot.view.magic.casters:
        if not caster.spent and _choices(bot, caster):
            bot.tap("queue_for_ritual", team=bot.team)
            bot.pending.append(cast_if_called)


def cast_if_called(bot: TeamBot) -> bool:
    """Whether the team is still in the queue."""
    for caster in bot.view.magic.casters:
        if not caster.waiting:
            continue
        if choices := _choices(bot, caster):
            weights = [8 if spell.does.panic or spell.does.summons else 1 for spell, _ in choices]
            ((_, aim),) = bot.rng.choices(choices, weights)
            if bot.ask("cast_ritual", **aim, theatre=bot.maybe(0.75)):
                return False
            if bot.maybe(STAY_CHANCE):
                return True
        bot.tap("queue_for_ritual", team=bot.team, waiting=False)
    return False


def use_equipment(bot: TeamBot) -> None:
    """Whatever helps in a fight, once the tokens are down."""
    for piece in bot.view.magic.equipment:
        helps = piece.rules.does.melee or piece.rules.does.ranged
        if helps and not piece.spent and (aim := _aim(bot, piece.rules)) is not None:
            bot.ask("use_equipment", equipment=piece.id, **aim)
