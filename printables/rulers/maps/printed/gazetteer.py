"""Every Region by name, with its owner, its Locations and its neighbours."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from printables.paper import fonts, prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Graphic
from printables.paper.sizes import MM
from printables.rulers import locations
from printables.rulers.maps.printed.drawing import Drawing
from umpire.rulers.views.world import RegionView
from umpire.text.words import plain

ENTRY = prose.style(fonts.SANS, 8.5, 1.15)


def table(drawing: Drawing) -> Flowable:
    regions = sorted(drawing.view.regions, key=lambda region: plain(region.name))
    head = "", "Region and Realm", *locations.HEAD, "Neighbours"
    shares = 0.85, 3, *locations.shares(regions, 10), 5
    return tables.table(head, (_row(drawing, region, regions) for region in regions), shares)


def _row(drawing: Drawing, region: RegionView, regions: Sequence[RegionView]) -> list[tables.Cell]:
    owner = drawing.view.teams[region.owner] if region.owner else None
    square = f" {drawing.square_of(region.id)}" if drawing.is_ruled else ""
    entries = (
        (Bold(region.name), square, "\n", owner.name if owner else "Wild"),
        *locations.cells(drawing.view, region, locations.in_brief),
        (", ".join(each.name for each in regions if each.id in region.neighbours),),
    )
    arms = Graphic(lambda canvas, box: canvas.emblem(owner, box), 6 * MM) if owner else ""
    return [arms, *(prose.text(*words, style=ENTRY) for words in entries)]
