from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from umpire.mechanics.odds import FACES, exactly, percent, throws


@pytest.mark.parametrize("dice", range(5))
def test_each_set_of_faces_is_counted_as_often_as_it_comes_up(dice):
    assert throws(dice) == Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=dice))


def test_only_what_is_certain_reads_as_none_or_all():
    shown = [percent(chance) for chance in (0, 1e-9, 0.41666, 1 - 1e-9, 1)]
    assert shown == ["0%", "under 0.1%", "41.7%", "over 99.9%", "100%"]
    assert [exactly(Fraction(15, 36)), exactly(Fraction(0))] == ["41.7% (5 in 12)", "0%"]
