"""Moving on the city's map: anywhere in a strategic turn, and one area in a storm."""

from collections.abc import Sequence
from itertools import cycle

from app.bots.urr.stacks import sealed_boxes
from app.bots.urr.teams import siege
from app.bots.urr.teams.bot import TeamBot, by_area, ids
from app.bots.urr.teams.front import Front
from umpire.urr.pack.terms import VALES
from umpire.urr.views.city import UnitView

UNITS_PER_ASSAULT = 9
"""The units that the Prince wants before each area that he means to storm."""


def deploy(bot: TeamBot) -> None:
    _leave_strange_ground(bot)
    if bot.side == "prince":
        _take_the_fields(bot)
        siege.haul(bot)
    if bot.side != "neutral" and (posts := posts_of(bot)):
        _share_out(bot, _mobile(bot), posts)


def _leave_strange_ground(bot: TeamBot) -> None:
    """Lent troops are given back wherever they happen to stand."""
    front = bot.front
    for area, group in by_area(bot.at_hand()).items():
        if front.side(area) not in (None, bot.side):
            move(bot, group, VALES)


def _take_the_fields(bot: TeamBot) -> None:
    front = bot.front
    empty = [field for field in front.ring("field") if front.side(field) is None]
    bot.rng.shuffle(empty)
    reach = 4 + round(len(empty) * bot.temper.boldness)
    pickets = reversed(bot.fittest(bot.at_hand()))
    for field, unit in zip(empty[:reach], pickets, strict=False):
        bot.ask("move_units", to=field, units=[unit.id], take=True)


def posts_of(bot: TeamBot) -> list[str]:
    """Where the team's side should stand for the next storm, the most pressing first."""
    front = bot.front
    if bot.side == "prince":
        breadth = max(len(bot.at_hand()) // UNITS_PER_ASSAULT, 1)
        targets = front.spearhead()
        targets = [area for area in targets if not front.is_sound(area)] or targets
        return [front.beside(area, "prince")[0] for area in targets[:breadth]]
    threatened = [area for area in front.spearhead() if front.side(area) == "urr"]
    return [_behind(front, area) for area in threatened if front.areas[area].ring != "field"]


def _behind(front: Front, area: str) -> str:
    """From behind an outer wall, a reserve can go to the section beside it as well."""
    if front.areas[area].ring != "outer-wall":
        return area
    return next(iter(front.beside(area, "urr")), area)


def _mobile(bot: TeamBot) -> list[UnitView]:
    """While the outer wall holds, each side leaves its weakest unit at every stretch of it."""
    front, units = bot.front, bot.at_hand()
    walls = front.ring("outer-wall")
    if any(front.side(wall) == "prince" for wall in walls):
        return units
    beats = front.ring("field") if bot.side == "prince" else walls
    groups = (group for area, group in by_area(units).items() if area in beats and bot.leads)
    sentries = [bot.fittest(group)[-1] for group in groups]
    return [unit for unit in units if unit not in sentries]


def _share_out(bot: TeamBot, units: Sequence[UnitView], posts: Sequence[str]) -> None:
    """Evenly, and with each kind of unit at each post."""
    marches: dict[str, list[UnitView]] = {}
    for unit, post in zip(sorted(units, key=lambda unit: unit.type), cycle(posts)):
        if unit.area != post:
            marches.setdefault(post, []).append(unit)
    for post, company in marches.items():
        if not move(bot, company, post):
            for group in by_area(company).values():  # Some of them are cut off.
                move(bot, group, post)


def move(bot: TeamBot, units: Sequence[UnitView], to: str) -> bool:
    return bot.ask("move_units", to=to, units=ids(units)[:100])


def close_up(bot: TeamBot) -> None:
    """In a storm, those with no fight take a step towards the next."""
    front, side = bot.front, bot.side
    boxed = {box.area for box in sealed_boxes(bot.view)}
    targets = front.spearhead()
    if side == "prince":
        targets = [area for area in targets if not front.is_sound(area)] or targets
        goals = [post for area in targets for post in front.beside(area, side)]
    else:
        # The city keeps its watch on the walls until the Prince is over them.
        is_inside = any(front.side(wall) == "prince" for wall in front.ring("outer-wall"))
        goals = targets if is_inside else []
    for area, group in by_area(bot.at_hand()).items():
        if area not in boxed and (step := front.step_towards(area, goals, side)) != area:
            move(bot, group, step)
