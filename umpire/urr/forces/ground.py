"""Who holds what, who is on whose side, and where a force can get to."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from umpire.engine.immutable import changed
from umpire.urr.base import Event, Tap
from umpire.urr.diplomacy import routes
from umpire.urr.pack import Pack
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Engine


def allied(state: State, team: str | None, other: str | None) -> bool:
    if team is None or other is None:
        return False
    return team == other or state.allegiances[team] == state.allegiances[other] != "neutral"


def is_barred(state: State, team: str, area: str | None) -> bool:
    """Whether another side holds it."""
    holder = state.ground[area].holder if area else None
    return holder is not None and not allied(state, team, holder)


def check_open(tap: Tap, team: str, area: str | None) -> None:
    """For whatever appears or works in an area without attacking it."""
    name, place = tap.state.team_name(team), tap.state.area_name(area)
    if is_barred(tap.state, team, area):
        sentence = f"{place} is not open to {name}: another side holds it."
        tap.warn(sentence, "They are let in", rule="area_barred", about=[(team, area)])


def leader(state: State, allegiance: Allegiance) -> str:
    teams = state.pack.teams
    return next((key for key in teams if teams[key].allegiance == allegiance), next(iter(teams)))


def wall_strength(state: State, area: str) -> int | None:
    wall, steps = state.pack.wall_at(area), state.ground[area].wall_steps
    return None if wall is None or steps is None else wall.strength[steps]


def next_to(pack: Pack, area: str | None) -> tuple[str, ...]:
    """An area's neighbours. Those of the Vales are the edge of the map."""
    if area is None:
        return tuple(key for key, other in pack.areas.items() if other.edge)
    return pack.borders[area]


def in_reach(state: State, starts: Iterable[str | None], target: str | None) -> bool:
    """Whether the target is near enough to any of these starts."""
    return state.turn.kind == "strategic" or any(
        target == start or (start is not None and target in state.pack.borders[start])
        for start in starts
    )


def _boxed_in(state: State, piece: Unit | Engine) -> list[str]:
    """The areas where a unit may really stand, if it was in a box that won without being opened."""
    return [
        box.stack.area
        for box in state.unopened_boxes.values()
        if box.stack.team == piece.team and box.turn < state.turn.number
        if isinstance(piece, Unit) and box.may_hold(piece)
    ]


def sets_out_from(state: State, piece: Unit | Engine) -> str | None:
    """Its reach counts from where it began the turn, however it has moved since."""
    return state.set_out_from.get(piece.id, piece.area)


def possible_starts(state: State, piece: Unit | Engine) -> tuple[str | None, ...]:
    return sets_out_from(state, piece), *_boxed_in(state, piece)


def comes_out_at(state: State, piece: Unit | Engine) -> str | None:
    """The inner end of the route that it is or began the turn in, if that is still open to it."""
    route = routes.came_by(state, piece)
    inside = None in (piece.area, sets_out_from(state, piece))
    if route and inside and routes.may_use(state, route, piece.team):
        return routes.inner_end(state.pack, route)
    return None


def can_reach(state: State, piece: Unit | Engine, target: str | None) -> bool:
    near = in_reach(state, possible_starts(state, piece), target)
    return near or (target is not None and target == comes_out_at(state, piece))


def stands_at(state: State, piece: Unit | Engine) -> str | None:
    """Where its next move begins."""
    return piece.area or comes_out_at(state, piece)


def finds_way(state: State, team: str, piece: Unit | Engine, target: str | None) -> bool:
    if not piece.area and (end := comes_out_at(state, piece)):
        goes_on = not is_barred(state, team, end) and has_way(state, team, end, target)
        return target in (end, None) or goes_on
    starts = piece.area, *_boxed_in(state, piece)
    return any(has_way(state, team, start, target) for start in starts)


def out_of_reach(who: str, place: str) -> str:
    return (
        f"{who} cannot reach {place}: in a storm a unit goes no further than a neighbouring area."
    )


def no_way(place: str) -> str:
    return f"There is no way to {place} except over ground that another side holds."


def has_way(
    state: State, team: str, start: str | None, target: str | None, avoiding: Collection[str] = ()
) -> bool:
    """Whether a force can get there over ground that was its side's or nobody's at turn start."""
    if target is None:
        start, target = target, start
    reached, frontier = {start}, [start]
    while frontier and target not in reached:
        for area in next_to(state.pack, frontier.pop()):
            holder = state.ground_at_turn_start[area].holder
            passable = area not in avoiding and (holder is None or allied(state, team, holder))
            if passable and area not in reached:
                frontier.append(area)
            reached.add(area)
    return target in reached


class AreaTaken(Event):
    tag = "area_taken"
    area: str
    holder: str

    def apply(self, state: State) -> State:
        return replace(state, ground=changed(state.ground, self.area, holder=self.holder))
