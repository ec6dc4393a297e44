"""Charts of panic, ground, stores, troops and walls, turn by turn."""

from collections.abc import Callable, Sequence

from printables.report import charts
from printables.report.charts import BLOOD, Chart, Series
from printables.report.tables import Table, table
from printables.report.urr import wording
from printables.report.urr.history import History
from umpire.engine.ledger import balance
from umpire.urr.forces import ground
from umpire.urr.pack import Pack
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State

BELLIGERENTS: tuple[Allegiance, ...] = "prince", "urr"


def graphs(history: History) -> list[Chart]:
    """Turn 0 is the start of play, and any other is the end of that turn."""
    states = history.states
    labels = ["0", *(str(state.turn.number) for state in states[1:])]
    pack, sides = history.now.pack, wording.sides(history.now)

    def by_team(count: Callable[[State, str], int]) -> charts.Lines:
        teams = pack.teams.items()
        every = (Series(it.name, [count(s, key) for s in states], it.colour) for key, it in teams)
        return charts.lines(labels, [series for series in every if any(series.values)])

    def held_by(side: Allegiance) -> Series:
        colour = pack.teams[ground.leader(history.now, side)].colour
        return Series(sides[side], [_areas_held(state, side) for state in states], colour)

    line = Series("Panic", [state.panic for state in states], BLOOD)
    panic = charts.lines(labels, [line], panic_levels(pack))
    held = charts.lines(labels, [held_by(side) for side in BELLIGERENTS])
    drawn = [
        Chart("Panic", "How near the city came to opening its gates", panic),
        Chart("Ground", "The areas that each side held", held),
    ]
    if history.options.secrets:
        drawn += [
            Chart("Food", "What each team had in store", by_team(_purse("food"))),
            Chart("Gold", "What each team had in its treasury", by_team(_purse("gold"))),
            Chart("Troops", "The units that each team had standing", by_team(units_standing)),
        ]
    walls = [sum(each.wall_steps or 0 for each in state.ground.values()) for state in states]
    masonry = charts.lines(labels, [Series("Steps", walls)])
    return [*drawn, Chart("Walls", "The steps left in all the walls together", masonry)]


def panic_levels(pack: Pack) -> list[tuple[int, str]]:
    scale = pack.panic
    return [(scale.riot, "Riot"), (scale.desertion, "Desertion"), (scale.surrender, "Surrender")]


def _purse(resource: str) -> Callable[[State, str], int]:
    return lambda state, team: balance(state.balances, team, resource)


def units_standing(state: State, team: str) -> int:
    return sum(unit.team == team and unit.steps > 0 for unit in state.units.values())


def _areas_held(state: State, side: Allegiance) -> int:
    holders = (each.holder for each in state.ground.values())
    return sum(state.allegiances[holder] == side for holder in holders if holder)


def as_table(drawn: Sequence[Chart]) -> Table:
    rows = (
        (graph.title, trace.series.name, turn, value)
        for graph in drawn
        if isinstance(graph.drawn, charts.Lines)
        for trace in graph.drawn.traces
        for turn, value in zip(graph.drawn.labels, trace.series.values, strict=True)
    )
    return table(["Chart", "Line", "Turn", "Value"], rows)
