"""How far a run of dice strayed from its odds, and whether that is more than chance."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

Die = Sequence[int]
"""What each of its faces would score."""

NEGLIGIBLE = 1e-12
UNUSUAL = 1 / 20


def expected(dice: Iterable[Die]) -> float:
    return sum(sum(die) / len(die) for die in dice)


def as_far_out(dice: Sequence[Die], scored: int) -> float:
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
