"""The city and the Vales as the game starts, on one sheet and as posters."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from printables.kit.documents import Document, KitInputs
from printables.maps import pdf
from printables.paper import poster
from printables.paper.canvas import Canvas
from printables.paper.sheets import Graphic, Story
from printables.paper.sizes import MM, Box, Paper, Size
from printables.urr.maps.printed import city, legend, pinned, vales
from printables.urr.maps.printed.legend import Legend
from printables.urr.masthead import masthead
from umpire.packs.pictures import Picture
from umpire.text.words import capital
from umpire.urr.pack import Pack
from umpire.urr.state import State


class PrintedMap(NamedTuple):
    called: str
    """Its name inside a sentence."""
    draw: Callable[[Canvas, Pack, float], None]
    """Within `pdf.on_the_map`, and with its labels at this scale."""
    picture: Callable[[Pack], Picture | None]
    draw_pinned: Callable[[Canvas, Box, Pack, Picture, float], None]
    legend: Callable[[Pack], Legend]
    poster_side: float
    poster_labels: float
    """The scale of a poster's labels, which leave more room for the tokens."""


MAPS = {
    "city": PrintedMap(
        "the city",
        city.draw,
        lambda pack: pack.pictures.get(pack.map or ""),
        pinned.draw_city,
        city.legend,
        poster_side=700 * MM,
        poster_labels=0.72,
    ),
    "vales": PrintedMap(
        "the Vales",
        vales.draw,
        lambda pack: pack.pictures.get(pack.vales.map or ""),
        pinned.draw_vales,
        vales.legend,
        poster_side=500 * MM,
        poster_labels=0.85,
    ),
}
LEAST_HEIGHT = 400 * MM
"""Of a poster, for its legend."""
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
        size = _poster_size(it, pack)
        story = partial(poster.tiled, paper, title, size, partial(_poster, it, pack))
        yield Document(f"maps/{name}-poster", title, "The hall", "The map table", story)


def _sheet(it: PrintedMap, pack: Pack, paper: Paper) -> Story:
    room, head = paper.room, masthead(pack, capital(it.called))
    taken = head.wrap(room.width, room.height)[1] + head.getSpaceAfter()
    yield head
    yield Graphic(partial(_map_over_legend, it, pack), room.height - taken - 1 * MM)


def _map_over_legend(it: PrintedMap, pack: Pack, canvas: Canvas, box: Box) -> None:
    side = min(box.width / min(_aspect(it, pack), 1), box.height - LEGEND)
    width = box.width if it.picture(pack) else side
    above, beneath = box.centred(width, box.height).rows(side, box.height - side)
    _draw(it, pack, canvas, above, 1)
    legend.beneath(canvas, beneath, it.legend(pack))


def _poster(it: PrintedMap, pack: Pack, canvas: Canvas, box: Box) -> None:
    left, beside = box.columns(box.width - LEGEND, LEGEND)
    _draw(it, pack, canvas, left, it.poster_labels / _stretch(it, pack))
    legend.beside(canvas, beside, pack.name, capital(it.called), it.legend(pack))


def _poster_size(it: PrintedMap, pack: Pack) -> Size:
    aspect, longest = _aspect(it, pack), it.poster_side * _stretch(it, pack)
    return longest * min(aspect, 1) + LEGEND, max(longest / max(aspect, 1), LEAST_HEIGHT)


def _stretch(it: PrintedMap, pack: Pack) -> float:
    """Of a poster's longer side, for a picture of any shape to take about as much paper."""
    aspect = _aspect(it, pack)
    return min(math.sqrt(max(aspect, 1 / aspect)), 1.5)


def _aspect(it: PrintedMap, pack: Pack) -> float:
    """Its width over its height. Labels overhang a picture that is a mere strip."""
    picture = it.picture(pack)
    return min(max(picture.width / picture.height, 0.25), 4) if picture else 1


def _draw(it: PrintedMap, pack: Pack, canvas: Canvas, box: Box, scale: float) -> None:
    if picture := it.picture(pack):
        it.draw_pinned(canvas, box, pack, picture, scale)
    else:
        with pdf.on_the_map(canvas, box):
            it.draw(canvas, pack, scale)
