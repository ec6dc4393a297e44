"""The map on paper, and what its legend and gazetteer ask of it."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from printables.maps import pdf, sheet
from printables.maps.geometry import Point
from printables.maps.layers import Group, Layer, Words
from printables.paper.canvas import Canvas
from printables.paper.sizes import Box
from printables.rulers.maps.layers import RealmsMap
from printables.rulers.maps.plan import Plan, plan
from umpire.rulers.views.view import View

SQUARES = 5
ROOMY = 0.4
"""In points for each of the map's units. Any smaller, and scenery would hide the roads."""


@dataclass(frozen=True)
class Drawing:
    view: View
    is_ruled: bool
    """Into lettered and numbered squares, by which the gazetteer finds a Region."""

    @cached_property
    def plan(self) -> Plan:
        return plan(self.view.regions, self.view.rivers)

    def is_roomy(self, side: float) -> bool:
        return side >= ROOMY * self.plan.size

    def square_of(self, region: str) -> str:
        seat = self.plan.lands[region].seat
        column, row = (int((each / self.plan.size + 0.5) * SQUARES) for each in seat)
        return f"{ascii_uppercase[column]}{row + 1}"

    def draw(self, canvas: Canvas, box: Box) -> None:
        plan, view = self.plan, self.view
        realms = RealmsMap(plan, view.regions, view.teams, view.sightings)
        ground = realms.ground(with_scenery=self.is_roomy(min(box.width, box.height)))
        squares = _squares(plan.size) if self.is_ruled else []
        with pdf.on_the_map(canvas, box, plan.size):
            pdf.draw(canvas, [ground, realms.signs_in(plan.window()), squares])


def _squares(size: int) -> Layer:
    """Named on the frame only, since lines across the map could be taken for borders."""
    names = []
    for number in range(SQUARES):
        along = ((number + 0.5) / SQUARES - 0.5) * size
        for side in size * 0.49, size * -0.49:
            names.append((ascii_uppercase[number], Point(along, side)))
            names.append((str(number + 1), Point(side, along)))
    disc = sheet.disc(9, 1.5)
    return [Group([disc, Words(name, 15, face="sans")], at, size / 1000) for name, at in names]
