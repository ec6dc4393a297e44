"""QR codes, as a path for a page or as characters for a terminal."""

from functools import lru_cache
from io import StringIO
from itertools import groupby
from typing import Any, NamedTuple

from qrcode.main import QRCode


class Drawing(NamedTuple):
    size: int
    """In modules, with the quiet border that scanners need."""
    path: str


def _code(text: str) -> "QRCode[Any]":
    code: QRCode[Any] = QRCode(border=4)
    code.add_data(text)
    return code


@lru_cache(maxsize=64)
def drawing(text: str) -> Drawing:
    rows = _code(text).get_matrix()
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return Drawing(len(rows), "".join(runs))


def in_characters(text: str) -> str:
    drawn = StringIO()
    _code(text).print_ascii(drawn, invert=True)
    return drawn.getvalue()
