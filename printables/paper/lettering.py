"""Words drawn into a box, wrapped and shrunk until they fit. They are never read as markup."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from printables.paper import fonts
from printables.paper.inks import INK
from printables.paper.sizes import Box

LEADING = 1.14
BASELINE = 0.33
"""How far a line's baseline lies below its middle, as a share of the size."""
BREAKS_WORDS_BELOW = 7

Across = Literal["left", "centre", "right"]
Down = Literal["top", "middle", "bottom"]


def draw_text(
    canvas: Canvas,
    text: str,
    box: Box,
    size: float,
    face: str = fonts.SANS,
    ink: Color = INK,
    across: Across = "centre",
    down: Down = "middle",
) -> None:
    """`size` is the largest font size to try. A line takes 1.14 times the size in height."""
    text, face = fonts.printable(text, face)
    size, lines = _fitted(text, face, size, round(box.width, 2), round(box.height, 2))
    spare = box.height - len(lines) * size * LEADING
    top = box.top - spare * {"top": 0, "middle": 0.5, "bottom": 1}[down]
    canvas.setFont(face, size)
    canvas.setFillColor(ink)
    for number, (line, width) in enumerate(lines):
        x = box.x + (box.width - width) * {"left": 0, "centre": 0.5, "right": 1}[across]
        canvas.drawString(x, top - size * (LEADING * (number + 0.5) + BASELINE), line)


@lru_cache(maxsize=4096)
def _fitted(
    text: str, face: str, size: float, width: float, height: float
) -> tuple[float, list[tuple[str, float]]]:
    while True:
        lines = [(line, stringWidth(line, face, size)) for line in _wrap(text, face, size, width)]
        fits = len(lines) * size * LEADING <= height and all(w <= width for _, w in lines)
        if fits or size < 1:
            return size, lines
        size *= 0.94


def _wrap(text: str, face: str, size: float, width: float) -> Iterator[str]:
    line = ""
    for word in filter(None, text.split(" ")):
        if line and stringWidth(f"{line} {word}", face, size) > width:
            yield line
            line = ""
        line = f"{line} {word}" if line else word
        while size < BREAKS_WORDS_BELOW and stringWidth(line, face, size) > width and line[1:]:
            cut = max(int(len(line) * 0.9 * width / stringWidth(line, face, size)), 1)
            yield line[:cut]
            line = line[cut:]
    if line:
        yield line
