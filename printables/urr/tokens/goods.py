"""Chits for the goods besides food and gold. Each is a label, so that none is taken for either."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from reportlab.lib.colors import Color, HexColor

from printables.paper import fonts
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import MUTED, WHITE, tint
from printables.paper.sizes import MM, Box
from printables.urr.tokens.families import BORDER, CHIT, Family, check_count
from printables.urr.tokens.purses import in_pieces
from umpire.urr.economy import books, growth
from umpire.urr.pack import Pack

WORTHS = 1, 5, 25, 100
"""A larger hoard also gets chits for 1,000, for 10,000 and so on."""
BANKS_CHANGE = 4
TO_BE_WON = 40
"""What the bank holds of a good that nobody begins with."""
COLOURS = "#7d3fa8", "#85402e", "#1f6a8c", "#b0362a", "#46516b", "#a8406f", "#3d3d99"
"""Neither green nor yellow. They only help in sorting, since each chit has its name."""

FACE = Box(0, 0, *CHIT).inset(BORDER)
TAB, _WORDS = FACE.columns(1, 4)
FIGURE, NAME = _WORDS.inset(1 * MM, 1 * MM).rows(3, 2)


def families(pack: Pack) -> Iterator[Family]:
    chits: list[Painter] = []
    for key, colour in zip(pack.goods, cycle(COLOURS)):
        for worth, count in sorted(pieces(pack, key).items()):
            chits += [partial(_chit, books.counted(pack, worth, key), HexColor(colour))] * count
    check_count(len(chits), "chits", "goods in goods.toml", most=3000)
    yield Family("Goods", CHIT, chits, "As above", blank=partial(_label, MUTED))


def pieces(pack: Pack, good: str) -> Counter[int]:
    """Each holder's amount in the fewest chits. Only the bank has change, to keep them few."""
    held = [team.goods[good] for team in pack.teams.values() if good in team.goods]
    held += pack.goods[good].lies_at.values()
    bank = _gained(pack, good, held) if held else TO_BE_WON
    worths = [*WORTHS, *(10**power for power in range(3, len(str(max([*held, bank])))))]
    found = sum((Counter(in_pieces(n, worths, 0)) for n in (*held, bank)), Counter[int]())
    return found + Counter({worth: BANKS_CHANGE for worth in worths if worth < max(found)})


def _gained(pack: Pack, good: str, held: list[int]) -> int:
    """What grows and is made in a day without a storm."""
    turns, grows = pack.turns, pack.goods[good].grows
    weeks = turns.last_turn - 1 + turns.first_turn_weeks
    crafts = (craft for team in pack.teams.values() for craft in team.makes)
    made = sum(craft.amount * weeks for craft in crafts if craft.good == good)
    if grows is None:
        return made
    times = weeks if grows.per == "week" else turns.last_turn
    return made + sum(growth.grown(grows, {good: n}, times)[good] - n for n in held)


def _label(colour: Color, canvas: Canvas, box: Box) -> None:
    canvas.frame(FACE, tint(colour, 0.07), colour, 0.9)
    canvas.frame(TAB, colour, None)
    canvas.setFillColor(WHITE)
    canvas.circle(*TAB.middle, 1.2 * MM, stroke=0, fill=1)


def _chit(amount: str, colour: Color, canvas: Canvas, box: Box) -> None:
    _label(colour, canvas, box)
    figure, _, name = amount.partition(" ")
    canvas.write(figure, FIGURE, 26, fonts.SANS_BOLD)
    canvas.write(name, NAME, 11, fonts.SERIF_BOLD, colour, down="top")
