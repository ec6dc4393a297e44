"""What stands on the map: a Region's name and Locations, and Armies, each about the origin."""

from collections.abc import Mapping

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from printables.art.strokes import Stroke
from printables.maps import inking
from printables.maps.geometry import Point
from printables.maps.inking import ORIGIN
from printables.paper import fonts, shapes
from printables.paper.lettering import letter
from printables.paper.sizes import Box
from printables.rulers.outlines import OUTLINES
from printables.rulers.plan import COLUMNS
from umpire.rulers.pack.world import Attribute, Grade
from umpire.rulers.views.turn import RealmView
from umpire.rulers.views.world import LocationView, RegionView

BLANK = "#ffffff"
PLATE = Stroke(OUTLINES["plate"], BLANK, width=2)
BANNER = Stroke(OUTLINES["banner"], width=2)
PENNANT = Stroke(OUTLINES["pennant"], BLANK)
SHIELD = Stroke(OUTLINES["shield"], width=3)
MILESTONE = Stroke(OUTLINES["milestone"], BLANK, width=3)
LONGEST_NAME = 24
"""The gazetteer has the whole of a longer one."""
TOWNS: Mapping[Grade, tuple[str, float]] = {"minor": ("hamlet", 0.8), "major": ("keep", 0.9)}


def seat(canvas: Canvas, region: RegionView, realms: Mapping[str, RealmView]) -> None:
    for each in region.locations:
        with inking.placed(canvas, Point(COLUMNS[each.quarter], 0)):
            _location(canvas, each, realms)
    inking.draw(canvas, PLATE)
    name = region.name
    if len(name) > LONGEST_NAME:
        name = f"{name[: LONGEST_NAME - 1]}…"
    left = -56 if region.owner else -94
    with inking.upright(canvas, ORIGIN):
        letter(canvas, name, Box(left, -14, 96 - left, 38), 31, fonts.SERIF_BOLD)
    if region.owner:
        with inking.placed(canvas, Point(-80, -5)):
            banner(canvas, realms[region.owner])


def _location(canvas: Canvas, it: LocationView, realms: Mapping[str, RealmView]) -> None:
    with inking.placed(canvas, Point(0, -24)):
        if it.settlement and it.settlement.becoming:
            inking.stamp(canvas, "works", [ORIGIN])
        if it.settlement and it.settlement.grade:
            town(canvas, it.settlement.grade)
    if it.occupier:
        occupied(canvas, realms[it.occupier], it.attribute)
    else:
        pennant(canvas, it.quarter[0].upper(), it.attribute)


def town(canvas: Canvas, grade: Grade) -> None:
    landmark, scale = TOWNS[grade]
    with inking.placed(canvas, ORIGIN, scale):
        inking.stamp(canvas, landmark, [ORIGIN])


def pennant(canvas: Canvas, initial: str, attribute: Attribute | None) -> None:
    inking.draw(canvas, PENNANT)
    if attribute:
        inking.stamp(canvas, attribute, [Point(0, 35)])
    with inking.upright(canvas, Point(0, 61)):
        letter(canvas, initial, Box(-12, -10, 24, 20), 17, fonts.SANS_BOLD)


def occupied(canvas: Canvas, by: RealmView, attribute: Attribute | None) -> None:
    inking.draw(canvas, PENNANT._replace(fill=by.colour))
    _emblem(canvas, by, *((Point(0, 30), 23) if attribute else (Point(0, 38), 31)))
    if attribute:
        with inking.placed(canvas, Point(0, 57), 0.66):
            canvas.setFillColor(HexColor(BLANK))
            canvas.circle(0, 0, 20, stroke=0, fill=1)
            inking.stamp(canvas, attribute, [ORIGIN])


def banner(canvas: Canvas, realm: RealmView) -> None:
    inking.draw(canvas, BANNER._replace(fill=realm.colour))
    _emblem(canvas, realm, ORIGIN, 31)


def army(canvas: Canvas, realm: RealmView) -> None:
    inking.draw(canvas, SHIELD._replace(fill=realm.colour))
    _emblem(canvas, realm, ORIGIN, 28)


def milestone(canvas: Canvas, number: int) -> None:
    inking.draw(canvas, MILESTONE)
    with inking.upright(canvas, Point(0, 2)):
        letter(canvas, str(number), Box(-14, -14, 28, 28), 24, fonts.SANS_BOLD)


def _emblem(canvas: Canvas, realm: RealmView, at: Point, side: float) -> None:
    with inking.upright(canvas, at):
        box = Box.around_the_origin(side, side)
        shapes.bare_emblem(canvas, realm.emblem, HexColor(realm.colour), box)
