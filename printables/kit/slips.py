"""A slip for each player, with the code that opens their own page.

It is printed on one side and folded in a Z, which leaves the name outside and the code between
two layers of paper. It names no role or team, so a recast does not outdate it.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from printables.kit import join_cards
from printables.kit.documents import Document, Group, JoinCard, KitInputs
from printables.paper import fonts, grid
from printables.paper.canvas import Canvas
from printables.paper.inks import EMBER, MUTED
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box
from umpire.engine.cast import name_key
from umpire.engine.tap import S

NAME = "slips"
SLIP = 180 * MM, 46 * MM
SINGLY = Group("One player’s slip")


def documents(inputs: KitInputs[S], section: str) -> Iterator[Document]:
    """In the order of the list at the door."""
    cards = sorted(inputs.slips, key=lambda card: name_key(card.station.name))
    if cards:
        story = partial(_story, inputs, cards)
        yield Document(
            NAME, "Players’ slips", section, "The organiser, to fold", story, secret=True
        )
    for card in cards:
        yield Document(
            f"{NAME}/{card.station.player}",
            "Your slip",
            section,
            card.station.name,
            partial(_story, inputs, [card]),
            secret=True,
            on_request=True,
            group=SINGLY,
            label=card.station.name,
        )


def _story(inputs: KitInputs[S], cards: Sequence[JoinCard]) -> Story:
    shared = partial(_on_every_slip, inputs)
    slips = [grid.layered(shared, partial(_own, card)) for card in cards]
    advice = "Fold the steps over the code, and the name behind it. Tape it shut, for the door."
    return grid.to_cut(inputs.paper, "Players’ slips", advice, SLIP, slips)


def _on_every_slip(inputs: KitInputs[S], canvas: Canvas, box: Box) -> None:
    steps, inside, outside = box.even_columns(3)
    with canvas.saved_state():
        canvas.setDash(2, 2)
        canvas.pen(MUTED, 0.4)
        canvas.lines([(x, box.y, x, box.top) for x in (inside.x, outside.x)])
    wifi, scan = steps.inset(3 * MM).rows(23, 17)
    join_cards.wifi_step(canvas, wifi, inputs.wifi)
    ways = "Use the Camera app. Or open", inputs.address, "and type the letters."
    join_cards.step(canvas, scan, "2. Scan the large code", *ways)
    event, _, foot = outside.inset(3 * MM).rows(6, 24, 10)
    canvas.write(inputs.event.upper(), event, 8, fonts.SANS_BOLD, MUTED)
    private, optional = foot.even_rows(2)
    canvas.write("Opens your own page. Show it to nobody.", private, 8, fonts.SANS_BOLD, EMBER)
    canvas.write("You can play without a phone too.", optional, 8, ink=MUTED)


def _own(card: JoinCard, canvas: Canvas, box: Box) -> None:
    _, inside, outside = box.even_columns(3)
    square, letters = inside.inset(3 * MM, 2 * MM).rows(35, 7)
    canvas.qr_code(card.url, square)
    canvas.write(card.code, letters, 16, fonts.SANS_BOLD)
    _, name, _ = outside.inset(3 * MM).rows(6, 24, 10)
    canvas.write(card.station.name, name, 22, fonts.SERIF_BOLD)
