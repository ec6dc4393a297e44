from functools import cache
from random import Random

import pytest
from PIL import ImageChops, ImageFilter

from printables.paper import poster, sheets
from printables.paper.poster import OVERLAP
from printables.paper.sizes import MM, PAPERS, Box
from tests.printables.reading import Pdf

SIZE = 500 * MM, 450 * MM
DPI = 100


def blots(canvas, box):
    """No two parts of it are alike, and it runs right to the edges."""
    chance = Random(1)
    for _ in range(700):
        canvas.setFillGray(chance.random() * 0.7)
        canvas.rect(chance.random() * box.width, chance.random() * box.height, 25, 25, 0, 1)


def print_poster(paper, paint=blots):
    story = poster.tiled(paper, "Blots", SIZE, paint)
    return Pdf(sheets.pdf(story, paper, sheets.Footer("Event", "Blots", "All")).data)


@cache
def picture(data, page):
    return Pdf(data).picture(page, DPI, grey=True).convert("L")


def cut_out(pdf, paper, tile, piece):
    """What the tile's sheet shows of this piece of the whole poster."""
    layout = poster.tiling(paper, SIZE)
    part = layout.part(tile)
    left = (paper.room.x + piece.x - part.x) * DPI / 72
    top = (paper.height - paper.room.y - (piece.top - part.y)) * DPI / 72
    left, top, width, height = map(round, (left, top, *(side * DPI / 72 for side in piece[2:])))
    return picture(pdf.data, layout.tiles.index(tile)).crop((left, top, left + width, top + height))


def alike(one, other):
    """But for thin lines, such as the one to trim on, and the rounding to pixels."""
    return ImageChops.difference(one, other).filter(ImageFilter.MinFilter(5)).getextrema()[1] < 20


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_neighbours_show_the_same_strip(paper):
    pdf, layout = print_poster(paper), poster.tiling(paper, SIZE)
    assert len(pdf) == 6
    for column, row in layout.tiles:
        part = layout.part((column, row))
        left = (column - 1, row), part._replace(width=OVERLAP)
        above = (column, row - 1), part._replace(y=part.top - OVERLAP, height=OVERLAP)
        for neighbour, strip in left, above:
            if neighbour in layout.tiles:
                ours = cut_out(pdf, paper, (column, row), strip)
                assert alike(ours, cut_out(pdf, paper, neighbour, strip))
                astray = strip._replace(x=strip.x - 3 * MM)
                assert not alike(ours, cut_out(pdf, paper, neighbour, astray))
    assert min(pdf.narrowest_margin_mm(page) for page in range(len(pdf))) >= 10


def test_each_joining_mark_is_on_both_of_its_sheets():
    paper = PAPERS["a4"]
    pdf, layout = print_poster(paper, lambda canvas, box: None), poster.tiling(paper, SIZE)
    marks = list(layout.marks())
    assert len(marks) == 2 * 7
    for x, y in marks:
        beside_the_seam = Box(x + 0.7 * MM, y + 0.7 * MM, poster.MARK, poster.MARK)
        parts = {tile: layout.part(tile) for tile in layout.tiles}
        tiles = [tile for tile, p in parts.items() if p.x < x < p.right and p.y < y < p.top]
        darkest = [cut_out(pdf, paper, tile, beside_the_seam).getextrema()[0] for tile in tiles]
        assert len(darkest) == 2
        assert max(darkest) < 160


def test_each_sheet_says_its_place_and_what_it_is_glued_to():
    pages = print_poster(PAPERS["a4"]).pages
    assert [page[:2] for page in pages] == ["A1", "A2", "A3", "B1", "B2", "B3"]
    assert all("Blots, 50 × 45 cm" in page and "50 mm" in page for page in pages)
    assert "uncut" in pages[0]
    assert "Cut along the dashed line. Glue it over A1," in pages[3]
    assert "Cut along both dashed lines. Glue it over B1 and A2," in pages[4]


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("side", range(100, 1300, 110))
def test_the_sheets_cover_the_poster_with_none_to_spare(paper, side):
    layout = poster.tiling(paper, (side * MM, side * MM))
    last = layout.part(layout.tiles[-1])
    assert poster.LEAST_SCALE <= layout.scale <= 1
    assert last.x + OVERLAP < layout.whole.right <= last.right + 0.01
    assert last.y - 0.01 <= 0 < last.top - OVERLAP
