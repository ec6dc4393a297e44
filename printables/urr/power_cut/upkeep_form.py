"""One week's food and wages, with a line for each team."""

from functools import partial
from math import ceil

from printables.kit.documents import Document, KitInputs
from printables.paper.canvas import Canvas
from printables.paper.inks import MUTED
from printables.paper.sizes import MM, Box
from printables.urr.power_cut import pencil
from printables.urr.references.week import appetite, if_unfed
from umpire.urr.economy import guests
from umpire.urr.setup.loading import before_play
from umpire.urr.state import State
from umpire.urr.time import timetable

TEAMS_ON_HALF_A_SHEET = 11
COLUMNS = {
    "Team": 2.6,
    "Food a week": 3.3,
    "Food due": 1.3,
    "Food paid": 1.3,
    "Food left": 1.3,
    "Wages due": 1.3,
    "Gold paid": 1.3,
    "Gold left": 1.3,
    "Short": 1,
    "If short of food": 3,
}


def document(inputs: KitInputs[State]) -> Document:
    pack = inputs.state.pack
    to_a_sheet = 2 if len(pack.teams) <= TEAMS_ON_HALF_A_SHEET else 1
    advice = "Cut them apart. Fill in one a week, in the week’s first turn."
    paint = partial(_paint, inputs.state)
    return Document(
        "forms/upkeep",
        "Upkeep forms",
        pencil.SHELF,
        "The game umpire",
        partial(pencil.slips, inputs.paper, "Upkeep", advice, 1, to_a_sheet, paint),
        copies=ceil(pack.turns.last_turn / to_a_sheet),
        secret=True,
    )


def _paint(state: State, canvas: Canvas, box: Box) -> None:
    pack = state.pack
    start = before_play(pack)
    lines = 9 * (len(pack.teams) + 1)
    head, _, teams, note, after = box.rows(12, 2, lines, 6, max(100 - lines, 12))
    pencil.title(canvas, head, "Upkeep", pack.name, Turn=18 * MM, Week=18 * MM, Umpire=45 * MM)
    rows = []
    for key, team in pack.teams.items():
        eats = appetite(start, key)
        rows.append((team.name, eats or "–", *[""] * 6, pencil.BOX, eats and if_unfed(start, key)))
    pencil.ruled(canvas, teams, list(COLUMNS), list(COLUMNS.values()), rows)
    words = (
        f"The first bill is for {timetable.weeks_in_words(1, pack.turns)}. Round rations up. "
        f"If wages are short: {pack.hiring.unpaid}."
    )
    words = f"{words} {guests.in_words(pack.food)}".strip()
    canvas.write(words, note, 8.5, ink=MUTED, across="left")
    totals = {"Panic now": 1, "Traders’ food": 1.2, "Crops standing": 1.2, "What followed": 5}
    if pack.goods:
        totals["Goods eaten, grown or made"] = 4
    pencil.blanks(canvas, after, totals)
