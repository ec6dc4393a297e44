import pytest

from printables.paper import fonts, tables
from printables.paper.prose import Bold


def test_a_cell_that_is_bold_is_set_in_bold():
    (row,) = tables.table(None, [(Bold("Archers"), "At home", 4)], (1, 1, 1))._cellvalues
    assert [cell.frags[0].fontName for cell in row] == [fonts.SANS_BOLD, fonts.SANS, fonts.SANS]


def test_a_table_on_a_page_that_shrinks_is_drawn_as_wide_as_it_was_measured():
    table = tables.table(None, [["word " * 40]], [1])
    table.wrap(200, 1000)
    assert table.wrap(300, 1000)[0] == pytest.approx(300)
