import re

from qrcode.main import QRCode

from printables.art import qr

LINK = "http://192.168.1.20:8000/join/0123456789abcdef0123456789abcdef"


def dark_modules(text):
    code = QRCode(border=4)
    code.add_data(text)
    rows = code.get_matrix()
    return {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def test_the_path_fills_the_dark_modules_and_leaves_a_quiet_border():
    drawing = qr.drawing(LINK)
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", drawing.path)]
    filled = {(x + step, y) for x, y, width in runs for step in range(width)}

    assert filled == dark_modules(LINK)
    assert (min(filled), max(x for x, _ in filled)) == ((4, 4), drawing.size - 5)


def test_in_a_terminal_the_light_modules_are_inked_two_rows_to_a_line():
    inked_halves = {"█": (0, 1), "▀": (0,), "▄": (1,)}
    size = qr.drawing(LINK).size
    inked = {
        (x, 2 * line + half)
        for line, characters in enumerate(qr.in_characters(LINK).splitlines())
        for x, character in enumerate(characters)
        for half in inked_halves.get(character, ())
    }

    assert {(x, y) for x in range(size) for y in range(size)} - inked == dark_modules(LINK)
