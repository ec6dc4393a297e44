"""The map: its areas and tokens, which are public, and the units, which are not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from umpire.engine.stations import Station
from umpire.packs.pictures import PictureView, Pin, picture_view
from umpire.urr.combat import aliases
from umpire.urr.forces import ground, stacks
from umpire.urr.forces.traits import meaning
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.places import Sign
from umpire.urr.pack.terms import Ring
from umpire.urr.state import State
from umpire.urr.state.forces import Side, Size, Stack, Unit


@dataclass(frozen=True, slots=True)
class LandmarkView:
    id: str
    name: str
    sign: Sign
    text: str
    owner: str | None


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
    landmarks: tuple[LandmarkView, ...]
    pin: Pin | None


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
    traits: dict[str, str]
    """Each one's name, and what it means. A table sees only those that count in a fight."""
    commander: str | None
    uncontrolled: bool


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
            landmarks=tuple(
                LandmarkView(id, each.name, each.sign, each.text, each.owner)
                for id, each in pack.landmarks.items()
                if each.area == key
            ),
            pin=area.pin,
        )


def map_picture(state: State) -> PictureView | None:
    return picture_view(state.pack.pictures, state.pack.map)


def _is_open_at(state: State, station: Station, stack: Stack) -> bool:
    """Whether this station is the table at which the stack lies face up."""
    fight = state.fights.get(station.table or 0)
    return bool(fight and fight.stage != "called" and fight.area == stack.area and not stack.spent)


def _known_units(state: State, station: Station) -> dict[str, Unit]:
    """By their real ids: a team's own units, or those face up at a table, under their aliases."""
    if (fight := state.fights.get(station.table or 0)) is None:
        return {key: unit for key, unit in state.units.items() if station.knows_team(unit.team)}
    face_up = (stack for stack in state.stacks.values() if _is_open_at(state, station, stack))
    known = {key: state.units[key] for stack in face_up for key in stack.units or ()}
    for key in fight.from_boxes:
        unit, alias = known[key], aliases.unit_id(fight, key)
        # The id of a made-up kind would tell when it was made up.
        kind = unit.type if unit.type in state.pack.unit_types else alias
        known[key] = replace(unit, id=alias, name=aliases.name(state, unit), type=kind)
    return known


def stack_views(state: State, station: Station) -> Iterator[StackView | KnownStackView]:
    known = _known_units(state, station)
    for stack in state.stacks.values():
        token = stack.token, stack.team, stack.area, stack.side, stack.size, stack.spent
        if _is_open_at(state, station, stack) or station.knows_team(stack.team):
            units = tuple(known[key].id for key in stack.units or () if key in known)
            # A table sees only the fight's officer, since the stack's own may be secretly dead.
            officer = stack.officer if station.knows_team(stack.team) else None
            yield KnownStackView(*token, None if stack.units is None else units, officer)
        else:
            yield StackView(*token)


def unit_views(state: State, station: Station) -> Iterator[UnitView]:
    committed = stacks.stack_of(state)
    free = {unit.id for unit in stacks.free_units(state)}

    @cache
    def reach(starts: tuple[str | None, ...], end: str | None) -> tuple[str, ...] | None:
        near = tuple(a for a in state.pack.areas if a == end or ground.in_reach(state, starts, a))
        return near if len(near) < len(state.pack.areas) else None

    for key, unit in _known_units(state, station).items():
        is_ours = station.knows_team(unit.team)
        traits = state.traits_of(state.units[key]).values()
        ways = ground.possible_starts(state, unit), ground.comes_out_at(state, unit)
        yield UnitView(
            id=unit.id,
            team=unit.team,
            type=unit.type,
            name=unit.name,
            steps=unit.steps,
            full_steps=state.kind_of(state.units[key]).steps,
            area=unit.area,
            token=committed[key].token if key in committed else None,
            free=key in free,
            reach=reach(*ways) if key in free else None,
            traits={t.name: meaning(t) for t in traits if is_ours or t.counts_in_a_fight},
            commander=state.commander_of(unit) if is_ours else None,
            uncontrolled=is_ours and stacks.is_uncontrolled(state, unit),
        )


def unit_types(state: State, station: Station) -> dict[str, UnitType]:
    """The kinds of unit.

    A made-up or secret one is known only to its team, and to a table where it fights.
    """
    known = _known_units(state, station).items()
    kinds = state.pack.unit_types if station.sees_all else state.pack.known_unit_types
    return kinds | {u.type: state.kind_of(state.units[key]) for key, u in known}
