"""The map in ink, by the same plan as on the screens."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from reportlab.pdfgen.canvas import Canvas

from printables.art.ground import BORDER, TERRAIN
from printables.art.strokes import Stroke
from printables.maps import inking
from printables.maps.geometry import Point
from printables.paper import fonts, shapes
from printables.paper.inks import WHITE
from printables.paper.lettering import letter
from printables.paper.sizes import Box
from printables.rulers.maps import seats
from printables.rulers.plan import Plan, plan
from umpire.rulers.views.view import View
from umpire.rulers.views.world import RegionView

BAND = Stroke(width=20)
"""Of a Realm's colour. The half that lies outside its Region is clipped."""
BAND_STRENGTH = 0.6
SQUARES = 5
ROOMY = 0.4
"""In points for each of the map's units. Any smaller, and scenery would hide the roads."""


@dataclass(frozen=True)
class Chart:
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


def draw(canvas: Canvas, box: Box, chart: Chart) -> None:
    view, layout = chart.view, chart.plan
    with inking.on_the_map(canvas, box, layout.size):
        for region in view.regions:
            _land(canvas, chart, region)
        outlines = inking.areas(land.shape for land in layout.lands.values())
        inking.draw(canvas, BORDER._replace(path=outlines, opacity=1))
        inking.coat(canvas, "far-river", inking.lines(layout.rivers), 0.75)
        inking.coat(canvas, "barrier", inking.lines(layout.barriers))
        inking.coat(canvas, "road", "".join(map(str, layout.crossings)))
        if chart.is_roomy(min(box.width, box.height)):
            for kind, points in layout.scenery.items():
                inking.stamp(canvas, kind, points)
        inking.coat(canvas, "causeway", layout.long_ways)
        inking.edge(canvas, layout.size)
        inking.rose(canvas, layout.compass, 0.66)
        for region in view.regions:
            land = layout.lands[region.id]
            with inking.placed(canvas, land.seat, land.scale):
                seats.seat(canvas, region, view.teams)
        for stone in layout.milestones:
            with inking.placed(canvas, stone.at):
                seats.milestone(canvas, stone.number)
        spots = layout.spots((), (each.region for each in view.sightings))
        for sighting, spot in zip(view.sightings, spots, strict=True):
            with inking.placed(canvas, spot, 0.8):
                seats.army(canvas, view.teams[sighting.realm])
        if chart.is_ruled:
            _squares(canvas, layout.size)


def _land(canvas: Canvas, chart: Chart, region: RegionView) -> None:
    shape = inking.areas([chart.plan.lands[region.id].shape])
    inking.draw(canvas, Stroke(shape, TERRAIN[region.terrain], line=None), inking.WASH)
    if region.owner:
        with shapes.kept(canvas):
            inking.clip(canvas, shape)
            colour = chart.view.teams[region.owner].colour
            inking.draw(canvas, BAND._replace(path=shape, line=colour), BAND_STRENGTH)


def _squares(canvas: Canvas, size: int) -> None:
    """Named on the frame only, since lines across the map could be taken for borders."""
    edge, disc = size * 0.49, Box(-9, -9, 18, 18)
    for number in range(SQUARES):
        along = ((number + 0.5) / SQUARES - 0.5) * size
        for side in edge, -edge:
            names = (ascii_uppercase[number], (along, side)), (str(number + 1), (side, along))
            for name, at in names:
                with inking.upright(canvas, Point(*at), size / 1000):
                    shapes.frame(canvas, disc, WHITE, weight=1.5, radius=disc.width / 2)
                    letter(canvas, name, disc, 15, fonts.SANS_BOLD)
