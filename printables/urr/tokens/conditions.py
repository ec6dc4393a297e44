"""A card to hand to a character who suffers a condition, and a marker for an area that does."""

from collections.abc import Iterator
from functools import partial

from reportlab.lib.colors import HexColor

from printables.paper import fonts
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import INK, MUTED, WHITE, tint
from printables.paper.sizes import MM, Box
from printables.urr.references.wording import how_long
from printables.urr.tokens import pictures
from printables.urr.tokens.cards import BAND, FACE, LONGEST_TEXT, cut
from printables.urr.tokens.families import BORDER, CARD, LARGE, Family
from umpire.urr.magic.conditions import what_it_means
from umpire.urr.pack import Pack
from umpire.urr.pack.characters import Condition

CARDS_OF_EACH = 2
MARKERS_OF_EACH = 4
DUSK = HexColor("#46406b")
ADVICE = "Keep these from the players. Hand one to whoever suffers it, and take it back afterwards."

_, SIGN, NAME, MEANING, LASTS = FACE.rows(9.5, 13, 12, 32, 7)


def families(pack: Pack) -> Iterator[Family]:
    cards: list[Painter] = []
    markers: list[Painter] = []
    for condition in pack.conditions.values():
        if condition.on == "character":
            cards += [partial(_card, condition)] * CARDS_OF_EACH
        else:
            markers += [partial(_marker, condition)] * MARKERS_OF_EACH
    yield Family("Conditions of areas", LARGE, markers, "The map")
    yield Family("Conditions of people", CARD, cards, "The umpires", blank=_ground, advice=ADVICE)


def _ground(canvas: Canvas, box: Box) -> None:
    canvas.frame(FACE, tint(DUSK, 0.06), None)
    canvas.frame(BAND, DUSK)
    canvas.frame(FACE, weight=0.9)
    canvas.write("CONDITION", BAND, 9, fonts.SANS_BOLD, WHITE)
    canvas.silhouette(pictures.HOURGLASS, SIGN.inset(0, 1 * MM), DUSK)


def _card(condition: Condition, canvas: Canvas, box: Box) -> None:
    _ground(canvas, box)
    canvas.write(condition.name, NAME.inset(2.5 * MM, 0.8 * MM), 19, fonts.SERIF_BOLD)
    words = cut(what_it_means(condition), LONGEST_TEXT)
    canvas.write(words, MEANING.inset(3.5 * MM, 1 * MM), 11, down="top")
    canvas.write(how_long(condition), LASTS.inset(2.5 * MM, 1 * MM), 9.5, fonts.ITALIC, MUTED)


def _marker(condition: Condition, canvas: Canvas, box: Box) -> None:
    canvas.frame(box.inset(BORDER + 0.3 * MM), tint(DUSK, 0.14), DUSK, 1.8, radius=6 * MM)
    sign, name, below = box.inset(4 * MM, 4 * MM).rows(8, 11, 7)
    canvas.silhouette(pictures.HOURGLASS, sign, DUSK)
    canvas.write(condition.name, name, 14, fonts.SERIF_BOLD)
    barred = "No way in or out" if "movement" in condition.bars else ""
    canvas.write(barred, below.rows(1, 1)[0], 7.5, fonts.SANS_BOLD, INK)
    canvas.write(how_long(condition), below.rows(1, 1)[1].inset(3 * MM, 0), 7.5, ink=MUTED)
