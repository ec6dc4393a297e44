"""Engines on the map, which anybody can see, and the works behind them, which are the umpires'."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.mechanics import sums
from umpire.urr.forces import ground
from umpire.urr.pack.siege import Cannon
from umpire.urr.siege import bombardment, cannon, projects, results, walls
from umpire.urr.state import State
from umpire.urr.state.week import Engine


@dataclass(frozen=True, slots=True)
class EngineView:
    id: str
    team: str
    name: str
    area: str | None


@dataclass(frozen=True, slots=True)
class BatteryView(EngineView):
    lost: bool
    dice: int
    adds: str
    """What it adds to a shot at the first of its targets."""
    targets: tuple[str, ...]
    why_silent: str | None
    sums: tuple[str, ...]
    """The dice and modifiers of its shot this week, written out."""


@dataclass(frozen=True, slots=True)
class CannonView:
    name: str
    team: str
    adds: str
    spotter: str | None
    spotted: bool
    spotted_dice: int
    why_silent: str | None
    phase: str | None
    """The id of the phase in which it fires, if it has one."""
    phase_name: str | None
    last_shot: str | None


@dataclass(frozen=True, slots=True)
class MasonsView:
    id: str
    name: str
    steps_left: int
    walls: tuple[str, ...]
    """Their side's damaged ones."""


@dataclass(frozen=True, slots=True)
class ProjectView:
    id: str
    team: str
    worker: str
    what: str
    ready: bool


@dataclass(frozen=True, slots=True)
class SiegeView:
    hits_from: int
    batteries: tuple[BatteryView, ...]
    engine_types: dict[str, str]
    buildable: tuple[str, ...]
    cannon: CannonView | None
    masons: tuple[MasonsView, ...]
    builders: dict[str, str]
    projects: tuple[ProjectView, ...]
    grades: dict[str, str]
    """The grades of weapons."""


def engine_views(state: State, station: Station) -> Iterator[EngineView]:
    for engine in state.engines.values():
        if not engine.lost and (engine.area or station.knows_team(engine.team)):
            yield EngineView(engine.id, engine.team, engine.name, engine.area)


def siege_view(state: State) -> SiegeView:
    rules = state.pack.siege
    return SiegeView(
        hits_from=rules.hits_from,
        batteries=tuple(_battery(state, engine) for engine in state.engines.values()),
        engine_types={key: kind.name for key, kind in rules.engines.items()},
        buildable=tuple(key for key in rules.engines if not projects.takes_magic(state, key)),
        cannon=_cannon(state, rules.cannon) if rules.cannon else None,
        masons=tuple(_masons(state)),
        grades={key: grade.name for key, grade in state.pack.grades.items()},
        builders=projects.idle_workers(state),
        projects=tuple(
            ProjectView(
                key,
                p.team,
                projects.worker_name(state, p.team, p.unit),
                p.what,
                projects.is_ready(state, p),
            )
            for key, p in state.projects.items()
        ),
    )


def _battery(state: State, engine: Engine) -> BatteryView:
    shot = engine.last_shot if bombardment.has_fired(state, engine) else None
    targets = tuple(bombardment.targets(state, engine))
    return BatteryView(
        id=engine.id,
        team=engine.team,
        name=engine.name,
        area=engine.area,
        lost=engine.lost,
        dice=state.pack.siege.engines[engine.type].dice,
        adds=sums.added(bombardment.terms(state, engine, next(iter(targets), None))),
        targets=targets,
        why_silent=bombardment.why_silent(state, engine),
        sums=tuple(bombardment.sums_of(shot)) if shot else (),
    )


def _cannon(state: State, rules: Cannon) -> CannonView:
    gun = state.pack.equipment[rules.equipment]
    return CannonView(
        name=gun.name,
        team=gun.team,
        adds=sums.added(cannon.terms(state, rules)),
        spotter=cannon.spotter_name(state.pack, rules),
        spotted=cannon.is_spotted(state, rules),
        spotted_dice=rules.spotted_dice,
        why_silent=cannon.why_silent(state, rules),
        phase=rules.phase,
        phase_name=cannon.when_it_fires(state.pack, rules),
        last_shot=results.sum_of(state.gun.last_shot) if state.gun.last_shot else None,
    )


def _masons(state: State) -> Iterator[MasonsView]:
    sections = {
        area: walls.steps_of(state, area) for area in state.ground if state.pack.wall_at(area)
    }
    damaged = [area for area, (left, whole) in sections.items() if left < whole]
    for unit in state.units.values():
        if unit.steps and state.kind_of(unit).repairs:
            ours = tuple(area for area in damaged if not ground.is_barred(state, unit.team, area))
            yield MasonsView(
                unit.id, state.unit_name(unit.id), walls.repairs_left(state, unit), ours
            )
