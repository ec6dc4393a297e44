"""What every painter draws on: ReportLab's canvas, with our words, outlines and emblems."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache, partial
from math import floor
from typing import Literal

from fontTools.pens.reportLabPen import ReportLabPen
from fontTools.svgLib.path import parse_path
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen import canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from printables.art import emblems, qr
from printables.paper import fonts, pictures
from printables.paper.inks import INK, RULE, WHITE, Arms, colour_of, legible_on
from printables.paper.lettering import BASELINE, LEADING, fitted
from printables.paper.pictures import Album
from printables.paper.sizes import Box

Painter = Callable[["Canvas", Box], None]
Across = Literal["left", "centre", "right"]
Down = Literal["top", "middle", "bottom"]
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


class _Path(PDFPathObject):
    closePath = PDFPathObject.close  # The name by which the pen calls it.


@lru_cache(maxsize=512)
def outline(data: str) -> PDFPathObject:
    """Converts SVG path data to a PDF path, to be drawn within `as_in_svg`."""
    path = _Path()
    parse_path(data, ReportLabPen(None, path))
    return path


class Canvas(canvas.Canvas):
    album = Album()

    @contextmanager
    def saved_state(self) -> Iterator[None]:
        """Restores the colours, lines, clips and transforms after the block."""
        self.saveState()
        yield
        self.restoreState()

    @contextmanager
    def as_in_svg(self, box: Box, units: float) -> Iterator[None]:
        """Uses SVG's coordinates, with y downwards, in the box's largest square, `units` wide."""
        side = min(box.width, box.height)
        square = box.centred(side, side)
        with self.saved_state():
            self.transform(side / units, 0, 0, -side / units, square.x, square.top)
            yield

    def clip_to(self, box: Box) -> None:
        edge = self.beginPath()
        edge.rect(*box)
        self.clipPath(edge, stroke=0)

    @cached_property
    def _forms(self) -> dict[tuple[Painter, Box], str]:
        return {}

    def stamp(self, paint: Painter, box: Box) -> None:
        """Draws through a PDF form, so that the file holds the drawing only once."""
        if (paint, box) not in self._forms:
            self._forms[paint, box] = name = f"piece{len(self._forms)}"
            # ReportLab loses its place if a form begins within another that is still empty.
            with self.saved_state():
                self.beginForm(name, floor(box.x), floor(box.y), box.right, box.top)
                paint(self, box)
                self.endForm()
        self.doForm(self._forms[paint, box])

    def write(
        self,
        text: str,
        box: Box,
        size: float,
        face: str = fonts.SANS,
        ink: Color = INK,
        across: Across = "centre",
        down: Down = "middle",
    ) -> None:
        """`size` is the largest font size to try. The text is never read as markup."""
        text, face = fonts.printable(text, face)
        size, lines = fitted(text, face, size, round(box.width, 2), round(box.height, 2))
        spare = box.height - len(lines) * size * LEADING
        top = box.top - spare * {"top": 0, "middle": 0.5, "bottom": 1}[down]
        self.setFont(face, size)
        self.setFillColor(ink)
        for number, (line, width) in enumerate(lines):
            x = box.x + (box.width - width) * _SHARE_BEFORE[across]
            self.drawString(x, top - size * (LEADING * (number + 0.5) + BASELINE), line)

    def silhouette(self, data: str, box: Box, ink: Color = INK, units: float = 24) -> None:
        with self.as_in_svg(box, units):
            self.setFillColor(ink)
            self.drawPath(outline(data), stroke=0, fill=1)  # By the even-odd rule.

    def plaque(self, data: str, box: Box, fill: Color | None, line: Color = INK) -> None:
        """A shape with an outline, which shows however pale its colour is."""
        with self.as_in_svg(box, 24):
            self.pen(line, 0.2)
            self.setFillColor(fill or WHITE)
            self.drawPath(outline(data), stroke=1, fill=fill is not None)

    def bare_emblem(self, arms: Arms, box: Box) -> None:
        """Without its disc, for a background that already has the team's colour."""
        self.emblem_on(arms.colour, arms.emblem, box)

    def emblem_on(self, ground: str, name: str, box: Box) -> None:
        if picture := self.album.find(name):
            side = min(box.width, box.height)
            with self.saved_state():
                edge = self.beginPath()
                edge.circle(*box.middle, side / 2)
                self.clipPath(edge, stroke=0)
                image = partial(pictures.as_emblem, picture, ground)
                self._image(f"{picture.digest}{ground[1:]}", image, box.centred(side, side))
        else:
            self.silhouette(emblems.emblem(name), box, legible_on(HexColor(ground)))

    def emblem(self, arms: Arms, box: Box) -> None:
        """On a disc of the team's colour, as on the screens."""
        side = min(box.width, box.height)
        self.setFillColor(colour_of(arms))
        self.circle(*box.middle, side / 2, stroke=0, fill=1)
        side *= 0.86 if self.album.find(arms.emblem) else 0.64
        self.bare_emblem(arms, box.centred(side, side))

    @cached_property
    def _logo(self) -> ImageReader | None:
        picture = self.album.find(self.album.logo)
        return pictures.as_logo(picture) if picture else None

    @property
    def has_logo(self) -> bool:
        return self._logo is not None

    def logo(self, box: Box, across: Across = "centre") -> float:
        """The event's, as large as fits. It gives the width that it took, or 0 if there is none."""
        if not (image := self._logo):
            return 0
        width, height = image.getSize()
        scale = min(box.width / width, box.height / height)
        place = box.centred(width * scale, height * scale)
        x = box.x + (box.width - place.width) * _SHARE_BEFORE[across]
        self._image("logo", lambda: image, place._replace(x=x))
        return place.width

    def _image(self, name: str, image: Callable[[], ImageReader], box: Box) -> None:
        """Through a form, or ReportLab would decode it again for every token."""
        with self.saved_state():
            if not self.hasForm(name):
                self.beginForm(name, 0, 0, 1, 1)
                self.drawImage(image(), 0, 0, 1, 1, mask="auto")
                self.endForm()
            self.transform(box.width, 0, 0, box.height, box.x, box.y)
            self.doForm(name)

    def qr_code(self, text: str, box: Box) -> None:
        """Its quiet border is inside the box."""
        drawing = qr.drawing(text)
        self.silhouette(drawing.path, box, INK, drawing.size)

    def pen(self, ink: Color, weight: float) -> None:
        """For the lines that follow."""
        self.setStrokeColor(ink)
        self.setLineWidth(weight)

    def frame(
        self,
        box: Box,
        fill: Color | None = None,
        line: Color | None = INK,
        weight: float = 0.6,
        radius: float = 0,
    ) -> None:
        with self.saved_state():
            self.pen(line or INK, weight)
            self.setFillColor(fill or WHITE)
            if radius:
                self.roundRect(*box, radius, stroke=line is not None, fill=fill is not None)
            else:
                self.rect(*box, stroke=line is not None, fill=fill is not None)

    def hairline(self, box: Box, ink: Color = RULE) -> None:
        """Along the foot of the box."""
        self.frame(box._replace(height=0.4), ink, None)

    def underline(self, rows: Iterable[Box], ink: Color = RULE, weight: float = 0.4) -> None:
        self.pen(ink, weight)
        self.lines([(row.x, row.y, row.right, row.y) for row in rows])
