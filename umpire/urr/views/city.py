"""The map: its areas and tokens, which are public, and the units, which are not."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from umpire.stations import Station
from umpire.urr import ground, stacks
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.terms import Ring
from umpire.urr.pieces import Side, Size, Stack, Unit
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class AreaView:
    id: str
    name: str
    ring: Ring
    terrain: str | None
    neighbours: tuple[str, ...]
    holder: str | None
    wall_steps: int | None
    wall_full: int | None
    wall_strength: int | None
    table: int | None
    waiting: bool


@dataclass(frozen=True, slots=True)
class StackView:
    token: str
    team: str
    area: str
    side: Side
    size: Size
    spent: bool


@dataclass(frozen=True, slots=True)
class KnownStackView(StackView):
    units: tuple[str, ...] | None
    officer: str | None


@dataclass(frozen=True, slots=True)
class UnitView:
    id: str
    team: str
    type: str
    name: str
    steps: int
    full_steps: int
    area: str | None
    token: str | None
    free: bool
    reach: tuple[str, ...] | None
    """The areas near enough to commit it to. None if all are, or it is not yours to commit."""


def area_views(state: State) -> Iterator[AreaView]:
    pack, queue = state.pack, stacks.queue(state)
    for key, area in pack.areas.items():
        wall, fight = pack.wall_at(key), stacks.fight_for(state, key)
        yield AreaView(
            id=key,
            name=area.name,
            ring=area.ring,
            terrain=pack.combat.terrain[area.terrain].name if area.terrain else None,
            neighbours=pack.borders[key],
            holder=state.ground[key].holder,
            wall_steps=state.ground[key].wall_steps,
            wall_full=wall.steps if wall else None,
            wall_strength=ground.wall_strength(state, key),
            table=fight.table if fight else None,
            waiting=key in queue,
        )


def _is_open_at(state: State, station: Station, stack: Stack) -> bool:
    """Whether this station is the table at which the stack lies face up."""
    fight = state.fights.get(station.table or 0)
    return bool(fight and fight.stage != "called" and fight.area == stack.area and not stack.spent)


def stack_views(state: State, station: Station) -> Iterator[StackView]:
    for stack in state.stacks.values():
        token = stack.token, stack.team, stack.area, stack.side, stack.size, stack.spent
        face_up = _is_open_at(state, station, stack)
        if face_up or station.knows_team(stack.team):
            known = (
                u for u in stack.units or () if face_up or station.knows_team(state.units[u].team)
            )
            yield KnownStackView(
                *token, None if stack.units is None else tuple(known), stack.officer
            )
        else:
            yield StackView(*token)


def unit_views(state: State, station: Station) -> Iterator[UnitView]:
    committed = stacks.stack_of(state)
    free = {unit.id for unit in stacks.free_units(state)}

    def known(unit: Unit) -> bool:
        stack = committed.get(unit.id)
        return station.knows_team(unit.team) or bool(stack and _is_open_at(state, station, stack))

    @cache
    def reach(start: str | None) -> tuple[str, ...] | None:
        near = tuple(area for area in state.pack.areas if ground.in_reach(state, start, area))
        return near if len(near) < len(state.pack.areas) else None

    for unit in filter(known, state.units.values()):
        on_offer = unit.id in free and station.knows_team(unit.team)
        yield UnitView(
            id=unit.id,
            team=unit.team,
            type=unit.type,
            name=unit.name,
            steps=unit.steps,
            full_steps=state.kind_of(unit).steps,
            area=unit.area,
            token=committed[unit.id].token if unit.id in committed else None,
            free=unit.id in free,
            reach=reach(ground.sets_out_from(state, unit)) if on_offer else None,
        )


def unit_types(state: State, station: Station) -> dict[str, UnitType]:
    """The pack's. A made-up one is known to its team, and to a table at which it fights.

    A table that enters a box must be able to name any kind that the box's team has.
    """
    face_up = [stack for stack in state.stacks.values() if _is_open_at(state, station, stack)]
    boxed = {stack.team for stack in face_up if stack.units is None}
    known = {u.type for u in state.units.values() if station.knows_team(u.team) or u.team in boxed}
    known |= {state.units[unit].type for stack in face_up for unit in stack.units or ()}
    return state.pack.unit_types | {k: t for k, t in state.made_up_types.items() if k in known}
