"""A fight played by its own commands with nobody hit, to find the volleys still to come."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE
from umpire.engine.tap import Tap
from umpire.urr.combat import opening, rounds
from umpire.urr.combat.fights import WHAT_NEXT
from umpire.urr.combat.tables import FightCalled
from umpire.urr.forces import ground, stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Side, Stack, Unit, VolleyKind

_VOLLEYS = {command.kind: command for command in (rounds.ResolveRanged, rounds.ResolveMelee)}
_DECLARES = {action: side for side, action in rounds.RETREATS.items()}


@dataclass(frozen=True, slots=True)
class Coming:
    """A volley, and the game as it would stand just before it."""

    state: State
    fight: Fight
    kind: VolleyKind
    reserves_move_up: bool


def staged(state: State, area: str, forces: Mapping[Side, Sequence[tuple[str, int]]]) -> State:
    """The map as it stands, with these made-up forces alone on it, and no magic."""
    holder = state.ground[area].holder
    prince, urr = ground.leader(state, "prince"), ground.leader(state, "urr")
    outsiders = (t for t in (prince, urr, *state.pack.teams) if not ground.allied(state, t, holder))
    teams = {"attack": next(outsiders, prince), "defence": holder or urr}
    units = {}
    laid: dict[str, Stack] = {}
    for side, force in forces.items():
        keys = tuple(f"{side}-{place}" for place in range(len(force)))
        for key, (kind, steps) in zip(keys, force, strict=True):
            units[key] = Unit(key, teams[side], kind, key, steps, area)
        size = stacks.size_of(len(keys), state.pack.combat)
        laid[side] = Stack(side, teams[side], area, side, size, keys, None)
    return replace(state, units=units, stacks=laid, fights={}, effects={})


def opened(state: State, area: str) -> tuple[State, Fight]:
    """The fight for an area with its stacks open, whether or not it has reached a table."""
    if area not in stacks.contested_areas(state):
        raise Refusal(f"There is no fight for {state.area_name(area)} now.")
    tap = _tap(state)
    if (fight := stacks.fight_for(state, area)) is None:
        spare = max(state.fights, default=0) + 1
        tap.emit(FightCalled(table=spare, fight="odds", area=area, officers=dict.fromkeys(SIDES)))
        fight = tap.state.fights[spare]
    if fight.result:
        raise Refusal(WHAT_NEXT["decided"])
    if opening.sealed_boxes(state, fight):
        raise Refusal("Some of its units are still in their box. Enter them, or count them here.")
    if fight.stage == "called":
        opening.OpenStacks(table=fight.table).decide(tap)
    return tap.state, tap.state.fights[fight.table]


def volleys(state: State, table: int) -> Iterator[Coming]:
    """Nobody retreats, and nobody picks another stance."""
    tap, move_up = _tap(state), False
    while not (fight := tap.state.fights[table]).result:
        move_up |= rounds.reserves_move_up(fight)
        if fight.action == "ranged" or fight.action == "melee":
            yield Coming(tap.state, fight, fight.action, move_up)
            _VOLLEYS[fight.action](table=table, hits=dict.fromkeys(SIDES, 0)).decide(tap)
            move_up = False
        else:
            side = _DECLARES[fight.action]
            rounds.DeclareRetreat(table=table, side=side, retreats=False).decide(tap)


def _tap(state: State) -> Tap[State]:
    """It is never entered, so its time and its die do not matter."""
    return Tap(state, CONSOLE, 0, datetime.fromtimestamp(0, UTC), lambda: 1)
