"""The map as everybody sees it, with its legend and gazetteer, and a large one as a poster too."""

from collections.abc import Iterator
from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts, poster
from printables.paper.canvas import Canvas
from printables.paper.inks import EMBER, MUTED
from printables.paper.sheets import Graphic, Story
from printables.paper.sizes import MM, Box
from printables.rulers import campaign
from printables.rulers.maps.printed import gazetteer, legend
from printables.rulers.maps.printed.drawing import Drawing
from umpire.rulers.state import State

SHELF = "The table"
TITLE = "The Realms"
CROWDED = 16
"""With more Regions than this, a sheet's Locations are too small to read across a table."""
POSTER = 0.7
"""In points for each of the map's units."""
NARROWEST = 240 * MM
"""Of a poster, for its legend."""
BESIDE, BENEATH = 44 * MM, 36 * MM
"""The legend's width or height."""


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    copies = len(inputs.state.players) + 1
    yield Document("map", "Map", SHELF, campaign.EVERYBODY, partial(_sheets, inputs), copies)
    if len(inputs.state.regions) > CROWDED or inputs.state.pack.map.picture:
        title = "Poster of the map"
        yield Document("map-poster", title, SHELF, "The table", partial(_poster, inputs, title))


def _drawing(inputs: KitInputs[State]) -> Drawing:
    pack, is_ruled = inputs.state.pack, len(inputs.state.regions) > CROWDED
    return Drawing(campaign.view_of(inputs), is_ruled, pack.pictures.get(pack.map.picture or ""))


def _sheets(inputs: KitInputs[State]) -> Story:
    """The gazetteer shares the map's sheet if that leaves the map legible."""
    drawing, room = _drawing(inputs), inputs.paper.room
    head, listing = campaign.masthead(drawing.view, TITLE), gazetteer.table(drawing)
    left = room.height - head.wrap(room.width, room.height)[1] - head.getSpaceAfter() - 1 * MM
    side = min(left - listing.wrap(room.width, room.height)[1] - 3 * MM, room.width - BESIDE)
    yield head
    if drawing.is_roomy(side):
        yield Graphic(partial(_map_and_column, drawing), side, after=3 * MM)
    else:
        yield Graphic(partial(_map_over_legend, drawing), left)
        yield campaign.masthead(drawing.view, "Gazetteer")
    yield listing


def _map_and_column(drawing: Drawing, canvas: Canvas, box: Box) -> None:
    square, _, column = box.columns(box.height, 4 * MM, box.width - box.height - 4 * MM)
    drawing.draw(canvas, square)
    legend.draw(canvas, column, drawing, columns=1)


def _map_over_legend(drawing: Drawing, canvas: Canvas, box: Box) -> None:
    _, width, height = drawing.sheet
    side = min(box.width * height / width, box.height - BENEATH - 3 * MM)
    above, _, beneath = box.rows(side, 3 * MM, box.height - side - 3 * MM)
    drawing.draw(canvas, above)
    legend.draw(canvas, beneath, drawing, columns=4)


def _poster(inputs: KitInputs[State], title: str) -> Story:
    drawing = _drawing(inputs)
    width, height = (POSTER * side for side in drawing.sheet[1:])
    size = max(width, NARROWEST) if drawing.picture else width, height + BENEATH
    return poster.tiled(inputs.paper, title, size, partial(_on_the_wall, drawing))


def _on_the_wall(drawing: Drawing, canvas: Canvas, box: Box) -> None:
    square, beneath = box.rows(box.height - BENEATH, BENEATH)
    drawing.draw(canvas, square)
    name, signs = beneath.inset(0, 2 * MM).columns(1, 4)
    event, title, moment = name.inset(2 * MM).rows(1, 2, 1)
    canvas.write(drawing.view.event.upper(), event, 10, fonts.SANS_BOLD, EMBER, "left")
    canvas.write(TITLE, title, 30, fonts.SERIF_BOLD, across="left")
    canvas.write(campaign.moment(drawing.view), moment, 10, ink=MUTED, across="left")
    legend.draw(canvas, signs, drawing, columns=4)
