from functools import partial

from printables.paper import grid, sheets
from printables.paper.sizes import MM, PAPERS
from tests.printables.reading import Pdf

PAPER = PAPERS["a4"]
SIZE = 80 * MM, 100 * MM


def cut(pieces):
    story = grid.to_cut(PAPER, "Pieces", "", SIZE, pieces)
    return Pdf(sheets.pdf(story, PAPER, sheets.Footer("", "", "")).data)


def write(drawn, word, down, canvas, box):
    drawn.append(word)
    canvas.write(word, box, 12, down=down)


def test_a_painter_given_many_times_is_drawn_once_in_the_file():
    drawn = []
    pdf = cut([partial(write, drawn, "coin", "top")] * 8)
    assert [page.count("coin") for page in pdf.pages] == [4, 4]
    assert drawn == ["coin"]


def test_a_shared_layer_is_drawn_once_under_each_piece():
    drawn = []
    ground = partial(write, drawn, "ground", "top")
    one, two = (grid.layered(ground, partial(write, drawn, w, "bottom")) for w in ("one", "two"))
    assert "ground one ground one ground two" in cut([one, one, two]).text
    assert drawn == ["ground", "one", "two"]
