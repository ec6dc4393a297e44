"""Moving on the city's map: anywhere in a strategic turn, and one area in a storm."""

from collections.abc import Sequence
from itertools import cycle

from app.bots.urr.stacks import sealed_boxes
from app.bots.urr.teams import siege
from app.bots.urr.teams.council import Council, by_area, ids
from app.bots.urr.teams.front import Front
from umpire.urr.pack.terms import VALES
from umpire.urr.views.city import UnitView

ASSAULT = 9
"""The units that the Prince wants before each area that he means to storm."""


def deploy(council: Council) -> None:
    _leave_strange_ground(council)
    if council.side == "prince":
        _take_the_fields(council)
        siege.haul(council)
    if council.side != "neutral" and (posts := posts_of(council)):
        _share_out(council, _mobile(council), posts)


def _leave_strange_ground(council: Council) -> None:
    """Lent troops are given back wherever they happen to stand."""
    front = council.front
    for area, group in by_area(council.at_hand()).items():
        if front.side(area) not in (None, council.side):
            move(council, group, VALES)


def _take_the_fields(council: Council) -> None:
    front = council.front
    empty = [field for field in front.ring("field") if front.side(field) is None]
    council.rng.shuffle(empty)
    reach = 4 + round(len(empty) * council.temper.boldness)
    pickets = reversed(council.fittest(council.at_hand()))
    for field, unit in zip(empty[:reach], pickets, strict=False):
        council.ask("move_units", to=field, units=[unit.id], take=True)


def posts_of(council: Council) -> list[str]:
    """Where the team's side should stand for the next storm, the most pressing first."""
    front = council.front
    if council.side == "prince":
        breadth = max(len(council.at_hand()) // ASSAULT, 1)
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


def _mobile(council: Council) -> list[UnitView]:
    """While the outer wall holds, each side leaves its weakest unit at every stretch of it."""
    front, units = council.front, council.at_hand()
    walls = front.ring("outer-wall")
    if any(front.side(wall) == "prince" for wall in walls):
        return units
    beats = front.ring("field") if council.side == "prince" else walls
    groups = (group for area, group in by_area(units).items() if area in beats and council.leads)
    sentries = [council.fittest(group)[-1] for group in groups]
    return [unit for unit in units if unit not in sentries]


def _share_out(council: Council, units: Sequence[UnitView], posts: Sequence[str]) -> None:
    """Evenly, and with each kind of unit at each post."""
    marches: dict[str, list[UnitView]] = {}
    for unit, post in zip(sorted(units, key=lambda unit: unit.type), cycle(posts)):
        if unit.area != post:
            marches.setdefault(post, []).append(unit)
    for post, company in marches.items():
        if not move(council, company, post):
            for group in by_area(company).values():  # Some of them are cut off.
                move(council, group, post)


def move(council: Council, units: Sequence[UnitView], to: str) -> bool:
    return council.ask("move_units", to=to, units=ids(units)[:100])


def close_up(council: Council) -> None:
    """In a storm, those with no fight take a step towards the next."""
    front, side = council.front, council.side
    boxed = {box.area for box in sealed_boxes(council.view)}
    targets = front.spearhead()
    if side == "prince":
        targets = [area for area in targets if not front.is_sound(area)] or targets
        goals = [post for area in targets for post in front.beside(area, side)]
    else:
        # The city keeps its watch on the walls until the Prince is over them.
        is_inside = any(front.side(wall) == "prince" for wall in front.ring("outer-wall"))
        goals = targets if is_inside else []
    for area, group in by_area(council.at_hand()).items():
        if area not in boxed and (step := front.step_towards(area, goals, side)) != area:
            move(council, group, step)
