"""The game as it stands: all that the umpires need to finish the day on paper."""

from datetime import UTC, datetime
from functools import partial

from reportlab.platypus import CondPageBreak

from printables.kit.documents import Document, KitInputs
from printables.paper import prose
from printables.paper.sheets import Story
from printables.paper.sizes import MM
from printables.urr.power_cut.pencil import SHELF
from printables.urr.power_cut.state_of_play import books, forces, moment, people, storm, works
from umpire.engine.stations import GAME
from umpire.urr.state import State
from umpire.urr.views.view import View

LEAST_OF_A_SECTION = 36 * MM
SECTIONS = (
    ("Waiting for an umpire", moment.waiting),
    ("Tokens on the map", storm.tokens),
    ("At the tables", storm.fights),
    ("Settled this turn", storm.results),
    ("Sides, food and gold", books.teams),
    ("Goods, guests and purses", books.holdings),
    ("Upkeep still to collect", books.upkeep),
    ("The market", books.market),
    ("Panic", moment.panic),
    ("The map", forces.areas),
    ("Units", forces.units),
    ("Siege works", works.siege),
    ("Raiding parties", works.raids),
    ("Magic and equipment", works.magic),
    ("Effects in force", works.effects),
    ("Ways in", people.ways_in),
    ("Journeys", people.journeys),
    ("Agreements", people.agreements),
    ("Latest meetings", people.meetings),
    ("Characters", people.cast),
    ("Rulings", moment.rulings),
    ("What the hall has been told", moment.announcements),
)


def document(inputs: KitInputs[State]) -> Document:
    story = partial(_story, inputs)
    return Document("state-of-play", "State of play", SHELF, "The umpires", story, secret=True)


def _story(inputs: KitInputs[State]) -> Story:
    state = inputs.state
    seen = View(state, GAME, datetime.fromtimestamp(inputs.time, UTC))
    yield prose.masthead(
        "State of play", inputs.event, aside=f"After entry {inputs.seq} of the log"
    )
    yield from moment.clock(state, seen, inputs.time)
    for title, section in SECTIONS:
        if body := list(section(state, seen)):
            yield CondPageBreak(LEAST_OF_A_SECTION)
            yield prose.heading(title)
            yield from body
