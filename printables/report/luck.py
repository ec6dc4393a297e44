"""What dice scored against what was expected, and how unusual the difference is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printables.report import charts

Die = Sequence[int]
"""What each of its faces would score."""

NEGLIGIBLE = 1e-12
UNUSUAL = 1 / 20


class Roll(NamedTuple):
    dice: Sequence[Die]
    scored: int


class Luck:
    """All the rolls of one team or side, added up."""

    def __init__(self, name: str, rolls: Sequence[Roll], colour: str = charts.INK) -> None:
        dice = [die for roll in rolls for die in roll.dice]
        self.name, self.colour, self.dice = name, colour, len(dice)
        self.scored, self.expected = sum(roll.scored for roll in rolls), expected(dice)
        self.p_value = p_value(dice, self.scored)
        self.verdict = verdict(self.scored > self.expected, self.p_value)


def chart(lucks: Iterable[Luck], caption: str) -> list[charts.Block]:
    """`caption` is a format string for each bar, with `scored` and `expected`."""

    def bar(it: Luck) -> charts.Bar:
        text = caption.format(scored=it.scored, expected=it.expected)
        return charts.Bar(it.name, it.scored, it.colour, it.expected, text)

    return charts.bars([bar(each) for each in lucks])


def expected(dice: Iterable[Die]) -> float:
    return sum(sum(die) / len(die) for die in dice)


def p_value(dice: Sequence[Die], scored: int) -> float:
    """The chance that fair dice end at least this far from what was expected, either way."""
    totals = {0: 1.0}
    for die in dice:
        after: defaultdict[int, float] = defaultdict(float)
        for score, faces in Counter(die).items():
            for total, chance in totals.items():
                after[total + score] += chance * faces / len(die)
        totals = {total: chance for total, chance in after.items() if chance > NEGLIGIBLE}
    mean = expected(dice)
    distance = abs(scored - mean) - 1e-9
    return min(sum(p for total, p in totals.items() if abs(total - mean) >= distance), 1)


def verdict(lucky: bool, chance: float) -> str:
    luck = "Lucky" if lucky else "Unlucky"
    if chance > 1 / 3:
        return "Just what the odds promised."
    if chance < 1 / 1000:
        return f"{luck} beyond belief: fair dice stray so far in fewer than 1 game in 1,000."
    how_often = f"fair dice stray so far in about 1 game in {round(1 / chance)}"
    if chance < UNUSUAL:
        return f"{luck} enough to talk about: {how_often}."
    return f"A little {luck.lower()}, but no more than chance: {how_often}."
