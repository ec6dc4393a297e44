"""What the two officers at a table decide."""

from collections import Counter

from app.bots.seats import Seat
from umpire.urr.pack.terms import Stance
from umpire.urr.state.forces import OTHER_SIDE, SIDES, Side
from umpire.urr.views.combat.fights import FightView, ForceView
from umpire.urr.views.view import View

RETREAT_BELOW: dict[Side, float] = {"attack": 0.55, "defence": 0.4}
"""A side thinks of retreat once its steps are fewer than this share of the other's."""
WALL_BONUS = 0.4
"""What each point of a wall's strength adds to its defenders, in their own eyes."""


def _steps(force: ForceView) -> int:
    return sum(unit.steps for unit in (*force.line, *force.reserves))


def would_retreat(seat: Seat[View], fight: FightView, side: Side) -> bool:
    """Never from the centre. A defender who has only the last round to stand will stand it."""
    area = next(area for area in seat.view.areas if area.id == fight.area)
    if side == "defence" and (area.ring == "centre" or fight.round == fight.rounds):
        return False
    might = {each: float(_steps(force)) for each, force in fight.sides.items()}
    might["defence"] *= 1 + WALL_BONUS * (area.wall_strength or 0)
    return might[side] < RETREAT_BELOW[side] * might[OTHER_SIDE[side]] and seat.rng.random() < 0.85


def between_rounds(seat: Seat[View], fight: FightView) -> None:
    for side, force in fight.sides.items():
        _spare_the_weak(seat, fight, force)
        if fight.round == 1:
            _draw_up(seat, fight, side)


def _spare_the_weak(seat: Seat[View], fight: FightView, force: ForceView) -> None:
    """An odd hit is moved from a unit that it has left on its last step."""
    for unit in force.line:
        if unit.steps == 1 and unit.hit_can_move_to and seat.rng.random() < 0.3:
            others = [u for u in force.line if u.id in unit.hit_can_move_to and u.steps > 1]
            if others:
                seat.tap("move_hit", table=fight.table, **{"from": unit.id, "to": others[0].id})
                return


def _draw_up(seat: Seat[View], fight: FightView, side: Side) -> None:
    """The soundest units to the front, and now and then a raiding party with the first."""
    force = fight.sides[side]
    weakest = min(force.line, key=lambda unit: unit.steps, default=None)
    freshest = max(force.reserves, key=lambda unit: unit.steps, default=None)
    if weakest and freshest and freshest.steps > weakest.steps + 1:
        seat.tap("send_in_reserve", table=fight.table, unit=freshest.id, replaces=weakest.id)
    elif force.line and seat.rng.random() < 0.25:
        seat.tap("attach_raiders", table=fight.table, unit=force.line[0].id)


def take_stances(seat: Seat[View], fight: FightView) -> None:
    """A side changes its stance if more of its line would then have a die."""
    for side in reversed(SIDES):
        force = fight.sides[side]
        if any(unit.steps and unit.adds is None for unit in force.line):
            other: Stance = "defend" if force.stance == "attack" else "attack"
            kinds = seat.view.unit_types
            only = [kinds[kind].melee_only for kind in _kinds_in_line(seat, force)]
            if only.count(other) > only.count(force.stance):
                seat.tap("set_stance", table=fight.table, side=side, stance=other)


def _kinds_in_line(seat: Seat[View], force: ForceView) -> list[str]:
    standing = {unit.id for unit in force.line if unit.steps}
    return [unit.type for unit in seat.view.units if unit.id in standing]


def claim_switches(seat: Seat[View], fight: FightView) -> None:
    """One that is named after a kind of unit counts against a line that is mostly of that kind."""
    for side in SIDES:
        kinds = Counter(_kinds_in_line(seat, fight.sides[OTHER_SIDE[side]])).most_common(1)
        for switch in fight.sides[side].switches:
            if not switch.on and any(switch.id.endswith(kind) for kind, _ in kinds):
                seat.tap("set_switch", table=fight.table, side=side, switch=switch.id, on=True)
