"""Paper for when the power fails."""

from collections.abc import Iterator

from printables.documents import Document, Order
from umpire.urr.state import State


def documents(order: Order[State]) -> Iterator[Document]:
    yield from ()
