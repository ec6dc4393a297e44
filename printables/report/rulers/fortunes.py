"""How each Realm stood at the end of each turn."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

from printables.report import charts
from printables.report.rulers.history import History
from printables.report.tables import Table, table
from umpire.rulers.economy import production
from umpire.rulers.land import settlements
from umpire.rulers.state import State

MAX_LINES = 6
"""More lines would be unreadable. Every Realm also has small charts of its own."""
MAX_LABEL_LENGTH = 15


class Measure(NamedTuple):
    name: str
    note: str
    of: Callable[[State, str], int]


class Graph:
    def __init__(self, history: History, measure: Measure) -> None:
        realms, states = history.now.realms, history.states
        self.name = measure.name
        self.note = measure.note + f". The {MAX_LINES} that end highest" * (len(realms) > MAX_LINES)
        self.values = values = {key: [measure.of(state, key) for state in states] for key in realms}
        """By Realm, from turn 0."""
        leading = sorted(realms, key=lambda key: (-values[key][-1], -sum(values[key])))[:MAX_LINES]
        dashes = dict(zip(realms, cycle(charts.DASHES)))
        series = [
            charts.Series(_label(realms[key].name), values[key], realms[key].colour, dashes[key])
            for key in leading
        ]
        self.chart = charts.lines([str(turn) for turn in range(len(states))], series)

    def outline(self, realm: str) -> str:
        """The points of its small chart, on one scale for every Realm."""
        most = max(map(max, self.values.values())) or 1
        values = self.values[realm]
        tops = (f"{n},{100 - 100 * value // most}" for n, value in enumerate(values))
        return f"0,100 {' '.join(tops)} {len(values) - 1},100"


def _regions(state: State, realm: str) -> int:
    return len(state.regions_of(realm))


def _settlements(state: State, realm: str) -> int:
    return len(list(settlements.finished(state.working(realm))))


def _production(state: State, realm: str) -> int:
    made = production.produced(state, realm).items()
    return sum(amount * state.pack.economy.worth(resource) for resource, amount in made)


def _armies(state: State, realm: str) -> int:
    return sum(army.might for army in state.armies.values() if army.realm == realm)


def _garrisons(state: State, realm: str) -> int:
    towns = settlements.finished(state.working(realm))
    return sum(settlements.garrison(state, location) for location, _ in towns)


ON_THE_MAP = (
    Measure("Regions", "Those that it owns", _regions),
    Measure("Settlements", "Those that are finished, and not Occupied", _settlements),
    Measure("Production", "A turn’s, at its worth in Basic Resources", _production),
)
MIGHT = Measure("Might", "Of all its Armies", _armies)
GARRISONS = Measure("Garrisons", "Their Might. That of the Armies is still secret", _garrisons)


def graphs(history: History) -> list[Graph]:
    measures = *ON_THE_MAP, MIGHT if history.options.secrets else GARRISONS
    return [Graph(history, measure) for measure in measures]


def _label(name: str) -> str:
    return name if len(name) <= MAX_LABEL_LENGTH else f"{name[: MAX_LABEL_LENGTH - 1]}…"


def ranking(history: History, drawn: Sequence[Graph]) -> list[str]:
    """The winner, and then the rest by what the map shows."""
    winner = history.now.outcome and history.now.outcome.winner
    return sorted(
        history.now.realms,
        key=lambda key: (key != winner, [-it.values[key][-1] for it in drawn[: len(ON_THE_MAP)]]),
    )


def as_table(history: History, drawn: Sequence[Graph]) -> Table:
    rows = (
        (turn, history.name(realm), *(graph.values[realm][turn] for graph in drawn))
        for turn in range(len(history.turns) + 1)
        for realm in history.now.realms
    )
    return table(["Turn", "Realm", *(graph.name for graph in drawn)], rows)
