"""What is written on a map. Each label is drawn around the origin, within `pdf.upright`."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import stringWidth

from printables.art import strokes
from printables.maps import pdf
from printables.maps.country import REACH
from printables.maps.geometry import Point
from printables.maps.layers import Words
from printables.paper import fonts
from printables.paper.canvas import Canvas
from printables.paper.inks import INK, MUTED, WHITE, tint
from printables.paper.lettering import LEADING
from printables.paper.sizes import Box
from printables.urr.maps import signs
from printables.urr.maps.city import landmarks
from umpire.urr.pack.fighting import Wall
from umpire.urr.pack.forces import Team

PLATE = tint(HexColor(strokes.PAPER), 0.5)
PADDING = 5
BANNER_WIDTH = 22
STEP = 21
NOTE = 13


@dataclass(frozen=True)
class Label:
    name: str
    size: float
    widest: float
    """Of the name and the steps. A longer name is wrapped and shrunk."""
    teams: Sequence[Team] = ()
    note: str = ""
    wall: Wall | None = None

    @property
    def box(self) -> Box:
        width, height = self._name_size()
        width += BANNER_WIDTH * len(self.teams)
        width = max(width, min(_width(self.note, fonts.SANS, NOTE), self.widest))
        if self.wall:
            width = max(width, min(STEP * len(self.wall.strength), self.widest))
        height += sum(self._heights_beneath())
        return Box.around_the_origin(width + 2 * PADDING, height + PADDING)

    def kept_on_the_sheet(self, at: Point, scale: float) -> Point:
        across, down = (REACH - 2 - scale * length / 2 for length in self.box[2:])
        return Point(max(-across, min(at.x, across)), max(-down, min(at.y, down)))

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        canvas.frame(box, PLATE, INK, 1.6, radius=3)
        shares = self._name_size()[1], *self._heights_beneath()
        name, note, track = box.inset(PADDING, PADDING / 2).rows(*shares)
        for number, team in enumerate(self.teams):
            left = name.x - 2 + number * BANNER_WIDTH
            banner(canvas, team, Box(left, box.top - 22, BANNER_WIDTH - 1, 24))
        indent = BANNER_WIDTH * len(self.teams)
        name = name._replace(x=name.x + indent, width=name.width - indent)
        canvas.write(self.name, name, self.size, fonts.SERIF_BOLD)
        if self.note:
            canvas.write(self.note, note, NOTE, ink=MUTED)
        if self.wall:
            steps(canvas, track.inset(0, 2), self.wall)

    def _name_size(self) -> tuple[float, float]:
        """On one line if it is short or over a wall's steps, and otherwise on two even ones."""
        words = self.name.split()
        width, lines = _width(self.name, fonts.SERIF_BOLD, self.size), 1
        if len(words) > 1 and width > 4 * self.size and not self.wall:
            splits = ((words[:n], words[n:]) for n in range(1, len(words)))
            width, lines = min(max(map(self._width_of, halves)) for halves in splits), 2
        widest = self.widest - (BANNER_WIDTH * len(self.teams) if self.wall else 0)
        return min(width, widest) + 1, lines * self.size * LEADING + 1

    def _width_of(self, words: Sequence[str]) -> float:
        return _width(" ".join(words), fonts.SERIF_BOLD, self.size)

    def _heights_beneath(self) -> tuple[float, float]:
        lines = 1 if _width(self.note, fonts.SANS, NOTE) <= self.widest else 2
        return lines * NOTE * LEADING + 1 if self.note else 0, STEP + 4 if self.wall else 0


def _width(text: str, face: str, size: float) -> float:
    return stringWidth(*fonts.printable(text, face), size) + 0.1


def banner(canvas: Canvas, team: Team, box: Box) -> None:
    pdf.draw_in(canvas, box, signs.banner(team), max(33, 29 * box.height / box.width))


def steps(canvas: Canvas, box: Box, wall: Wall) -> None:
    """A box for each step, from the whole wall down, and a dark one for the breach."""
    count = len(wall.strength)
    cells = box.centred(min(box.width, count * box.height), box.height).even_columns(count)
    for left, cell in zip(range(wall.steps, -1, -1), cells, strict=True):
        fill, ink = (WHITE, INK) if left else (INK, WHITE)
        canvas.frame(cell, fill, INK, box.height / 20)
        canvas.write(str(wall.strength[left]), cell, box.height * 0.78, fonts.SANS_BOLD, ink)


def caption(canvas: Canvas, lines: Sequence[str]) -> None:
    """A landmark's name, hanging from the origin, on a plate that keeps the furrows out of it."""
    width = max(_width(line, fonts.SERIF_BOLD, landmarks.LETTERS) for line in lines) + 4
    height = len(lines) * landmarks.LETTERS
    plate = Box(-width / 2, -height - 3.5, width, height + 2)
    canvas.frame(plate, PLATE, None, radius=2)
    for line, row in zip(lines, plate.inset(0, 1).rows(*[1] * len(lines)), strict=True):
        canvas.write(line, row.inset(0, -2), landmarks.LETTERS, fonts.SERIF_BOLD)


def title(canvas: Canvas, ribbon: Point, words: str) -> None:
    pdf.draw(canvas, Words(words.upper(), 36, ribbon.moved(0, -8), room=(120, 42)))
