"""The embedded typefaces, and what becomes of a character that they lack."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, reduce
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

SERIF = "Alegreya-Regular"
ITALIC = "Alegreya-Italic"
SERIF_BOLD = "Alegreya-Bold"
SANS = "SourceSans3-Regular"
SANS_BOLD = "SourceSans3-Bold"

STAND_IN = "□"
_OTHER_FAMILY = {
    SERIF: SANS,
    ITALIC: SANS,
    SERIF_BOLD: SANS_BOLD,
    SANS: SERIF,
    SANS_BOLD: SERIF_BOLD,
}
_EXCERPT_RADIUS = 30

_missing: ContextVar[dict[str, str]] = ContextVar("missing")


@cache
def supported_characters() -> dict[str, frozenset[str]]:
    """Each face's characters. The first call also makes the faces known to ReportLab."""
    found = {}
    for file in (Path(__file__).parent.parent / "vendor").glob("*/*.ttf"):
        font = TTFont(file.stem, file, asciiReadable=False, shapable=False)
        pdfmetrics.registerFont(font)
        found[file.stem] = frozenset(map(chr, font.face.charToGlyph))
    return found


def printable(text: str, face: str) -> tuple[str, str]:
    """The text with missing glyphs replaced, and its face: `face`, unless the other lacks fewer."""
    known = supported_characters()
    if text.isascii() and text.isprintable():
        return text, face
    text = "".join(map(_visible, unicodedata.normalize("NFC", text)))
    face = min(face, _OTHER_FAMILY[face], key=lambda each: len(set(text) - known[each]))
    if lacks := "".join(dict.fromkeys(c for c in text if c not in known[face])):
        _missing.get({})[text] = lacks
    return text.translate(dict.fromkeys(map(ord, lacks), STAND_IN)), face


def _visible(character: str) -> str:
    if character.isspace() and character != "\N{NO-BREAK SPACE}":
        return " "
    is_variation = "\ufe00" <= character <= "\ufe0f"
    return "" if is_variation or unicodedata.category(character) in ("Cc", "Cf") else character


@contextmanager
def collecting_missing_glyphs() -> Iterator[dict[str, str]]:
    """Collects each text laid out in this block that has missing glyphs, with those characters."""
    noted: dict[str, str] = {}
    token = _missing.set(noted)
    try:
        yield noted
    finally:
        _missing.reset(token)


def complaints(missing: dict[str, str]) -> list[str]:
    """A warning for each text, except a longer one whose only fault is a name already listed."""
    named: list[str] = []
    for text in sorted(missing, key=len):
        rest = reduce(
            lambda words, name: words.replace(name.upper(), ""), reversed(named), text.upper()
        )
        if set(rest) & set(missing[text].upper()):
            named.append(text)
    return [
        f"The fonts lack {', '.join(missing[text])} in “{_excerpt(text, missing[text][0])}”. "
        f"Each prints as {STAND_IN}."
        for text in named
    ]


def _excerpt(text: str, character: str) -> str:
    if len(text) <= 4 * _EXCERPT_RADIUS:
        return text
    at = text.index(character)
    return f"…{text[max(at - _EXCERPT_RADIUS, 0) : at + _EXCERPT_RADIUS]}…"
