"""Everything that lies on the tables."""

from collections.abc import Iterator

from printables.documents import Document, Order
from umpire.urr.state import State


def documents(order: Order[State]) -> Iterator[Document]:
    yield from ()
