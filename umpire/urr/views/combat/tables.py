"""The tables from across the hall: who fights where, how far they are, and how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.urr.combat import results, volleys
from umpire.urr.forces import stacks
from umpire.urr.people import seating
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Action, Fight, Side, Stage


@dataclass(frozen=True, slots=True)
class Pairing:
    """Who fights for an area, as anybody at the map can see."""

    area: str
    area_name: str
    teams: dict[Side, str]
    officers: dict[Side, str | None]


@dataclass(frozen=True, slots=True)
class TableView:
    number: int
    pairing: Pairing | None
    calling: bool
    """Its officers are still wanted: the stacks have not been opened."""
    result: str | None


@dataclass(frozen=True, slots=True)
class ResultView:
    turn: int
    area: str
    winner: Side | None
    sentence: str


@dataclass(frozen=True, slots=True)
class ForceAtAGlance:
    team: str
    officer: str | None
    tokens: tuple[str, ...]
    steps: tuple[tuple[int, int], ...]
    """Each unit's steps now and at the start. Empty until the units are in line."""


@dataclass(frozen=True, slots=True)
class Glance:
    """As much of a fight as an umpire takes in from across the hall."""

    area_name: str
    stage: Stage
    round: int
    action: Action
    sides: tuple[ForceAtAGlance, ...]


def glances(state: State) -> dict[int, Glance]:
    def force(fight: Fight, side: Side) -> ForceAtAGlance:
        line = [state.units[unit] for unit in fight.force(side).line]
        waiting = volleys.reserves(state, fight, side) + volleys.standing_aside(state, fight, side)
        units = [*line, *waiting] if line else []
        return ForceAtAGlance(
            team=stacks.leader(state, fight.area, side),
            officer=officer_name(state, fight, side),
            tokens=tuple(stack.token for stack in stacks.at(state, fight.area, side)),
            steps=tuple((unit.steps, state.kind_of(unit).steps) for unit in units),
        )

    def glance(fight: Fight) -> Glance:
        sides = tuple(force(fight, side) for side in SIDES)
        return Glance(state.area_name(fight.area), fight.stage, fight.round, fight.action, sides)

    return {table: glance(fight) for table, fight in state.fights.items()}


def pairing(state: State, area: str) -> Pairing:
    fight = stacks.fight_for(state, area)
    return Pairing(
        area=area,
        area_name=state.area_name(area),
        teams={side: stacks.leader(state, area, side) for side in SIDES},
        officers={side: officer_name(state, fight, side) if fight else None for side in SIDES},
    )


def table_views(state: State) -> Iterator[TableView]:
    for number in state.pack.tables:
        fight = state.fights.get(number)
        yield TableView(
            number=number,
            pairing=pairing(state, fight.area) if fight else None,
            calling=bool(fight and fight.stage == "called"),
            result=outcome(state, fight) if fight else None,
        )


def called_players(state: State) -> dict[int, dict[Side, str]]:
    """By table, the names of those who play the officers that it is calling."""
    names: dict[int, dict[Side, str]] = {}
    for table, fight in state.fights.items():
        for side in SIDES if fight.stage == "called" else ():
            officer = fight.force(side).officer
            if officer and (player := seating.player_of(state, officer)):
                names.setdefault(table, {})[side] = player.name
    return names


def result_views(state: State) -> Iterator[ResultView]:
    for result in reversed(state.results):
        yield ResultView(result.turn, result.area, result.winner, results.describe(state, result))


def officer_name(state: State, fight: Fight, side: Side) -> str | None:
    officer = fight.force(side).officer
    return officer and state.characters[officer].name


def outcome(state: State, fight: Fight) -> str | None:
    return results.describe(state, fight.result) if fight.result else None
