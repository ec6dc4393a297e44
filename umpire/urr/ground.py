"""Who holds what, who is on whose side, and where a force can get to."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.lines import Line, public
from umpire.refusals import Refusal
from umpire.stations import GAME_UMPIRE
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.pack import Allegiance, Pack
from umpire.urr.state import State, changed

ALLEGIANCES: dict[Allegiance, str] = {
    "prince": "on the Prince’s side",
    "urr": "on Urr’s side",
    "neutral": "neutral",
}


def allied(state: State, team: str | None, other: str | None) -> bool:
    if team is None or other is None:
        return False
    return team == other or state.allegiances[team] == state.allegiances[other] != "neutral"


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


def in_reach(state: State, start: str | None, target: str) -> bool:
    if state.turn.kind == "strategic":
        return True
    return target == start or (start is not None and target in state.pack.borders[start])


def has_way(state: State, team: str, start: str | None, target: str) -> bool:
    """Whether a force can get there over ground that was its side's or nobody's at turn start."""
    reached, frontier = {start}, [start]
    while frontier and target not in reached:
        for area in next_to(state.pack, frontier.pop()):
            holder = state.ground_at_turn_start[area].holder
            if area not in reached and (holder is None or allied(state, team, holder)):
                frontier.append(area)
            reached.add(area)
    return target in reached


class AreaTaken(Event):
    tag = "area_taken"
    area: str
    holder: str

    def apply(self, state: State) -> State:
        return replace(state, ground=changed(state.ground, self.area, holder=self.holder))


class AllegianceSet(Event):
    tag = "allegiance_set"
    team: str
    allegiance: Allegiance

    def apply(self, state: State) -> State:
        return replace(state, allegiances={**state.allegiances, self.team: self.allegiance})

    def tell(self, state: State) -> Iterator[Line]:
        team = state.team_name(self.team)
        yield public(f"{team.does('are')} now {ALLEGIANCES[self.allegiance]}.")


class SetAllegiance(Command):
    """Say openly whose side a team is on. Allies share stacks and hold ground for each other."""

    tag = "set_allegiance"
    label = "Change a team’s side"
    stations = GAME_UMPIRE
    topic = "The storm"

    team: TeamId
    allegiance: Allegiance

    def decide(self, tap: Tap) -> None:
        name = tap.state.team_name(self.team)
        if tap.state.allegiances[self.team] == self.allegiance:
            raise Refusal(f"{name.does('are')} already {ALLEGIANCES[self.allegiance]}.")
        tap.emit(AllegianceSet(team=self.team, allegiance=self.allegiance))
