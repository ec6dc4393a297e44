"""Rituals and equipment, chosen by what the pack says that they do."""

from app.bots.urr.teams import siege
from app.bots.urr.teams.council import Council
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.views.week.magic import CasterView

Aim = dict[str, str]

PATIENCE = 0.9
"""The chance of staying in the queue, each time that the magic umpire is not ready."""


def _hot_spot(council: Council, on_a_wall: bool) -> str | None:
    """Where the team fights this turn, or else where the Prince will surely come."""
    front = council.front
    ours = (s.area for s in council.view.stacks if s.team == council.friend and not s.spent)
    areas = front.by_promise(ours) or front.spearhead()
    return next((a for a in areas if not on_a_wall or front.areas[a].wall_full), None)


def _place(council: Council, wonder: Wonder) -> str | None:
    front, does = council.front, wonder.does
    walls = siege.standing_walls(front) if council.side == "prince" else []
    if does.wall:
        return next(iter(siege.damaged_walls(council) if does.wall > 0 else walls), None)
    if does.summons:
        return front.beside(walls[0], "prince")[-1] if walls else None
    if does.steps > 0 and council.leads:
        return council.pick([u.area for u in council.at_hand() if u.steps < u.full_steps])
    return _hot_spot(council, wonder.where == "wall")


def _aim(council: Council, wonder: Wonder) -> Aim | None:
    """None if it would do this team no good."""
    does, aim = wonder.does, {}
    is_warlike = does.melee or does.ranged or does.siege or does.steps or does.panic or does.spots
    if council.side == "neutral" and (is_warlike or wonder.where or wonder.on == "foe"):
        return None
    if (does.panic or does.siege > 0) and council.side != "prince":
        return None
    if does.summons and any(e.id.startswith(does.summons) for e in council.view.engines):
        return None
    if wonder.on != "self":
        aim["on"] = council.friend if wonder.on == "friend" else str(council.foe)
    if wonder.where:
        if (area := _place(council, wonder)) is None:
            return None
        aim["area"] = area
    return aim


def _choices(council: Council, caster: CasterView) -> list[tuple[Wonder, Aim]]:
    kind = council.view.turn.kind
    in_season = (s for s in caster.spells if isinstance(s.rules, Spell) and s.rules.turn == kind)
    aimed = ((spell, _aim(council, spell.rules)) for spell in in_season)
    return [(spell.rules, aim | {"spell": spell.id}) for spell, aim in aimed if aim is not None]


def join_the_queue(council: Council) -> None:
    for caster in council.view.magic.casters:
        if not caster.spent and _choices(council, caster):
            council.tap("queue_for_ritual", team=council.team)
            council.errands.append(cast_if_called)


def cast_if_called(council: Council) -> bool:
    """Whether the team is still in the queue."""
    for caster in council.view.magic.casters:
        if not caster.waiting:
            continue
        if choices := _choices(council, caster):
            weights = [8 if spell.does.panic or spell.does.summons else 1 for spell, _ in choices]
            ((_, aim),) = council.rng.choices(choices, weights)
            if council.ask("cast_ritual", **aim, theatre=council.maybe(0.75)):
                return False
            if council.maybe(PATIENCE):
                return True
        council.tap("queue_for_ritual", team=council.team, waiting=False)
    return False


def use_equipment(council: Council) -> None:
    """Whatever helps in a fight, once the tokens are down."""
    for piece in council.view.magic.equipment:
        helps = piece.rules.does.melee or piece.rules.does.ranged
        if helps and not piece.spent and (aim := _aim(council, piece.rules)) is not None:
            council.ask("use_equipment", equipment=piece.id, **aim)
