"""Where a demo of Urr opens, and what is laid out for a new map umpire's lesson."""

from collections.abc import Iterator
from dataclasses import replace

from app.bots.lessons import Lesson
from app.bots.seats import Seat
from umpire.engine.stations import UMPIRE, table_station
from umpire.urr.forces import ground, stacks
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES
from umpire.urr.time import timetable

BUSY_TABLES = 3
FIGHTS_IN_A_LESSON = 3
"""One to play, one to enter by its result, and one to spare."""


def is_worth_joining(state: State) -> bool:
    """In a storm, with blows struck at several tables."""
    fights = [fight for fight in state.fights.values() if not fight.result]
    is_busy = len(fights) >= min(BUSY_TABLES, state.pack.combat_tables)
    return is_busy and state.turn.kind == "tactical" and any(fight.volleys for fight in fights)


def fighting(state: State) -> list[str]:
    return [table_station(table) for table, fight in state.fights.items() if not fight.result]


def _set_up(seat: Seat[object], state: State) -> dict[str, object]:
    seat.tap("start_clock")
    seat.tap("declare_storm", override="A lesson")
    storm_s = timetable.length_s(replace(state.turn, kind="tactical"), state.pack.turns)
    seat.tap("adjust_clock", seconds=-storm_s / 2)  # The fighting is a storm's second half.
    teams = ground.leader(state, "prince"), ground.leader(state, "urr")
    walls = state.pack.ring("outer-wall")[:FIGHTS_IN_A_LESSON]
    for side, team in zip(SIDES, teams, strict=True):
        for area, units in zip(walls, _pairs(state, team), strict=False):
            stack = {"team": team, "side": side, "area": area, "units": units}
            seat.tap("commit_stack", **stack, override="A lesson")
        seat.tap("close_commitments", side=side)
    # Without powers, each rolls the plain number of dice, and neither slips away by magic.
    plain = [c for c in state.characters.values() if c.status == "playing" and not c.powers]
    return {"duellists": [next((c.id for c in plain if c.team == team), None) for team in teams]}


def _pairs(state: State, team: str) -> Iterator[list[str]]:
    """One that shoots and one for the melee: few dice to enter, and some in each volley."""
    units = {u.id: state.kind_of(u) for u in stacks.free_units(state) if u.team == team}
    while len(units) > 1:
        shooter = max(units, key=lambda unit: units[unit].ranged)
        del units[shooter]
        fighter = max(units, key=lambda unit: (not units[unit].melee_only, units[unit].melee))
        del units[fighter]
        yield [fighter, shooter]


LESSON = Lesson("Learn to umpire a fight and a duel", UMPIRE.id, _set_up)
