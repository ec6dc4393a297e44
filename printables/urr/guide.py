"""A short guide to the game, for everybody."""

from collections.abc import Iterator

from printables.documents import Document, Order
from printables.paper import markdown
from printables.paper.sheets import Story
from umpire.urr.state import State


def documents(order: Order[State]) -> Iterator[Document]:
    yield from ()


def story(state: State) -> Story:
    return markdown.flowing(state.pack.guide)
