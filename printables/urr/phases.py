"""A turn's phases as bars against its minutes, which shows at a glance that they overlap."""

from functools import partial

from reportlab.platypus import Flowable

from printables.paper import fonts
from printables.paper.canvas import Canvas
from printables.paper.inks import EMBER, INK, MUTED, PARCHMENT
from printables.paper.sheets import Graphic
from printables.paper.sizes import MM, Box
from umpire.urr.pack.terms import TurnKind
from umpire.urr.pack.turns import Phase, Turns

ROW = 4.4 * MM
TALLEST = 90 * MM
PADDING = 1.2 * MM


def minute(mark: float) -> str:
    """`10`, or `6:40` where a turn has been stretched."""
    minutes, seconds = divmod(round(mark * 12) * 5, 60)
    return f"{minutes}:{seconds:02}" if seconds else str(minutes)


def chart(turns: Turns, kind: TurnKind) -> Flowable:
    """The chart and its title. It fills its column, and fits in half a sheet's width."""
    rows = len(turns.phases(kind)) + 1
    return Graphic(partial(_paint, turns, kind), min(rows * ROW, TALLEST), before=2, after=5)


def _paint(turns: Turns, kind: TurnKind, canvas: Canvas, box: Box) -> None:
    phases = turns.phases(kind)
    head, *rows = box.even_rows(len(phases) + 1)
    canvas.frame(head, PARCHMENT, None)
    title, where, minutes, scale = _cells(head)
    canvas.write(f"{kind.capitalize()} turn", title, 9, fonts.SANS_BOLD, across="left")
    write = partial(canvas.write, size=8, face=fonts.SANS_BOLD, ink=MUTED)
    write("Where", where, across="left")
    write("Min.", minutes, across="right")
    write("0", scale, across="left")
    write(minute(turns.minutes), scale, across="right")
    for phase, row in zip(phases, rows, strict=True):
        _row(canvas, row, phase, turns.minutes, kind)
    canvas.underline(rows)
    canvas.underline([head], INK, 0.7)


def _cells(row: Box) -> list[Box]:
    """The labels get no wider in a wide chart, and the bars take the rest."""
    words = min(row.width * 0.77, 85 * MM)
    shares = 0.51 * words, 0.28 * words, 0.21 * words, row.width - words
    return [cell.inset(PADDING, 0) for cell in row.columns(*shares)]


def _row(canvas: Canvas, row: Box, phase: Phase, turn_minutes: float, kind: TurnKind) -> None:
    name, where, minutes, scale = _cells(row)
    canvas.write(phase.name, name, 9, across="left")
    canvas.write(phase.where, where, 8.5, ink=MUTED, across="left")
    canvas.write(f"{minute(phase.start)}–{minute(phase.end)}", minutes, 8.5, across="right")
    track = scale.inset(0, row.height / 4)
    _, bar, _ = track.columns(phase.start, phase.end - phase.start, turn_minutes - phase.end)
    canvas.frame(track, PARCHMENT, None)
    canvas.frame(bar, EMBER if kind == "tactical" else INK, None)
