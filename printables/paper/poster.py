"""A picture that is larger than the paper, on sheets to be trimmed and glued together.

Neighbours both print the strip where they meet. The seam runs down the middle of that strip, and
each joining mark lies across a seam, so that a trimmed sheet's half completes the half beneath.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from reportlab.platypus import Flowable

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import INK, MUTED, WHITE
from printables.paper.sheets import Graphic
from printables.paper.sizes import MM, Box, Paper, Size

OVERLAP = 10 * MM
MARK = 2 * MM
"""The radius of a joining mark's ring."""
LEAST_SCALE = 0.9
"""How far a poster may shrink to save a row or a column of sheets."""

Tile = tuple[int, int]
"""Its column and row, from the top left."""


@dataclass(frozen=True)
class Tiling:
    window: Box
    """Where each sheet shows its part of the poster."""
    scale: float
    whole: Box
    columns: int
    rows: int

    @property
    def tiles(self) -> list[Tile]:
        return [(column, row) for row, column in product(range(self.rows), range(self.columns))]

    def part(self, tile: Tile) -> Box:
        """The tile's area of the poster. The last column and row may extend beyond it."""
        _, _, width, height = self.window
        top = self.whole.top - tile[1] * (height - OVERLAP)
        return Box(tile[0] * (width - OVERLAP), top - height, width, height)

    def marks(self) -> Iterator[tuple[float, float]]:
        """Two joining marks on each seam, far apart, so that a sheet cannot lie askew."""
        for column, row in self.tiles:
            part = self.part((column, row))
            width = min(part.right, self.whole.right) - part.x
            height = part.top - max(part.y, 0)
            for share in 0.12, 0.68:
                if column:
                    yield part.x + OVERLAP / 2, part.top - height * share
                if row:
                    yield part.x + width * share, part.top - OVERLAP / 2


def tiling(paper: Paper, size: Size) -> Tiling:
    window = Box(0, 0, paper.room.width, paper.room.height - grid.CAPTION - 1 * MM)
    counts, scale = [], 1.0
    for length, side in zip(size, (window.width, window.height), strict=True):
        count = max(math.ceil((length * LEAST_SCALE - OVERLAP) / (side - OVERLAP)), 1)
        counts.append(count)
        scale = min(scale, (count * (side - OVERLAP) + OVERLAP) / length)
    return Tiling(window, scale, Box(0, 0, size[0] * scale, size[1] * scale), *counts)


def place(tile: Tile) -> str:
    """`B2` is the second sheet of the second row."""
    return f"{chr(ord('A') + tile[1])}{tile[0] + 1}"


def tiled(paper: Paper, title: str, size: Size, paint: Painter) -> Iterator[Flowable]:
    """Row by row. The picture is drawn once, and stamped on each sheet."""
    layout = tiling(paper, size)
    whole = partial(_whole, layout, paint)
    for tile in layout.tiles:
        yield Graphic(partial(_sheet, layout, title, whole, tile))


def _whole(layout: Tiling, paint: Painter, canvas: Canvas, box: Box) -> None:
    with canvas.saved_state():
        canvas.scale(layout.scale, layout.scale)
        paint(canvas, Box(*(length / layout.scale for length in box)))
    for mark in layout.marks():
        _joining_mark(canvas, *mark)


def _sheet(
    layout: Tiling, title: str, whole: Painter, tile: Tile, canvas: Canvas, room: Box
) -> None:
    part = layout.part(tile)
    with canvas.saved_state():
        canvas.clip_to(layout.window)
        canvas.translate(-part.x, -part.y)
        canvas.stamp(whole, layout.whole)
    _trim_lines(canvas, layout.window, tile)
    _head(canvas, room, layout, title, tile)


def _joining_mark(canvas: Canvas, x: float, y: float) -> None:
    arm = 1.7 * MARK
    for ink, weight in (WHITE, 1.8), (INK, 0.5):
        canvas.pen(ink, weight)
        canvas.circle(x, y, MARK)
        canvas.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)])


def _trim_lines(canvas: Canvas, window: Box, tile: Tile) -> None:
    x, y = window.x + OVERLAP / 2, window.top - OVERLAP / 2
    left, top = (x, window.y, x, window.top), (window.x, y, window.right, y)
    lines = [line for line, has_neighbour in zip((left, top), tile, strict=True) if has_neighbour]
    with canvas.saved_state():
        canvas.pen(WHITE, 0.6)
        canvas.lines(lines)
        canvas.setStrokeColor(INK)
        canvas.setDash(4, 3)
        canvas.lines(lines)


def _head(canvas: Canvas, room: Box, layout: Tiling, title: str, tile: Tile) -> None:
    height = grid.CAPTION - 1 * MM
    name = Box(room.x, room.top - height, 11 * MM, height)
    canvas.write(place(tile), name, 19, fonts.SANS_BOLD, across="left")
    key = name._replace(x=name.right, width=height * 0.75 * layout.columns / layout.rows)
    for each, cell in zip(layout.tiles, key.cells(layout.columns, layout.rows), strict=True):
        canvas.frame(cell, INK if each == tile else None, MUTED, 0.4)
    rest = room._replace(x=key.right + 3 * MM, width=room.right - key.right - 3 * MM)
    across, down = (round(length / MM / 10) for length in layout.whole[2:])
    grid.caption(canvas, rest, f"{title}, {across} × {down} cm", _advice(tile))


def _advice(tile: Tile) -> str:
    column, row = tile
    beneath = [place(each) for each in ((column - 1, row), (column, row - 1)) if min(each) >= 0]
    if not beneath:
        return "Lay this sheet down first, uncut. Add the others in the order of their pages."
    lines = "both dashed lines" if len(beneath) > 1 else "the dashed line"
    return (
        f"Cut along {lines}. Glue it over {' and '.join(beneath)}, so that the ringed crosses meet."
    )
