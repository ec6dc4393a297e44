"""Words wrapped and shrunk until they fit a box."""

from collections.abc import Iterator
from functools import lru_cache

from reportlab.pdfbase.pdfmetrics import stringWidth

LEADING = 1.14
BASELINE = 0.33
"""How far a line's baseline lies below its middle, as a share of the size."""
BREAKS_WORDS_BELOW = 7


@lru_cache(maxsize=4096)
def fitted(
    text: str, face: str, size: float, width: float, height: float
) -> tuple[float, list[tuple[str, float]]]:
    """The size that fits, and each line with its width."""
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
