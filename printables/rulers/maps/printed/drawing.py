"""The map on paper, and what its legend and gazetteer ask of it."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from printables.maps import pdf, sheet
from printables.maps.geometry import ORIGIN, Patch, Point
from printables.maps.layers import Group, Layer, Words
from printables.paper.canvas import Canvas
from printables.paper.sizes import Box
from printables.rulers.maps.layers import RealmsMap
from printables.rulers.maps.pinned import PinnedPlan, plan
from printables.rulers.maps.plan import Plan
from umpire.packs.pictures import Picture
from umpire.rulers.views.view import View

SQUARES = 5
ROOMY = 0.4
"""In points for each of the map's units. Any smaller, and scenery would hide the roads."""


@dataclass(frozen=True)
class Drawing:
    view: View
    is_ruled: bool
    """Into lettered and numbered squares, by which the gazetteer finds a Region."""
    picture: Picture | None = None

    @cached_property
    def plan(self) -> Plan:
        return plan(self.view.regions, self.view.rivers, self.picture)

    @property
    def sheet(self) -> Patch:
        it = self.plan
        return it.layout.sheet if isinstance(it, PinnedPlan) else Patch(ORIGIN, it.size, it.size)

    def is_roomy(self, side: float) -> bool:
        return side >= ROOMY * self.plan.size

    def square_of(self, region: str) -> str:
        seat = self.plan.lands[region].seat
        column, row = (int((seat[n] / self.sheet[1:][n] + 0.5) * SQUARES) for n in (0, 1))
        return f"{ascii_uppercase[column]}{row + 1}"

    def draw(self, canvas: Canvas, box: Box) -> None:
        plan, view = self.plan, self.view
        realms = RealmsMap(plan, view.regions, view.teams, view.sightings)
        ground = realms.ground(with_scenery=self.is_roomy(min(box.width, box.height)))
        squares = _squares(self.sheet) if self.is_ruled else []
        with pdf.on_the_sheet(canvas, box, self.sheet):
            pdf.draw(canvas, [ground, realms.signs_in(plan.window()), squares])


def _squares(whole: Patch) -> Layer:
    """Named on the frame only, since lines across the map could be taken for borders."""
    names, (_, width, height) = [], whole
    size = max(width, height)
    for number in range(SQUARES):
        along = (number + 0.5) / SQUARES - 0.5
        for side in 0.5, -0.5:
            right, down = (side * (length - size / 50) for length in (width, height))
            names.append((ascii_uppercase[number], Point(along * width, down)))
            names.append((str(number + 1), Point(right, along * height)))
    disc = sheet.disc(9, 1.5)
    return [Group([disc, Words(name, 15, face="sans")], at, size / 1000) for name, at in names]
