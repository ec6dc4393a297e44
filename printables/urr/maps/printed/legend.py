"""A map's legend: in a row beneath it on one sheet, and in a column beside it on a poster."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printables.maps import pdf
from printables.maps.geometry import Point
from printables.maps.layers import Layer, stamp
from printables.paper import fonts
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import EMBER, MUTED, RULE
from printables.paper.sizes import MM, Box
from printables.urr.maps.printed import labels
from umpire.urr.pack.forces import Team

TEAMS_ABREAST = 5


class Note(NamedTuple):
    sign: Painter
    heading: str
    words: str


class Legend(NamedTuple):
    notes: Sequence[Note]
    banners_mean: str
    teams: Sequence[Team]


def beneath(canvas: Canvas, box: Box, legend: Legend) -> None:
    _, notes, _, banners = box.rows(3 * MM, 23 * MM, 2 * MM, box.height - 28 * MM)
    for note, cell in zip(legend.notes, notes.even_columns(len(legend.notes)), strict=True):
        head, words = cell._replace(width=cell.width - 4 * MM).rows(7, 16)
        heading, sign = head.inset(0, 1 * MM).columns(1, 1)
        canvas.write(note.heading, heading, 12, fonts.SERIF_BOLD, across="left")
        note.sign(canvas, sign)
        canvas.write(note.words, words.inset(0, 0.5 * MM), 9, across="left", down="top")
    if legend.teams:
        canvas.hairline(banners._replace(y=banners.top + 1 * MM))
        rows = math.ceil(len(legend.teams) / TEAMS_ABREAST)
        used = min(banners.height, rows * 7 * MM)
        heading, listed = banners.rows(used, banners.height - used)[0].columns(1, 7)
        canvas.write(legend.banners_mean, heading, 12, fonts.SERIF_BOLD, across="left")
        for team, cell in zip(legend.teams, listed.cells(TEAMS_ABREAST, rows), strict=False):
            _team(canvas, cell, team, 9)


def beside(canvas: Canvas, box: Box, event: str, title: str, legend: Legend) -> None:
    column = box._replace(x=box.x + 4 * MM, width=box.width - 5 * MM)
    team_height = min(11 * MM, box.height / 3 / max(len(legend.teams), 1))

    def take(height: float) -> Box:
        nonlocal column
        taken, column = column.rows(height, column.height - height)
        return taken

    def heading(words: str) -> None:
        canvas.frame(take(0.6), RULE, None)
        canvas.write(words, take(11 * MM), 16, fonts.SERIF_BOLD, across="left")

    canvas.write(event.upper(), take(12 * MM), 11, fonts.SANS_BOLD, EMBER, "left", "bottom")
    canvas.write(title, take(16 * MM), 26, fonts.SERIF_BOLD, across="left")
    for note in legend.notes:
        heading(note.heading)
        note.sign(canvas, take(8 * MM))
        canvas.write(note.words, take(38 * MM).inset(0, 2 * MM), 12, across="left", down="top")
    if legend.teams:
        heading(legend.banners_mean)
    for team in legend.teams:
        _team(canvas, take(team_height), team, 12)


def _team(canvas: Canvas, box: Box, team: Team, size: float) -> None:
    flag, name = box.inset(0, 0.5 * MM).columns(box.height, box.width - box.height)
    labels.banner(canvas, team, flag)
    canvas.write(team.name, name.inset(0.5 * MM, 0), size, ink=MUTED, across="left")


def sign(drawings: Sequence[str], canvas: Canvas, box: Box) -> None:
    """A few of the map's own little drawings, in a row."""
    middle = (len(drawings) - 1) / 2
    row: Layer = [stamp(name, Point(38 * (n - middle), 2)) for n, name in enumerate(drawings)]
    pdf.draw_in(canvas, box, row, 30)
