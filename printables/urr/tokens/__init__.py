"""Everything that lies on the tables, a module for each family of pieces."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import PageBreak

from printables.kit.documents import Document, KitInputs
from printables.paper import grid
from printables.paper.sheets import FooterReader, Story
from printables.urr.tokens import cards, contents, counters, money, purses, siege, stacks
from printables.urr.tokens.families import Family, laid_out
from umpire.urr.state import State

READER = "The organiser and umpires"


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    story = partial(_story, inputs)
    title = "Tokens, counters and cards"
    yield Document("tokens", title, "The tables", READER, story, stock="Card", secret=True)


def all_families(state: State) -> list[Family]:
    pack = state.pack
    return [
        *money.families(purses.gold(pack), purses.food(pack)),
        *stacks.families(pack),
        *counters.families(pack),
        *siege.families(pack),
        *cards.families(state),
    ]


def _story(inputs: KitInputs[State]) -> Story:
    pack, families = inputs.state.pack, all_families(inputs.state)
    sheets = laid_out(families, inputs.paper)
    yield contents.sheet(pack, families, sheets, purses.gold(pack), purses.food(pack))
    for sheet in sheets:
        yield PageBreak()
        yield FooterReader(sheet.reader or READER)
        yield from grid.to_cut(inputs.paper, sheet.title, sheet.advice, sheet.size, sheet.pieces)
