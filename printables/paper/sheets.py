"""Lays out a story (ReportLab's list of flowables) as a PDF, with a footer on each page."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from printables.paper import fonts
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import EMBER, MUTED
from printables.paper.pictures import Album
from printables.paper.sizes import MARGIN, MM, Box, Paper

rl_config.useA85 = 0  # Binary streams are smaller, and far quicker to write.

Story = Iterable[Flowable]


class Graphic(Flowable):
    """A drawing in a story: as wide as its column. With no height given, it fills a sheet."""

    canv: Canvas

    def __init__(
        self, paint: Painter, height: float | None = None, before: float = 0, after: float = 0
    ) -> None:
        super().__init__()
        self._paint, self._height = paint, height
        self.spaceBefore, self.spaceAfter = before, after

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        self.height = self._height or self.canv._doctemplate.room.height  # type: ignore[attr-defined]
        return self.width, self.height

    def draw(self) -> None:
        self._paint(self.canv, Box(0, 0, self.width, self.height))


class FooterReader(Flowable):
    """Changes the reader whom the footer names, from this sheet on."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def draw(self) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Footer:
    event: str
    title: str
    reader: str
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes
    pages: int


class _Sheets(BaseDocTemplate):
    canv: Canvas

    def __init__(self, file: BytesIO, paper: Paper, footer: Footer) -> None:
        self.room = paper.room
        self.readers: list[str] = []
        self._footer = footer
        self._reader = footer.reader
        frame = Frame(*self.room, leftPadding=0, rightPadding=0, topPadding=0, bottomPadding=0)
        super().__init__(
            file,
            pagesize=(paper.width, paper.height),
            pageTemplates=[PageTemplate(frames=[frame])],
            title=f"{footer.title} · {footer.event}",
            author=footer.event,
            subject=f"For: {footer.reader}",
            creator="Urr Console",
            invariant=True,
            initialFontName=fonts.SANS,
        )
        self._doSave = False

    def afterFlowable(self, flowable: Flowable) -> None:
        if isinstance(flowable, FooterReader):
            self._reader = flowable.name

    def afterPage(self) -> None:
        self.readers.append(self._reader)
        self.canv.doForm(f"foot{len(self.readers)}")

    def finish(self) -> None:
        """The footers are drawn last, when the number of pages is known."""
        for page, reader in enumerate(self.readers, 1):
            self.canv.beginForm(f"foot{page}")
            self._draw_footer(reader, f"Page {page} of {len(self.readers)}")
            self.canv.endForm()
        self.canv.save()

    def _draw_footer(self, reader: str, page: str) -> None:
        footer = self._footer
        left, middle, right = Box(MARGIN, MARGIN, self.room.width, 4 * MM).columns(5, 4, 1.2)
        write = partial(self.canv.write, size=8, ink=MUTED)
        write(f"{footer.event} · {footer.title}", left, across="left")
        if footer.secret:
            write(f"Secret. For: {reader}", middle, face=fonts.SANS_BOLD, ink=EMBER, across="right")
        else:
            write(f"For: {reader}", middle, across="right")
        write(page, right, across="right")


def _canvas(album: Album, *args: Any, **options: Any) -> Canvas:
    canvas = Canvas(*args, **options)
    canvas.album = album
    return canvas


def pdf(story: Story, paper: Paper, footer: Footer, album: Album = Canvas.album) -> Pdf:
    """The same story always gives the same bytes."""
    # So that a missing glyph is reported once for the event's name, not for each footer.
    fonts.printable(footer.event, fonts.SANS)
    file = BytesIO()
    sheets = _Sheets(file, paper, footer)
    sheets.build(list(story), canvasmaker=partial(_canvas, album))
    sheets.finish()
    return Pdf(file.getvalue(), len(sheets.readers))
