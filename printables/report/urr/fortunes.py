"""How things rose and fell from turn to turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from printables.report import charts
from printables.report.charts import BLOOD, Series
from printables.report.tables import Table, table
from printables.report.urr import wording
from printables.report.urr.history import History
from umpire.engine.ledger import balance
from umpire.urr.forces import ground
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State

BELLIGERENTS: tuple[Allegiance, ...] = "prince", "urr"


@dataclass(frozen=True, slots=True)
class Graph:
    title: str
    note: str
    chart: charts.Lines


def graphs(history: History) -> list[Graph]:
    """Turn 0 is the start of play, and any other is the end of that turn."""
    states = [history.game.first, *(turn.last for turn in history.turns)]
    labels = ["0", *(str(span.turn.number) for span in history.turns)]
    pack, sides = history.game.last.pack, wording.sides(history.game.last)

    def by_team(count: Callable[[State, str], int]) -> charts.Lines:
        every = (
            Series(t.name, [count(s, key) for s in states], t.colour)
            for key, t in pack.teams.items()
        )
        return charts.lines(labels, [series for series in every if any(series.values)])

    def held_by(side: Allegiance) -> Series:
        colour = pack.teams[ground.leader(history.game.last, side)].colour
        return Series(sides[side], [_areas_held(state, side) for state in states], colour)

    scale = pack.panic
    levels = (scale.riot, "Riot"), (scale.desertion, "Desertion"), (scale.surrender, "Surrender")
    panic = charts.lines(labels, [Series("Panic", [s.panic for s in states], BLOOD)], levels)
    held = charts.lines(labels, [held_by(side) for side in BELLIGERENTS])
    drawn = [
        Graph("Panic", "How near the city came to opening its gates", panic),
        Graph("Ground", "The areas that each side held", held),
    ]
    if history.options.secrets:
        drawn += [
            Graph("Food", "What each team had in store", by_team(_purse("food"))),
            Graph("Gold", "What each team had in its treasury", by_team(_purse("gold"))),
            Graph("Troops", "The units that each team had standing", by_team(units_standing)),
        ]
    walls = [sum(each.wall_steps or 0 for each in state.ground.values()) for state in states]
    masonry = charts.lines(labels, [Series("Steps", walls)])
    return [*drawn, Graph("Walls", "The steps left in all the walls together", masonry)]


def _purse(resource: str) -> Callable[[State, str], int]:
    return lambda state, team: balance(state.balances, team, resource)


def units_standing(state: State, team: str) -> int:
    return sum(unit.team == team and unit.steps > 0 for unit in state.units.values())


def _areas_held(state: State, side: Allegiance) -> int:
    holders = (each.holder for each in state.ground.values())
    return sum(state.allegiances[holder] == side for holder in holders if holder)


def as_table(drawn: Sequence[Graph]) -> Table:
    rows = (
        (graph.title, trace.series.name, turn, value)
        for graph in drawn
        for trace in graph.chart.traces
        for turn, value in zip(graph.chart.labels, trace.series.values, strict=True)
    )
    return table(["Chart", "Line", "Turn", "Value"], rows)
