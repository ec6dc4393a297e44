"""One description, drawn on a screen and on paper."""

import io
import re
import subprocess
import sys
from xml.etree import ElementTree

from printables.art.ground import CROPS
from printables.maps import pdf, sheet
from printables.maps.geometry import Line, Point, square
from printables.maps.layers import Group, Sown, Stamps, Words, coated, on_paper, on_screen, stamp
from printables.maps.svg import Svg
from printables.paper.canvas import Canvas
from printables.paper.sizes import Box
from tests.printables.reading import Pdf

EVERY_KIND = [
    Sown(square(100), CROPS[0]),
    Group(coated("river", "M0 0h9"), Point(5, 5), 2, turned=30, clip=square(50)),
    coated("road", "M0 0h9"),
    coated("road", ""),
    Stamps("tree", Line([Point(0, 0), Point(9, 9)])),
    Stamps("tower", Line()),
    stamp("tree"),
    sheet.token(sheet.SHIELD, "#2a6cb8", "no such emblem"),
    Words("Both", 20),
]


def on_a_screen(layer):
    return ElementTree.fromstring(f"<svg>{Svg().draw(layer)}</svg>")


def printed(layer):
    canvas = Canvas(file := io.BytesIO())
    with pdf.on_the_map(canvas, Box(0, 0, 500, 500)):
        pdf.draw(canvas, layer)
    canvas.save()
    return Pdf(file.getvalue())


def test_each_medium_draws_what_both_have_and_its_own():
    layers = [
        EVERY_KIND,
        on_screen(Words("Screen", 20)),
        on_paper(Words("Paper", 20, Point(0, 90))),
    ]
    assert "".join(on_a_screen(layers).itertext()).split() == ["Both", "Screen"]
    assert printed(layers).text.split() == ["Both", "Paper"]


def test_words_are_never_read_as_markup():
    words = Words('<b a="1">Fish & Chips</b>', 30, room=(400, 40))
    assert on_a_screen(words).findtext("text") == printed(words).text.strip() == words.text


def test_whatever_is_used_is_defined_once_however_often_it_is_drawn():
    svg = Svg()
    markup = svg.draw(EVERY_KIND) + svg.draw(EVERY_KIND)
    used = re.findall(r'(?:href="|url\()#([\w-]+)', markup)
    assert sorted(re.findall(r' id="([\w-]+)"', markup)) == sorted(set(used))


def test_a_new_layer_leaves_the_markup_of_the_others_as_it_was():
    def last_line(layers):
        return Svg().draw(layers).splitlines()[-1]

    layers = [Words("First", 20), coated("road", "M0 0h9")]
    assert last_line(layers) == last_line([coated("river", "M0 0v9"), *layers])


def test_a_screens_maps_need_no_reportlab():
    program = """
import sys, printables.maps.svg
from app.games import GAMES
for game in GAMES.values(): game.maps()
sys.exit("reportlab" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
