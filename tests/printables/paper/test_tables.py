from printables.paper import fonts, tables
from printables.paper.prose import Bold


def test_a_cell_that_is_bold_is_set_in_bold():
    (row,) = tables.table(None, [(Bold("Archers"), "At home", 4)], (1, 1, 1))._cellvalues
    assert [cell.frags[0].fontName for cell in row] == [fonts.SANS_BOLD, fonts.SANS, fonts.SANS]
