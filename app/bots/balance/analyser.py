"""What a game must supply for its balance report. `templates/report/balance.html` lays it out."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from app.bots.balance.figures import Share
from printables.report.builder import Record
from printables.report.charts import Chart
from printables.report.tables import Table, grouped
from umpire.engine.tap import S

T = TypeVar("T")


class Finding(NamedTuple):
    headline: str
    detail: str
    advice: str = ""
    """Empty unless the organiser should do something."""


class Contender(NamedTuple):
    name: str
    colour: str
    wins: Share


class WinRates(NamedTuple):
    """Shares of the wins, each with its margin of error."""

    title: str
    contenders: Sequence[Contender]


class Listing(NamedTuple):
    title: str
    rows: Table
    alarming: Collection[int] = ()
    """The rows whose last cell should catch the eye. The headings are row 0."""


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    heading: str
    lede: str
    findings: Sequence[Finding]
    exhibits: Sequence[Chart | WinRates | Listing]


@dataclass(frozen=True, slots=True)
class Analysis:
    sections: Sequence[Section]
    """The first section's first finding is the report's headline."""
    wins: Mapping[str, Share]
    """By the winner's id."""
    trust: str
    doubt: str
    """What bots can show of this game, and what they cannot."""
    replays: Mapping[int, str]
    """By seed, why that game is worth a look."""
    rows: Mapping[int, Mapping[str, object]]
    """By seed, and then by a heading that every game has."""


@dataclass(frozen=True, slots=True)
class BalanceAnalyser(Generic[S, T]):
    tally: Callable[[Record[S]], T]
    """Reduces one game to a few figures. It runs in a worker, so the result must pickle."""
    analyse: Callable[[Any, Mapping[int, T]], Analysis]
    """Takes the pack, and at least one tally by seed, in ascending order."""


def reasons_by_seed(picks: Iterable[tuple[int, str]]) -> dict[int, str]:
    """Joins the reasons of a seed that was picked more than once."""
    by_seed = grouped(picks, lambda pick: pick[0])
    return {seed: " ".join(reason for _, reason in its) for seed, its in by_seed.items()}
