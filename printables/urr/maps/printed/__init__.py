"""The city and the Vales as the game starts, on one sheet and as posters."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from printables.kit.documents import Document, KitInputs
from printables.maps import pdf
from printables.paper import poster
from printables.paper.canvas import Canvas
from printables.paper.sheets import Graphic, Story
from printables.paper.sizes import MM, Box, Paper
from printables.urr.maps.printed import city, legend, vales
from printables.urr.maps.printed.legend import Legend
from printables.urr.masthead import masthead
from umpire.text.words import capital
from umpire.urr.pack import Pack
from umpire.urr.state import State


class PrintedMap(NamedTuple):
    called: str
    """Its name inside a sentence."""
    draw: Callable[[Canvas, Pack, float], None]
    """Within `pdf.on_the_map`, and with its labels at this scale."""
    legend: Callable[[Pack], Legend]
    poster_side: float
    poster_labels: float
    """The scale of a poster's labels, which leave more room for the tokens."""


MAPS = {
    "city": PrintedMap("the city", city.draw, city.legend, 700 * MM, poster_labels=0.72),
    "vales": PrintedMap("the Vales", vales.draw, vales.legend, 500 * MM, poster_labels=0.85),
}
LEGEND = 42 * MM
"""Its height under the map on a sheet, and its width beside the map on a poster."""


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    pack, paper = inputs.state.pack, inputs.paper
    for name, it in MAPS.items():
        yield Document(
            f"maps/{name}",
            f"Map of {it.called}",
            "The hall",
            "Each team, and the umpires",
            partial(_sheet, it, pack, paper),
            copies=len(pack.teams) + 1,
        )
    for name, it in MAPS.items():
        title = f"Poster of {it.called}"
        size = it.poster_side + LEGEND, it.poster_side
        story = partial(poster.tiled, paper, title, size, partial(_poster, it, pack))
        yield Document(f"maps/{name}-poster", title, "The hall", "The map table", story)


def _sheet(it: PrintedMap, pack: Pack, paper: Paper) -> Story:
    room, head = paper.room, masthead(pack, capital(it.called))
    taken = head.wrap(room.width, room.height)[1] + head.getSpaceAfter()
    yield head
    yield Graphic(partial(_map_over_legend, it, pack), room.height - taken - 1 * MM)


def _map_over_legend(it: PrintedMap, pack: Pack, canvas: Canvas, box: Box) -> None:
    side = min(box.width, box.height - LEGEND)
    square, beneath = box.centred(side, box.height).rows(side, box.height - side)
    with pdf.on_the_map(canvas, square):
        it.draw(canvas, pack, 1)
    legend.beneath(canvas, beneath, it.legend(pack))


def _poster(it: PrintedMap, pack: Pack, canvas: Canvas, box: Box) -> None:
    square, beside = box.columns(it.poster_side, LEGEND)
    with pdf.on_the_map(canvas, square):
        it.draw(canvas, pack, it.poster_labels)
    legend.beside(canvas, beside, pack.name, capital(it.called), it.legend(pack))
