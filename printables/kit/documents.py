"""What a kit is made of: its inputs, the documents that a game lists, and their PDFs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic

from printables.paper import binding, fonts, sheets
from printables.paper.sheets import Foot, Pdf, Story
from printables.paper.sizes import Paper
from umpire.engine.stations import Station
from umpire.engine.tap import S


@dataclass(frozen=True, slots=True)
class JoinCard:
    station: Station
    key: str
    code: str
    url: str


@dataclass(frozen=True, slots=True)
class Wifi:
    name: str
    password: str = ""


@dataclass(frozen=True)
class Order(Generic[S]):
    """All that the documents are made from. It can be sent to another process."""

    state: S
    event: str
    paper: Paper
    seq: int
    """The number of the journal's last entry."""
    time: float
    address: str
    cards: Sequence[JoinCard]
    wifi: Wifi | None = None


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    """Its file's name, without `.pdf`: `tokens`, or `briefings/urr`."""
    title: str
    shelf: str
    """Its heading on the Print page and the packing list."""
    reader: str
    story: Callable[[], Story] = field(compare=False)
    copies: int = 1
    """0 for a document that is only sent ahead as a file."""
    stock: str = "Plain"
    secret: bool = False
    on_request: bool = False
    """Left out of the whole kit, which has its content in another file."""
    bound_with: tuple["Document", ...] = ()
    """Documents whose pages are appended to this one's."""


@dataclass(frozen=True)
class Kit(Generic[S]):
    """What one game prints."""

    documents: Callable[[Order[S]], Iterable[Document]]
    to_bring: Callable[[S], Iterable[tuple[str, str]]]
    """The equipment to bring besides the paper, and what each item is for."""
    packer: str = "The organiser"
    """Who reads the packing list."""


@dataclass(frozen=True, slots=True)
class Printed:
    document: Document
    data: bytes
    pages: int
    lacking: dict[str, str]
    """Each text that the fonts could not print whole, with the characters at fault."""


OwnSheets = tuple[Pdf, dict[str, str]]
"""A document without its appendices, and what the fonts lacked. It can cross processes."""


def own_sheets(document: Document, order: Order[S]) -> OwnSheets:
    foot = Foot(order.event, document.title, document.reader, document.secret)
    with fonts.noting_what_lacks() as lacking:
        return sheets.pdf(document.story(), order.paper, foot), lacking


def bound(document: Document, sheets_of: Callable[[Document], OwnSheets]) -> Printed:
    pdfs, lacks = zip(*map(sheets_of, (document, *document.bound_with)), strict=True)
    data = binding.merged([pdf.data for pdf in pdfs]) if document.bound_with else pdfs[0].data
    lacking = {text: characters for each in lacks for text, characters in each.items()}
    return Printed(document, data, sum(pdf.pages for pdf in pdfs), lacking)


def printed(document: Document, order: Order[S]) -> Printed:
    return bound(document, partial(own_sheets, order=order))
