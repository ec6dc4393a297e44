"""Building, hauling and firing engines, and mending the walls."""

from collections import Counter

from app.bots.urr.teams.council import Council
from app.bots.urr.teams.front import Front
from umpire.urr.views.week.magic import MagicWithCannonView
from umpire.urr.views.week.siege import EngineView

MOST_ENGINES = 10
BATTERY = 4
"""The engines before one wall: enough to outpace the masons."""
DEFENCES = (
    "A ditch behind the wall",
    "Hoardings for the battlements",
    "A sally port",
    "Fire buckets",
)


def _engines(council: Council) -> list[EngineView]:
    return [engine for engine in council.view.engines if engine.team == council.team]


def build_and_mend(council: Council) -> None:
    kinds, sheet = council.view.unit_types, council.handbook.own
    if council.side == "neutral" or not sheet:
        return
    units = council.at_hand()
    builders = [unit.id for unit in units if kinds[unit.type].builds or sheet.builders]
    builders = [council.team] * sheet.baggage_train + builders
    if council.side == "prince" and council.handbook.buildable:
        for worker in builders[: min(3, max(MOST_ENGINES - len(_engines(council)), 0))]:
            council.ask("begin_project", worker=worker, builds=council.handbook.buildable[0])
    elif builders and council.maybe(0.2):
        council.ask("begin_project", worker=builders[0], what=council.pick(DEFENCES))
    for masons in (unit for unit in units if kinds[unit.type].repairs):
        if walls := damaged_walls(council):
            council.ask("repair_wall", wall=walls[0], unit=masons.id)


def damaged_walls(council: Council) -> list[str]:
    """The city's, the worst first."""
    front = council.front
    ours = (front.areas[area] for area in front.held_by("urr") if council.side == "urr")
    return front.by_promise(a.id for a in ours if (a.wall_steps or 0) < (a.wall_full or 0))


def standing_walls(front: Front) -> list[str]:
    """Those that the Prince has before him, the most promising first."""
    return [area for area in front.exposed() if front.areas[area].wall_steps]


def _in_range(front: Front, engine: EngineView) -> list[str]:
    near = front.areas[engine.area].neighbours if engine.area else ()
    return [wall for wall in standing_walls(front) if wall in near]


def haul(council: Council) -> None:
    """Each wall gets a battery in its turn. One engine stays by a breach, to keep it open."""
    front = council.front
    walls = standing_walls(front) if council.side == "prince" else []
    sites = [front.beside(wall, "prince")[-1] for wall in walls]
    standing = Counter(engine.area for engine in council.view.engines)
    for engine in (engine for engine in _engines(council) if engine.area):
        room = BATTERY if _in_range(front, engine) else int(_is_by_a_breach(front, engine))
        site = next((site for site in sites if standing[site] < BATTERY), None)
        is_spare = site and standing[engine.area] > room
        if is_spare and council.ask("move_units", to=site, engines=[engine.id]):
            standing.update({engine.area: -1, site: 1})


def _is_by_a_breach(front: Front, engine: EngineView) -> bool:
    near = front.areas[str(engine.area)].neighbours
    return any(area in near and front.areas[area].wall_full for area in front.spearhead())


def bombard(council: Council) -> None:
    for engine in _engines(council) if council.side == "prince" else ():
        if walls := _in_range(council.front, engine):
            council.ask("fire_engine", engine=engine.id, wall=walls[0])
        if engine.area and not council.leads and council.maybe(0.2):
            council.ask("hand_over_engine", engine=engine.id, to=council.friend)
    _fire_the_cannon(council)


def _fire_the_cannon(council: Council) -> None:
    view = council.view
    if not isinstance(view.magic, MagicWithCannonView):
        return
    aims = [{"engine": engine.id} for engine in view.engines if engine.team == council.foe]
    if council.side == "prince":
        aims = [{"wall": wall} for wall in standing_walls(council.front)]
    if aims and council.maybe(0.4 + council.temper.boldness):
        council.ask("fire_cannon", **aims[-1], spotting=True)
