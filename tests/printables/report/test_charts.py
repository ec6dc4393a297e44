from itertools import pairwise

import pytest

from printables.report import charts
from printables.report.charts import Bar, Series


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([], [0, 1]),
        ([0, 0], [0, 1]),
        ([2], [0, 1, 2]),
        ([73], [0, 20, 40, 60, 80]),
        ([-3, 10], [-5, 0, 5, 10]),
        ([0.3], [0, 0.1, 0.2, 0.3]),
        ([1_000_000], [0, 200_000, 400_000, 600_000, 800_000, 1_000_000]),
    ],
)
def test_ticks_are_round_numbers_that_span_the_values_and_zero(values, expected):
    assert charts.ticks(values) == expected


def test_a_line_runs_from_the_left_to_the_right_and_skips_what_is_missing():
    chart = charts.lines("abc", [Series("Urr", [0, None, 10]), Series("Never", [None] * 3)])
    assert [trace.points for trace in chart.traces] == [[(0, 100), (100, 0)]]


def test_lines_that_end_together_are_labelled_apart_and_within_the_plot():
    chart = charts.lines("ab", [Series(str(n), [5, 0]) for n in range(9)])
    heights = sorted(trace.label_y for trace in chart.traces)
    assert heights[-1] == 100
    assert all(below - above >= charts.LABEL_HEIGHT for above, below in pairwise(heights))


def test_bars_and_their_marks_share_one_scale():
    blocks = charts.bars([Bar("Over", 30, mark=20), Bar("Under", 10, mark=40)])
    assert [(block.length, block.mark) for block in blocks] == [(75, 50), (25, 100)]


def test_columns_leave_room_for_a_limit_above_them():
    chart = charts.columns([Bar("1", 2)], limits=[(4, "Tables")])
    assert (chart.blocks[0].length, chart.limits) == (50, [(0, "Tables")])
