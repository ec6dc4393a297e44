"""What teams have promised each other, and whether they kept it."""

from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper.canvas import Canvas
from printables.paper.sizes import MM, Box
from printables.urr.power_cut import pencil
from umpire.urr.pack import Pack
from umpire.urr.state import State

TERMS = 3
COLUMNS = {
    "Who": 2.4,
    "Pays, lends or changes sides": 4.6,
    "To whom": 2.4,
    "In turn": 1.1,
    "Weekly": 1.1,
    "Done": 1,
    "Not kept": 1.2,
}


def document(inputs: KitInputs[State]) -> Document:
    pack = inputs.state.pack
    advice = "An umpire keeps each one. No term falls due until an umpire has seen proof."
    story = partial(pencil.slips, inputs.paper, "Agreements", advice, 1, 2, partial(_paint, pack))
    copies = len(pack.teams)
    return Document("forms/agreement", "Agreement forms", pencil.SHELF, "Any umpire", story, copies)


def _paint(pack: Pack, canvas: Canvas, box: Box) -> None:
    head, parties, known, words, _, terms, _, signed = box.rows(12, 12, 6, 34, 2, 32, 2, 14)
    pencil.title(canvas, head, "Agreement", pack.name, Turn=18 * MM, Where=70 * MM)
    pencil.ticks(canvas, parties, "Between", (team.name for team in pack.teams.values()))
    pencil.ticks(canvas, known, "Known to", ("The parties only", "Everybody"))
    pencil.lined(canvas, words, "What is agreed")
    term = "", "", "", "", pencil.BOX, pencil.BOX, pencil.BOX
    pencil.ruled(canvas, terms, list(COLUMNS), list(COLUMNS.values()), [term] * TERMS)
    ends = {"Signed by": 4, "Proof seen: umpire, turn": 1.7, "Ended or broken: by, turn": 1.7}
    pencil.blanks(canvas, signed, ends)
