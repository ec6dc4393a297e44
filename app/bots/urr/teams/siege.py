"""Building, hauling and firing engines, and mending the walls."""

from collections import Counter

from app.bots.urr.teams.bot import TeamBot, ids
from app.bots.urr.teams.front import Front
from umpire.urr.views.week.magic import MagicWithCannonView
from umpire.urr.views.week.siege import EngineView

MAX_ENGINES = 10
ENGINES_PER_WALL = 4
"""Enough to damage a wall faster than the masons repair it."""
DEFENCES = (
    "A ditch behind the wall",
    "Hoardings for the battlements",
    "A sally port",
    "Fire buckets",
)


def _engines(bot: TeamBot) -> list[EngineView]:
    return [engine for engine in bot.view.engines if engine.team == bot.team]


def build_and_mend(bot: TeamBot) -> None:
    kinds, sheet = bot.view.unit_types, bot.handbook.own
    if bot.side == "neutral" or not sheet:
        return
    units = bot.at_hand()
    skills = {trait.name for trait in bot.handbook.traits.values() if trait.builds}
    able = (u for u in units if kinds[u.type].builds or sheet.builders or skills & set(u.traits))
    builders = [bot.team] * (sheet.baggage_train * sheet.train_projects) + ids(able)
    if bot.side == "prince" and bot.handbook.buildable:
        for worker in builders[: min(3, max(MAX_ENGINES - len(_engines(bot)), 0))]:
            bot.ask("begin_project", worker=worker, builds=bot.handbook.buildable[0])
    elif builders and bot.maybe(0.2):
        bot.ask("begin_project", worker=builders[0], what=bot.pick(DEFENCES))
    for masons in (unit for unit in units if kinds[unit.type].repairs):
        if walls := damaged_walls(bot):
            bot.ask("repair_wall", wall=walls[0], unit=masons.id)


def damaged_walls(bot: TeamBot) -> list[str]:
    """The city's, the worst first."""
    front = bot.front
    ours = (front.areas[area] for area in front.held_by("urr") if bot.side == "urr")
    return front.best_targets_first(a.id for a in ours if (a.wall_steps or 0) < (a.wall_full or 0))


def standing_walls(front: Front) -> list[str]:
    """Those that the Prince has before him, the most promising first."""
    return [area for area in front.exposed() if front.areas[area].wall_steps]


def _in_range(front: Front, engine: EngineView) -> list[str]:
    near = front.areas[engine.area].neighbours if engine.area else ()
    return [wall for wall in standing_walls(front) if wall in near]


def haul(bot: TeamBot) -> None:
    """Each wall gets a battery in its turn. One engine stays by a breach, to keep it open."""
    front = bot.front
    walls = standing_walls(front) if bot.side == "prince" else []
    sites = [front.beside(wall, "prince")[-1] for wall in walls]
    standing = Counter(engine.area for engine in bot.view.engines)
    for engine in (engine for engine in _engines(bot) if engine.area):
        room = ENGINES_PER_WALL if _in_range(front, engine) else int(_is_by_a_breach(front, engine))
        site = next((site for site in sites if standing[site] < ENGINES_PER_WALL), None)
        is_spare = site and standing[engine.area] > room
        if is_spare and bot.ask("move_units", to=site, engines=[engine.id]):
            standing.update({engine.area: -1, site: 1})


def _is_by_a_breach(front: Front, engine: EngineView) -> bool:
    near = front.areas[str(engine.area)].neighbours
    return any(area in near and front.areas[area].wall_full for area in front.spearhead())


def bombard(bot: TeamBot) -> None:
    for engine in _engines(bot) if bot.side == "prince" else ():
        if walls := _in_range(bot.front, engine):
            bot.ask("fire_engine", engine=engine.id, wall=walls[0])
        if engine.area and not bot.leads and bot.maybe(0.2):
            bot.ask("hand_over_engine", engine=engine.id, to=bot.friend)
    _fire_the_cannon(bot)


def _fire_the_cannon(bot: TeamBot) -> None:
    view = bot.view
    if not isinstance(view.magic, MagicWithCannonView):
        return
    aims = [{"engine": engine.id} for engine in view.engines if engine.team == bot.foe]
    if bot.side == "prince":
        aims = [{"wall": wall} for wall in standing_walls(bot.front)]
    is_firing = aims and bot.maybe(0.4 + bot.temper.boldness)
    if is_firing and not bot.ask("fire_cannon", **aims[-1], spotting=True):
        bot.ask("fire_cannon", **aims[-1])
