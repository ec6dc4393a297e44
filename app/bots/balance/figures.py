"""Shares of the games with their margins of error, and what is usual or rare among them."""

from collections.abc import Iterable, Sequence
from math import ceil, exp, lgamma, log, sqrt
from statistics import NormalDist, median_low
from typing import NamedTuple

from umpire.text.words import counted

Z_95 = NormalDist().inv_cdf(0.975)
"""The half-width of a 95% confidence interval, in standard errors."""


def percent(share: float) -> str:
    """Never rounded to 0% or 100%."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


class Share(NamedTuple):
    hits: int
    out_of: int

    @classmethod
    def of(cls, outcomes: Iterable[object]) -> "Share":
        counts = [bool(outcome) for outcome in outcomes]
        return cls(sum(counts), len(counts))

    @property
    def value(self) -> float:
        return self.hits / self.out_of if self.out_of else 0

    def margin(self) -> tuple[float, float]:
        """Wilson's interval, which holds up for few games, and for shares near 0 or 1."""
        middle, weight = self.hits + Z_95**2 / 2, self.out_of + Z_95**2
        reach = Z_95 * sqrt(self.hits * (1 - self.value) + Z_95**2 / 4)
        return round((middle - reach) / weight, 9) + 0, round((middle + reach) / weight, 9)

    def chance_of_as_many(self, rate: float) -> float:
        """The chance of this many hits or more at that rate. Logarithms avoid an overflow."""

        def exactly(hits: int) -> float:
            misses = self.out_of - hits
            ways = lgamma(self.out_of + 1) - lgamma(hits + 1) - lgamma(misses + 1)
            return exp(ways + hits * log(rate) + misses * log(1 - rate))

        return sum(map(exactly, range(self.hits, self.out_of + 1)))

    @property
    def margin_in_words(self) -> str:
        return " to ".join(map(percent, self.margin()))

    @property
    def of_games(self) -> str:
        """`no game`, `every game`, `35% of games`."""
        return {0: "no game", self.out_of: "every game"}.get(self.hits, f"{self} of games")

    @property
    def in_full(self) -> str:
        return f"{self.hits} of {counted(self.out_of, 'game')}"

    def __str__(self) -> str:
        return percent(self.value)


def usual(values: Iterable[int]) -> int:
    """The low median, so that it is a value that some game really had."""
    return median_low(values)


def percentile_95(values: Iterable[int]) -> int:
    """The least value that 19 in 20 of them do not exceed."""
    ranked = sorted(values)
    return ranked[ceil(len(ranked) * 19 / 20) - 1]


def by_turn(runs: Iterable[Sequence[int]], turns: int) -> list[list[int]]:
    """From a list for each game to a list for each turn. A short game repeats its last value."""
    whole = [[*run, *[run[-1]] * (turns - len(run))] for run in runs]
    return [list(values) for values in zip(*whole, strict=True)]


def numbered(last: int) -> list[str]:
    return [str(number) for number in range(1, last + 1)]
