"""What a kit is made of: its inputs, the documents that a game lists, and their PDFs."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from io import BytesIO
from itertools import groupby
from typing import Any, Generic

from printables.paper import fonts, sheets
from printables.paper.pictures import Album
from printables.paper.sheets import Footer, Pdf, Story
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
class KitInputs(Generic[S]):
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
    slips: Sequence[JoinCard] = ()
    """The players' own codes."""


@dataclass(frozen=True, slots=True)
class Group:
    """Many documents of one kind, which the Print page folds away under this title."""

    title: str
    heading: str = ""
    note: str = ""
    """The packing list has this and the heading, in place of a row for each."""


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    """Its file's name, without `.pdf`: `tokens`, or `briefings/urr`."""
    title: str
    section: str
    """Its heading on the Print page and the packing list."""
    reader: str
    story: Callable[[], Story] = field(compare=False)
    copies: int = 1
    """0 for one that need not be printed, such as a file to send ahead."""
    stock: str = "Plain"
    secret: bool = False
    on_request: bool = False
    """Left out of the whole kit, which has its content in another file."""
    appendices: tuple["Document", ...] = ()
    """Documents whose pages are appended to this one's, without their own appendices."""
    group: Group | None = None
    label: str = ""
    """What tells it from the others in its group."""


@dataclass(frozen=True)
class Kit(Generic[S]):
    """What one game prints."""

    documents: Callable[[KitInputs[S]], Iterable[Document]]
    to_bring: Callable[[S], Iterable[tuple[str, str]]]
    """The equipment to bring besides the paper, and what each item is for."""
    with_pack: Callable[[S, Any], S]
    """The state from which to try out a page with a pack that is not saved yet."""
    packer: str = "The organiser"
    """Who reads the packing list."""


@dataclass(frozen=True, slots=True)
class Printed:
    document: Document
    data: bytes
    pages: int
    missing_glyphs: dict[str, str]
    """Each text that the fonts could not print whole, with the characters at fault."""


Rendered = tuple[Pdf, dict[str, str]]
"""A document without its appendices, and what the fonts lacked. It can cross processes."""


def render(document: Document, inputs: KitInputs[S]) -> Rendered:
    footer = Footer(inputs.event, document.title, document.reader, document.secret)
    state: Any = inputs.state
    album = Album(state.pack.pictures, state.pack.logo)
    with fonts.collecting_missing_glyphs() as missing_glyphs:
        return sheets.pdf(document.story(), inputs.paper, footer, album), missing_glyphs


def with_appendices(document: Document, rendered: Callable[[Document], Rendered]) -> Printed:
    pdfs, lacks = zip(*map(rendered, (document, *document.appendices)), strict=True)
    data = _merged([pdf.data for pdf in pdfs]) if document.appendices else pdfs[0].data
    missing_glyphs = {text: characters for each in lacks for text, characters in each.items()}
    return Printed(document, data, sum(pdf.pages for pdf in pdfs), missing_glyphs)


def printed(document: Document, inputs: KitInputs[S]) -> Printed:
    return with_appendices(document, cache(partial(render, inputs=inputs)))


def _merged(parts: Sequence[bytes]) -> bytes:
    """Far quicker than laying out the same pages again. It keeps the first part's title."""
    import pypdfium2  # Imported late, to keep it out of the server's memory.

    file = BytesIO()
    with pypdfium2.PdfDocument(parts[0]) as whole:
        for part, copies in groupby(parts[1:]):
            with pypdfium2.PdfDocument(part) as pages:
                # Copies that are imported together share their fonts and pictures.
                whole.import_pages(pages, list(range(len(pages))) * len(list(copies)))
        whole.save(file)
    # PDFium randomises the second half of the file's id, and a kit must be the same each time.
    body, mark, trailer = file.getvalue().rpartition(b"/ID")
    return body + mark + re.sub(rb"(<\w{32}>)<\w{32}>", rb"\1\1", trailer)
