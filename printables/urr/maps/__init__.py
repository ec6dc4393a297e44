"""The city and the Vales as the game starts, on one sheet and as posters."""

from collections.abc import Iterator
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from printables.kit.documents import Document, Order
from printables.maps import inking
from printables.paper import poster
from printables.paper.sheets import Plate, Story
from printables.paper.sizes import MM, Box, Paper
from printables.urr import heraldry
from printables.urr.maps import city, legend, vales
from printables.urr.maps.board import Board
from umpire.urr.pack import Pack
from umpire.urr.state import State

BOARDS = {"city": city.BOARD, "vales": vales.BOARD}
LEGEND = 42 * MM
"""Its height under the map on a sheet, and its width beside the map on a poster."""


def documents(order: Order[State]) -> Iterator[Document]:
    pack, paper = order.state.pack, order.paper
    for name, board in BOARDS.items():
        yield Document(
            f"maps/{name}",
            f"Map of {board.called}",
            "The hall",
            "Each team, and the umpires",
            partial(_sheet, board, pack, paper),
            copies=len(pack.teams) + 1,
        )
    for name, board in BOARDS.items():
        title = f"Poster of {board.called}"
        size = board.poster_side + LEGEND, board.poster_side
        story = partial(poster.tiled, paper, title, size, partial(_poster, board, pack))
        yield Document(f"maps/{name}-poster", title, "The hall", "The map table", story)


def _sheet(board: Board, pack: Pack, paper: Paper) -> Story:
    room, head = paper.room, heraldry.masthead(pack, board.title)
    taken = head.wrap(room.width, room.height)[1] + head.getSpaceAfter()
    yield head
    yield Plate(partial(_map_over_legend, board, pack), room.height - taken - 1 * MM)


def _map_over_legend(board: Board, pack: Pack, canvas: Canvas, box: Box) -> None:
    side = min(box.width, box.height - LEGEND)
    square, beneath = box.centred(side, box.height).rows(side, box.height - side)
    with inking.on_the_map(canvas, square):
        board.draw(canvas, pack, 1)
    legend.beneath(canvas, beneath, board.legend(pack))


def _poster(board: Board, pack: Pack, canvas: Canvas, box: Box) -> None:
    square, beside = box.columns(board.poster_side, LEGEND)
    with inking.on_the_map(canvas, square):
        board.draw(canvas, pack, board.poster_lettering)
    legend.beside(canvas, beside, pack.name, board.title, board.legend(pack))
