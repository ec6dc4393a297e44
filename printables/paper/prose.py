"""Headings and paragraphs. All text is escaped here, so none is ever read as ReportLab's markup."""

from collections.abc import Iterable, Iterator
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph

from printables.paper import fonts
from printables.paper.canvas import Canvas
from printables.paper.inks import EMBER, INK, MUTED, Arms, colour_of
from printables.paper.sheets import Graphic
from printables.paper.sizes import MM, Box


def style(face: str, size: float, leading: float = 1.28, **more: Any) -> ParagraphStyle:
    plain: dict[str, Any] = {"textColor": INK, "bulletFontName": fonts.SANS, "bulletFontSize": size}
    return ParagraphStyle(
        face, fontName=face, fontSize=size, leading=size * leading, **(plain | more)
    )


BODY = style(fonts.SERIF, 11.5, spaceAfter=5, allowWidows=0)
LEAD = style(fonts.ITALIC, 14, spaceAfter=7)
HEADING = style(fonts.SERIF_BOLD, 14, textColor=EMBER, spaceBefore=9, spaceAfter=3)
SMALL = style(fonts.SANS, 9.5, 1.24, spaceAfter=3)
NOTE = style(fonts.SANS, 8.5, 1.24, textColor=MUTED, spaceBefore=2, spaceAfter=3)
LOGO = 34 * MM
"""The widest that it is in a masthead."""
UNDER_A_HEADING = 18 * MM


class Bold(str):
    """Marks a part of a paragraph as bold."""


class Slanted(str):
    """Marks a part of a paragraph as italic."""


class _Paragraph(Paragraph):
    """Caches its line breaks, since a table or a frame asks for its size several times."""

    _measured: tuple[float, float] | None = None

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if self._measured is None or self._measured[0] != aW:
            self._measured = super().wrap(aW, aH)
        return self._measured

    def split(self, aW: float, aH: float) -> list[Flowable]:
        parts = super().split(aW, aH)
        self._measured = None  # Splitting uses up the lines.
        return parts


class _Heading(_Paragraph):
    """Never the last thing on a sheet. `keepWithNext` would move a whole long table too."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        width, height = super().wrap(aW, aH)
        would_end_a_sheet = hasattr(self, "_frame") and aH < height + UNDER_A_HEADING
        return width, aH + 1 if would_end_a_sheet else height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        return []


def text(*parts: str, style: ParagraphStyle = BODY, bullet: str | None = None) -> Paragraph:
    kind = _Heading if style is HEADING else _Paragraph
    return kind("".join(_run(part, style.fontName) for part in parts), style, bullet)


def _run(part: str, usual: str) -> str:
    if part == "\n":
        return "<br/>"
    bold = fonts.SANS_BOLD if usual in (fonts.SANS, fonts.SANS_BOLD) else fonts.SERIF_BOLD
    wanted = {Bold: bold, Slanted: fonts.ITALIC}.get(type(part), usual)
    words, face = fonts.printable(part, wanted)
    return escape(words) if face == usual else f'<font name="{face}">{escape(words)}</font>'


def heading(words: str) -> Paragraph:
    return text(words, style=HEADING)


def indented(plain: ParagraphStyle, depth: int = 1) -> ParagraphStyle:
    step = plain.fontSize * 1.4
    return plain.clone(
        "item", leftIndent=step * depth, bulletIndent=step * (depth - 1), spaceAfter=2
    )


def items(
    lines: Iterable[str | tuple[str, ...]], style: ParagraphStyle = BODY, numbered: bool = False
) -> Iterator[Paragraph]:
    """A list. A line is a text, or the parts of one."""
    item = indented(style)
    for number, line in enumerate(lines, 1):
        parts = (line,) if isinstance(line, str) else line
        yield text(*parts, style=item, bullet=f"{number}." if numbered else "•")


def masthead(title: str, kicker: str, arms: Arms | None = None, aside: str = "") -> Flowable:
    """The head of a document: a line of small capitals, the title, and a double rule."""
    colour = colour_of(arms)

    def paint(canvas: Canvas, box: Box) -> None:
        words = Box(box.x, box.y + 4 * MM, box.width, box.height - 4 * MM)
        if arms:
            canvas.emblem(arms, words._replace(width=words.height))
            indent = words.height + 4 * MM
            words = words._replace(x=indent, width=words.width - indent)
        if taken := canvas.logo(words._replace(x=words.right - LOGO, width=LOGO), "right"):
            words = words._replace(width=words.width - taken - 4 * MM)
        if aside:
            words, corner = words.columns(5, 2)
            canvas.write(
                aside, corner.inset(0, 1 * MM), 10, ink=MUTED, across="right", down="bottom"
            )
        above, below = words.rows(1, 2.7)
        canvas.write(kicker.upper(), above, 9, fonts.SANS_BOLD, MUTED, "left")
        canvas.write(title, below, 30, fonts.SERIF_BOLD, across="left")
        canvas.frame(Box(box.x, box.y + 1 * MM, box.width, 0.8 * MM), colour, None)
        canvas.frame(Box(box.x, box.y, box.width, 0.2 * MM), colour, None)

    return Graphic(paint, 21 * MM, after=4 * MM)
