"""Everything that lies on the tables, a module for each family of pieces."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import PageBreak

from printables.kit.documents import Document, KitInputs
from printables.paper import grid, tables
from printables.paper.sheets import FooterReader, Story
from printables.urr.tokens import (
    cards,
    conditions,
    contents,
    counters,
    goods,
    money,
    purses,
    siege,
    stacks,
)
from printables.urr.tokens.families import CARD, COUNTER, Family, laid_out
from umpire.urr.state import State

READER = "The organiser and umpires"
CUTTING = "Cut straight along the grid, and not round the pictures."
ADVICE = {
    COUNTER: "Their backs stay blank, so that all look alike face down. Mark them in pencil.",
    CARD: "For this team’s eyes only. Put them in its envelope. Blank ones are for the umpires.",
}


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    story = partial(_story, inputs)
    title = "Tokens, counters and cards"
    yield Document("tokens", title, "The tables", READER, story, stock="Card", secret=True)


def all_families(state: State) -> list[Family]:
    pack = state.pack
    return [
        *money.families(purses.gold(pack), purses.food(pack)),
        *goods.families(pack),
        *stacks.families(pack),
        *counters.families(pack),
        *siege.families(pack),
        *conditions.families(pack),
        *cards.families(state),
    ]


def _story(inputs: KitInputs[State]) -> Story:
    pack, families = inputs.state.pack, all_families(inputs.state)
    sheets = laid_out(families, inputs.paper)
    yield tables.one_page(contents.sheet(pack, families, sheets))
    for sheet in sheets:
        yield PageBreak()
        yield FooterReader(sheet.reader or READER)
        title = " · ".join(family.name for family in sheet.families)
        advice = sheet.families[0].advice or ADVICE.get(sheet.size, CUTTING)
        yield from grid.to_cut(inputs.paper, title, advice, sheet.size, sheet.pieces)
