"""The layout of charts. `templates/report/charts.html` draws them.

Each position is a percentage from the plot's left or top, so that a chart can take any width while
its text keeps its size.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

MAX_STEPS = 5
MAX_LABELS = 12
"""As many short labels as fit along the x axis on a phone."""
LABEL_HEIGHT = 7.5
DASHES = "none", "9 4", "2 4", "12 4 2 4", "5 5"
INK = "#261e14"
SLATE = "#5b6678"
BLOOD = "#a82a18"

Formatter = Callable[[float], str]


def figure(value: float) -> str:
    """`1,250`, `0.5`, `−3`."""
    return f"{round(value, 2) + 0:,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def ticks(values: Iterable[float]) -> list[float]:
    """Round numbers that span the values and zero. Whole values get whole ticks."""
    spanned = [0, *values]
    low, high = min(spanned), max(spanned)
    whole = all(value == int(value) for value in spanned)
    if low == high:
        return [0, 1]
    least = max((high - low) / MAX_STEPS, 1 if whole else 0)
    steps = (size * 10.0**power for power in count(floor(log10(least))) for size in (1, 2, 5))
    step = next(step for step in steps if step >= least * (1 - 1e-9))
    first, last = floor(round(low / step, 9)), ceil(round(high / step, 9))
    return [round(n * step, 9) for n in range(first, last + 1)]


class Tick(NamedTuple):
    at: float
    text: str


class Point(NamedTuple):
    x: float
    y: float


class Series(NamedTuple):
    name: str
    values: Sequence[float | None]
    """One for each of the chart's labels. None leaves that one out."""
    colour: str = INK
    dashes: str | None = None
    """Set it to keep a line the same in several charts. The default depends on its position."""


class Trace(NamedTuple):
    series: Series
    points: Sequence[Point]
    dashes: str
    label_y: float


class YAxis:
    """Turns a value into its distance from the top of the plot."""

    def __init__(self, values: Iterable[float], formatter: Formatter) -> None:
        marks = ticks(values)
        self._low, self._high = marks[0], marks[-1]
        self.ticks = [Tick(self.at(mark), formatter(mark)) for mark in marks]

    def at(self, value: float) -> float:
        return round(100 * (self._high - value) / (self._high - self._low), 2)


@dataclass(frozen=True, slots=True)
class Lines:
    labels: Sequence[str]
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    traces: Sequence[Trace]
    limits: Sequence[Tick]
    formatter: Formatter


def lines(
    labels: Sequence[str],
    series: Sequence[Series],
    limits: Sequence[tuple[float, str]] = (),
    formatter: Formatter = figure,
) -> Lines:
    """Each line is named at its end. A limit is a horizontal line: a value and its name."""
    drawn = [each for each in series if any(value is not None for value in each.values)]
    values = [value for each in drawn for value in each.values if value is not None]
    scale = YAxis([*values, *(level for level, _ in limits)], formatter)
    xs = [round(100 * n / max(len(labels) - 1, 1), 2) for n in range(len(labels))]
    paths = [
        [Point(x, scale.at(v)) for x, v in zip(xs, each.values, strict=True) if v is not None]
        for each in drawn
    ]
    ends = spread([path[-1].y for path in paths])
    traces = [
        Trace(each, paths[n], each.dashes or DASHES[n % len(DASHES)], ends[n])
        for n, each in enumerate(drawn)
    ]
    ruled = [Tick(scale.at(level), name) for level, name in limits]
    return Lines(labels, _thinned(xs, labels), scale.ticks, traces, ruled, formatter)


def spread(wanted: Sequence[float]) -> list[float]:
    """Heights for labels: as near as possible to those wanted, in order, without overlapping."""
    gap = min(LABEL_HEIGHT, 100 / max(len(wanted) - 1, 1))
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed, above = list(wanted), -gap
    for place, n in enumerate(order):
        room_below = gap * (len(order) - 1 - place)
        placed[n] = above = min(max(wanted[n], above + gap), 100 - room_below)
    return [round(height, 2) for height in placed]


def _thinned(xs: Sequence[float], labels: Sequence[str]) -> list[Tick]:
    return list(map(Tick, xs, labels))[:: ceil(len(labels) / MAX_LABELS) or 1]


class Bar(NamedTuple):
    name: str
    value: float
    colour: str = INK
    mark: float | None = None
    """A second value to measure it against, such as what was planned."""
    text: str | None = None
    """What to print in place of the bare value."""


class Block(NamedTuple):
    """A bar, scaled to the plot. `mark` is on the same scale as `length`."""

    bar: Bar
    text: str
    length: float
    mark: float | None


def bars(given: Sequence[Bar], formatter: Formatter = figure, full: float = 0) -> list[Block]:
    """Horizontal bars, for long names. The scale runs at least to `full`."""
    most = max([full, *(max(bar.value, bar.mark or 0) for bar in given)]) or 1
    return [
        Block(
            bar,
            bar.text or formatter(bar.value),
            round(100 * max(bar.value, 0) / most, 2),
            None if bar.mark is None else round(100 * bar.mark / most, 2),
        )
        for bar in given
    ]


@dataclass(frozen=True, slots=True)
class Columns:
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    blocks: Sequence[Block]
    limits: Sequence[Tick]


def columns(
    given: Sequence[Bar], limits: Sequence[tuple[float, str]] = (), formatter: Formatter = figure
) -> Columns:
    """Vertical bars, for short names such as turns. No value may be below zero."""
    levels = [*(max(bar.value, bar.mark or 0) for bar in given), *(level for level, _ in limits)]
    scale = YAxis(levels, formatter)
    xs = [round(100 * (n + 0.5) / len(given), 2) for n in range(len(given))]
    return Columns(
        _thinned(xs, [bar.name for bar in given]),
        scale.ticks,
        bars(given, formatter, full=ticks(levels)[-1]),
        [Tick(scale.at(level), name) for level, name in limits],
    )


class Chart(NamedTuple):
    title: str
    note: str
    drawn: Lines | Columns | list[Block]
    x_label: str = "Turn"
