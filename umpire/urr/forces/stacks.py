"""The stacks on the map, as commitments, fights and screens all need them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import listed
from umpire.urr.base import Tap
from umpire.urr.forces.ground import allied
from umpire.urr.pack.fighting import Combat
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Side, Size, Stack, Unit


def size_of(unit_count: int, combat: Combat) -> Size:
    return "large" if unit_count >= combat.large_token_from else "small"


def at(state: State, area: str, side: Side) -> list[Stack]:
    """A side's stacks in an area that is still to be settled, in the order laid."""
    return [s for s in state.stacks.values() if (s.area, s.side) == (area, side) and not s.spent]


def team_at(state: State, area: str, side: Side) -> str | None:
    """The team that leads a side there: the first to lay a token."""
    return next((stack.team for stack in at(state, area, side)), None)


def leader(state: State, area: str, side: Side) -> str:
    """Like `team_at`, for a side that is known to have a token there."""
    return at(state, area, side)[0].team


def units_at(state: State, area: str, side: Side) -> list[Unit]:
    return [state.units[unit] for stack in at(state, area, side) for unit in stack.units or ()]


def attacked_areas(state: State) -> list[str]:
    attacks = (s.area for s in state.stacks.values() if s.side == "attack" and not s.spent)
    return list(dict.fromkeys(attacks))


def contested_areas(state: State) -> list[str]:
    return [area for area in attacked_areas(state) if at(state, area, "defence")]


def unopposed_areas(state: State) -> list[str]:
    return [area for area in attacked_areas(state) if not at(state, area, "defence")]


def fight_for(state: State, area: str) -> Fight | None:
    return next((fight for fight in state.fights.values() if fight.area == area), None)


def queue(state: State) -> list[str]:
    """The fights that wait for a table, in the order of their attacks."""
    if state.outcome or "defence" not in state.closed:
        return []
    return [area for area in contested_areas(state) if fight_for(state, area) is None]


def stack_of(state: State) -> dict[str, Stack]:
    """Each committed unit's latest stack."""
    return {unit: stack for stack in state.stacks.values() for unit in stack.units or ()}


def free_units(state: State) -> list[Unit]:
    committed = stack_of(state)
    return [unit for unit in state.units.values() if unit.steps and unit.id not in committed]


def serving(state: State, team: str) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.team == team and unit.steps]


def is_uncontrolled(state: State, unit: Unit) -> bool:
    return any(trait.uncontrolled for trait in state.traits_of(unit).values())


def living(state: State, keys: Iterable[str]) -> list[Unit]:
    """The units that a command names, each once."""
    units = [state.unit(key) for key in dict.fromkeys(keys)]
    for unit in units:
        if not unit.steps:
            raise Refusal(f"{state.unit_name(unit.id)} has been destroyed.")
    return units


def check_no_token_on(state: State, units: Iterable[str]) -> None:
    """A unit stays with its token until that is lifted, or its area is settled."""
    committed = stack_of(state)
    for unit in units:
        if (stack := committed.get(unit)) and not stack.spent:
            raise Refusal(
                f"{state.unit_name(unit)} is under token {stack.token}. "
                "Lift the token, or finish its fight, first."
            )


def placed(state: State, units: tuple[str, ...], area: str) -> State:
    for unit in units:
        start, turn = state.units[unit].area, state.turn.number
        state = state.with_unit(unit, area=area, came_from=start, cut_off=False, placed_in=turn)
    return state


def unit_names(state: State, units: Iterable[str]) -> str:
    return listed(state.units[unit].name for unit in units)


def covered_lines(state: State, units: Sequence[str], before: str, after: str) -> Iterator[Line]:
    """Secret lines about these units.

    Each team reads only about its own, even in a shared stack.
    """
    for team in dict.fromkeys(state.units[unit].team for unit in units):
        names = unit_names(state, (unit for unit in units if state.units[unit].team == team))
        text = f"{before}{state.team_name(team)} {names}{after}."
        yield told(text, team, weight="covered")


def check_units(tap: Tap, team: str, units: Sequence[str]) -> None:
    """The rules of what may lie under one of this team's tokens."""
    state, committed = tap.state, stack_of(tap.state)
    for unit_id, times in Counter(units).items():
        (unit,) = living(state, [unit_id])
        name = state.unit_name(unit_id)
        if times > 1:
            raise Refusal(f"{name} is listed twice.")
        if unit_id in committed and not committed[unit_id].spent:
            raise Refusal(f"{name} is already in a stack, and a unit is in one at a time.")
        if unit_id in committed:
            tap.object(f"{name} has had its fight this turn.", rule="has_fought", about=[unit_id])
        if not allied(state, team, unit.team):
            tap.object(
                f"{name} is not allied with {state.team_name(team)}, so cannot share a stack.",
                rule="stranger_in_stack",
                about=[unit_id],
            )
    if len(units) > (limit := state.pack.combat.stack_limit):
        sentence = f"A stack holds at most {limit} units. Lay a second token for the rest."
        tap.object(sentence, rule="stack_limit")
