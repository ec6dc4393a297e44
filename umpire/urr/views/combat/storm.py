"""Where the storm stands: who may lay tokens, what waits, and the shortcuts for committing."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.urr.forces import falling_back, ground, stacks, unopened_boxes
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Side


@dataclass(frozen=True, slots=True)
class ReadyStack:
    """Free units that one tap would commit."""

    team: str
    area: str
    units: tuple[str, ...]
    side: Side | None = None


@dataclass(frozen=True, slots=True)
class StormView:
    laying: Side | None
    """The side whose turn it is to lay tokens. None once both have closed."""
    usual_teams: dict[str, dict[Side, str]]
    """By area, the team most likely to attack it and to defend it."""
    unopposed: tuple[str, ...]
    standing: tuple[ReadyStack, ...]
    as_last_storm: tuple[ReadyStack, ...]
    uncommitted: tuple[ReadyStack, ...]
    """Defenders who stand in an attacked area, and will not fight unless committed."""
    booked: bool | None
    cut_off: dict[str, str]
    """By area, the names of the units that are cut off."""
    unopened_boxes: dict[str, str]
    """The boxes that won unopened, by id, until an umpire says what they held."""


def laying(state: State) -> Side | None:
    return next((side for side in SIDES if side not in state.closed), None)


def storm_view(state: State, station: Station) -> StormView:
    standing = tuple(_standing(state, station))
    stranded = falling_back.cut_off(state) if station.sees_all else {}
    boxes = state.unopened_boxes if station.sees_all else {}
    return StormView(
        laying=laying(state),
        usual_teams=_usual_teams(state),
        unopposed=tuple(stacks.unopposed_areas(state)),
        standing=standing,
        as_last_storm=tuple(_as_last_storm(state, station)),
        uncommitted=tuple(ready for ready in standing if _is_left_out(state, ready)),
        booked=state.day.storm_booked if station.sees_all else None,
        cut_off={area: falling_back.in_words(state, units) for area, units in stranded.items()},
        unopened_boxes={key: unopened_boxes.in_words(state, box) for key, box in boxes.items()},
    )


def _is_left_out(state: State, ready: ReadyStack) -> bool:
    """Whether these defenders are uncommitted.

    If a box defends the area, they are probably in it.
    """
    attacker = stacks.team_at(state, ready.area, "attack")
    boxed = any(stack.units is None for stack in stacks.at(state, ready.area, "defence"))
    return bool(attacker) and not boxed and not ground.allied(state, ready.team, attacker)


def _usual_teams(state: State) -> dict[str, dict[Side, str]]:
    prince, city = ground.leader(state, "prince"), ground.leader(state, "urr")
    attackers = {a: stacks.team_at(state, a, "attack") for a in stacks.attacked_areas(state)}

    def at(area: str) -> dict[Side, str]:
        holder = state.ground[area].holder
        attacker = attackers.get(area) or (city if ground.allied(state, holder, prince) else prince)
        foe = prince if ground.allied(state, attacker, city) else city
        return {"attack": attacker, "defence": holder or foe}

    return {area: at(area) for area in state.pack.areas}


def _standing(state: State, station: Station) -> Iterator[ReadyStack]:
    groups = defaultdict(list)
    for unit in stacks.free_units(state):
        if unit.area and station.knows_team(unit.team):
            groups[unit.team, unit.area].append(unit.id)
    for (team, area), units in groups.items():
        yield ReadyStack(team, area, tuple(units[: state.pack.combat.stack_limit]))


def _as_last_storm(state: State, station: Station) -> Iterator[ReadyStack]:
    free = {unit.id for unit in stacks.free_units(state) if station.knows_team(unit.team)}
    for stack in state.last_storm:
        units = tuple(unit for unit in stack.units or () if unit in free)
        if units and station.knows_team(stack.team):
            yield ReadyStack(stack.team, stack.area, units, stack.side)
