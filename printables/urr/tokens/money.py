"""Gold is round, pale and yellow. Food is square, dark and green, and so they differ in grey."""

from collections.abc import Iterator
from functools import partial

from reportlab.lib.colors import HexColor

from printables.paper import fonts
from printables.paper.canvas import Canvas
from printables.paper.inks import GOLD, INK, WHITE, tint
from printables.paper.sizes import MM, Box
from printables.urr.tokens import pictures
from printables.urr.tokens.families import BORDER, SLIP, SMALL, TINY, Family, check_count
from printables.urr.tokens.purses import Currency
from umpire.text.words import counted

GREEN = HexColor("#2f6f4f")
BRONZE = HexColor("#8a6410")
GOES = "As above"


def families(gold: Currency, food: Currency) -> Iterator[Family]:
    for currency, token, note in (gold, _coin, _gold_note), (food, _ration, _food_note):
        name, printed, large = currency.resource, currency.printed, currency.large
        cause = "teams, or less small_change in tokens.toml"
        check_count(sum(printed.values()), f"pieces of {name}", cause, most=3000)
        for worth in currency.worths:
            if worth in (1, large):
                kind, size = ("Small", TINY) if worth == 1 else ("Large", SMALL)
                yield Family(f"{kind} {name}", size, [partial(token, worth)] * printed[worth], GOES)
        for worth in currency.worths:
            if worth not in (1, large):
                notes = [partial(note, worth, large)] * printed[worth]
                yield Family(f"Notes of {worth:,} {name}", SLIP, notes, GOES)


def _disc(canvas: Canvas, box: Box) -> None:
    radius = min(box.width, box.height) / 2
    with canvas.saved_state():
        canvas.setFillColor(GOLD)
        canvas.pen(BRONZE, 0.9)
        canvas.circle(*box.middle, radius, fill=1)
        canvas.setLineWidth(radius * 0.09)
        canvas.setDash(0.5, 1.3)
        canvas.circle(*box.middle, radius * 0.9)
        canvas.setDash()
        canvas.setLineWidth(0.4)
        canvas.circle(*box.middle, radius * 0.8)


def _coin(worth: int, canvas: Canvas, box: Box) -> None:
    face = box.inset(BORDER)
    _disc(canvas, face)
    side = face.height
    figure, word = face.centred(side * 0.6, side * 0.66).rows(3, 1.3)
    canvas.write(f"{worth:,}", figure, side * 0.42, fonts.SANS_BOLD)
    canvas.write("GOLD", word, side * 0.14, fonts.SANS_BOLD, down="top")


def _ration(worth: int, canvas: Canvas, box: Box) -> None:
    face = box.inset(BORDER)
    canvas.frame(face, GREEN, None, radius=1.2 * MM)
    canvas.frame(face.inset(0.8 * MM), line=WHITE, weight=0.4, radius=0.7 * MM)
    above, word = face.inset(1.6 * MM).rows(3.4, 1)
    if worth == 1:
        picture, figure = above.columns(3, 2)
        canvas.silhouette(pictures.WHEAT, picture.centred(10 * MM, 10 * MM), WHITE)
        canvas.write("1", figure, 22, fonts.SANS_BOLD, WHITE)
    else:
        canvas.silhouette(pictures.SACK, above, WHITE)
        belly = Box(above.middle[0] - 5 * MM, above.y + 0.6 * MM, 10 * MM, 9.5 * MM)
        canvas.write(f"{worth:,}", belly, 23, fonts.SANS_BOLD, GREEN)
    canvas.write("FOOD", word, 8.5, fonts.SANS_BOLD, WHITE)


def _note_words(worth: int, large: int, name: str, canvas: Canvas, box: Box) -> None:
    """A recount is entered in tokens, so the note says how many it stands for."""
    ink = INK if name == "gold" else WHITE
    figure, word, equal = box.rows(10.5, 4, 3.5)
    canvas.write(f"{worth:,}", figure, 28, fonts.SANS_BOLD, ink)
    canvas.write(name.upper(), word, 10, fonts.SANS_BOLD, ink)
    if large > 1 and not worth % large:
        canvas.write(f"or {counted(worth // large, 'large token')}", equal, 7, fonts.ITALIC, ink)


def _gold_note(worth: int, large: int, canvas: Canvas, box: Box) -> None:
    face = box.inset(BORDER)
    canvas.frame(face, tint(GOLD, 0.55), BRONZE, 0.9)
    canvas.frame(face.inset(1 * MM), line=BRONZE, weight=0.4)
    picture, words = face.inset(2.4 * MM).columns(4, 5)
    # A number with more digits gets a taller pile, so that two notes differ at a glance.
    coins = min(len(str(worth)) * 2 - 2, 5) or 1
    for number in range(coins):
        rise = (number - (coins - 1) / 2) * 1.7 * MM
        _disc(canvas, picture._replace(y=picture.y + rise).centred(11.5 * MM, 11.5 * MM))
    _note_words(worth, large, "gold", canvas, words)


def _food_note(worth: int, large: int, canvas: Canvas, box: Box) -> None:
    face = box.inset(BORDER)
    canvas.frame(face, GREEN, None, radius=1.2 * MM)
    canvas.frame(face.inset(1 * MM), line=WHITE, weight=0.4, radius=0.7 * MM)
    picture, words = face.inset(2.4 * MM).columns(4, 5)
    canvas.silhouette(pictures.SACK, picture, WHITE)
    ear = picture.centred(9.5 * MM, 9.5 * MM)
    canvas.silhouette(pictures.WHEAT, ear._replace(y=ear.y - 2.2 * MM), GREEN)
    _note_words(worth, large, "food", canvas, words)
