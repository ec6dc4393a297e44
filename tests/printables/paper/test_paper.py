from functools import partial

import pytest
from PIL import ImageChops

from printables.paper import grid, prose, sheets, tables
from printables.paper.sheets import Footer, Graphic
from printables.paper.sizes import MM, PAPERS, Box
from tests.printables.reading import Pdf

A4 = PAPERS["a4"]


def printed(*story):
    return Pdf(sheets.pdf(story, A4, Footer("Event", "Title", "Reader")).data)


def inked(pdf, dpi=144):
    """The box of all the ink above the foot, in points from the top left of the sheet."""
    picture = ImageChops.invert(pdf.picture(0, dpi, grey=True).convert("L"))
    above = picture.crop((0, 0, picture.width, (A4.height - A4.room.y) * dpi / 72))
    return [edge * 72 / dpi for edge in above.getbbox()]


@pytest.mark.parametrize("name", ["Jo", "Ægir Ångström-Żółć " * 5, "W" * 100, "Tiếng Việt Ελένη"])
def test_lettering_stays_in_its_box_and_loses_nothing(name):
    box = Box(100, 300, 40 * MM, 12 * MM)
    pdf = printed(Graphic(lambda canvas, _: canvas.write(name, box, 30)))

    left, top, right, bottom = inked(pdf)

    x, y = A4.room.x + box.x, A4.height - A4.room.y - box.top
    assert x - 1 <= left < right <= x + box.width + 1
    assert y - 2 <= top < bottom <= y + box.height + 2
    assert name.replace(" ", "") in pdf.text.replace(" ", "")


def test_a_name_reads_the_same_decomposed_or_with_invisible_marks():
    assert printed(prose.text("Zoe\u0308\u200b\tX\x00")).data == printed(prose.text("Zoë X")).data


def test_a_grid_is_centred_and_runs_on_to_as_many_sheets_as_it_needs():
    def piece(canvas, box):
        canvas.write("Coin", box, 10)

    size = 40 * MM, 40 * MM
    pdf = printed(*grid.to_cut(A4, "", "", size, [piece] * 30))

    assert grid.capacity(A4, size) == (4, 6)
    assert [page.count("Coin") for page in pdf.pages] == [24, 6]
    picture = ImageChops.invert(pdf.picture(0, 72, grey=True).convert("L"))
    left, _, right, _ = picture.crop((0, 100, picture.width, 700)).getbbox()
    assert abs(left - (picture.width - right)) <= 2


def test_the_ruler_is_50_mm_long():
    pdf = printed(Graphic(partial(grid.caption, title="", advice="")))
    left, _, right, _ = inked(pdf, dpi=288)
    assert (right - left) / MM == pytest.approx(50, abs=0.4)


def test_a_heading_is_never_the_last_thing_on_a_sheet():
    filler = Graphic(lambda *_: None, A4.room.height - 15 * MM)
    rows = tables.table(None, [["A row"]] * 80, [1])
    first, second, _ = printed(filler, prose.heading("Next topic"), rows).pages
    assert "Next topic" not in first
    assert "Next topic A row" in second
