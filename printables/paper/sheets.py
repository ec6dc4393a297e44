"""Lays out a story (ReportLab's list of flowables) as a PDF, with a footer on each page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from printables.paper import fonts
from printables.paper.inks import EMBER, MUTED
from printables.paper.lettering import letter
from printables.paper.sizes import MARGIN, MM, Box, Paper

rl_config.useA85 = 0  # Binary streams are smaller, and far quicker to write.

Story = Iterable[Flowable]
Painter = Callable[[Canvas, Box], None]


class Plate(Flowable):
    """A drawing in a story: as wide as its column. With no height given, it fills a sheet."""

    def __init__(self, paint: Painter, height: float | None = None) -> None:
        super().__init__()
        self._paint = paint
        self._height = height

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        self.height = self._height or self.canv._doctemplate.room.height  # type: ignore[attr-defined]
        return self.width, self.height

    def draw(self) -> None:
        self._paint(self.canv, Box(0, 0, self.width, self.height))


class Reader(Flowable):
    """Changes the reader whom the footer names, from this sheet on."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def draw(self) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Foot:
    event: str
    title: str
    reader: str
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes
    pages: int


class _Sheets(BaseDocTemplate):
    def __init__(self, file: BytesIO, paper: Paper, foot: Foot) -> None:
        self.room = paper.room
        self.readers: list[str] = []
        self._foot = foot
        self._reader = foot.reader
        frame = Frame(*self.room, leftPadding=0, rightPadding=0, topPadding=0, bottomPadding=0)
        super().__init__(
            file,
            pagesize=(paper.width, paper.height),
            pageTemplates=[PageTemplate(frames=[frame])],
            title=f"{foot.title} · {foot.event}",
            author=foot.event,
            subject=f"For: {foot.reader}",
            creator="Urr Console",
            invariant=True,
            initialFontName=fonts.SANS,
        )
        self._doSave = False

    def afterFlowable(self, flowable: Flowable) -> None:
        if isinstance(flowable, Reader):
            self._reader = flowable.name

    def afterPage(self) -> None:
        self.readers.append(self._reader)
        self.canv.doForm(f"foot{len(self.readers)}")

    def finish(self) -> None:
        """The footers are drawn last, when the number of pages is known."""
        for page, reader in enumerate(self.readers, 1):
            self.canv.beginForm(f"foot{page}")
            self._draw_foot(reader, f"Page {page} of {len(self.readers)}")
            self.canv.endForm()
        self.canv.save()

    def _draw_foot(self, reader: str, page: str) -> None:
        foot = self._foot
        left, middle, right = Box(MARGIN, MARGIN, self.room.width, 4 * MM).columns(5, 4, 1.2)
        write = partial(letter, self.canv, size=8, ink=MUTED)
        write(f"{foot.event} · {foot.title}", left, across="left")
        if foot.secret:
            write(f"Secret. For: {reader}", middle, face=fonts.SANS_BOLD, ink=EMBER, across="right")
        else:
            write(f"For: {reader}", middle, across="right")
        write(page, right, across="right")


def pdf(story: Story, paper: Paper, foot: Foot) -> Pdf:
    """The same story always gives the same bytes."""
    # So that a missing glyph is reported once for the event's name, not for each footer.
    fonts.set_in(foot.event, fonts.SANS)
    file = BytesIO()
    sheets = _Sheets(file, paper, foot)
    sheets.build(list(story))
    sheets.finish()
    return Pdf(file.getvalue(), len(sheets.readers))
