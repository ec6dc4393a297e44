from itertools import product

import pytest

from printables.report import luck

DICE = [(0, 0, 0, 1, 1, 2), (0, 0, 0, 0, 0, 1), (1, 1, 1, 2, 2, 2), (0, 0, 0, 1, 1, 2)]


@pytest.mark.parametrize("scored", range(1, 8))
def test_the_chance_of_straying_agrees_with_counting_every_throw(scored):
    totals = [sum(throw) for throw in product(*DICE)]
    mean = sum(totals) / len(totals)
    strayed = sum(abs(total - mean) >= abs(scored - mean) for total in totals)
    assert luck.expected(DICE) == pytest.approx(mean)
    assert luck.p_value(DICE, scored) == pytest.approx(strayed / len(totals))


def test_only_rare_luck_is_called_more_than_chance():
    assert luck.verdict(True, 0.6) == "Just what the odds promised."
    assert "no more than chance" in luck.verdict(True, 0.06)
    assert luck.verdict(False, 0.02).startswith("Unlucky enough to talk about")
    assert "fewer than 1 game in 1,000" in luck.verdict(True, 0)
