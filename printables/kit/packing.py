"""The whole kit: a game's documents, a packing list of them, and one zip."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import groupby
from zipfile import ZipFile, ZipInfo

from printables.kit import join_cards, slips
from printables.kit.documents import (
    Document,
    Kit,
    KitInputs,
    Printed,
    Rendered,
    printed,
    render,
    with_appendices,
)
from printables.paper import fonts, prose, tables
from printables.paper.prose import SMALL, Bold
from printables.paper.sheets import Story
from umpire.engine.tap import S
from umpire.text.words import counted

PACKING_LIST = "packing-list"
TO_TICK = "☐"

Runner = Callable[[Sequence[Callable[[], Rendered]]], Iterable[Rendered]]
"""Runs tasks, and gives their results in order."""


def run_serially(tasks: Sequence[Callable[[], Rendered]]) -> Iterable[Rendered]:
    return (task() for task in tasks)


def documents(kit: Kit[S], inputs: KitInputs[S]) -> list[Document]:
    """The packing list counts the pages of the rest, so printing it alone prints them too."""
    return [_packing_list(kit, inputs, _listed(kit, inputs)), *kit.documents(inputs)]


def whole(kit: Kit[S], inputs: KitInputs[S], run_all: Runner = run_serially) -> Iterator[Printed]:
    """Each document as it is finished, and the packing list last."""
    done = []
    for file in _listed(kit, inputs, run_all):
        done.append(file)
        yield file
    yield printed(_packing_list(kit, inputs, done), inputs)


def _listed(kit: Kit[S], inputs: KitInputs[S], run_all: Runner = run_serially) -> Iterator[Printed]:
    """Relies on a kit listing each document after its appendices."""
    wanted = [document for document in kit.documents(inputs) if not document.on_request]
    results = run_all([partial(render, document, inputs) for document in wanted])
    done: dict[str, Rendered] = {}
    for document, result in zip(wanted, results, strict=True):
        done[document.name] = result
        yield with_appendices(document, lambda each: done[each.name])


def complaints(files: Sequence[Printed], inputs: KitInputs[S]) -> list[str]:
    found = fonts.complaints(
        {text: lacks for f in files for text, lacks in f.missing_glyphs.items()}
    )
    kinds = {file.document.name.partition("/")[0] for file in files}
    if kinds & {join_cards.NAME, slips.NAME} and join_cards.is_loopback(inputs.address):
        codes = "join cards" if join_cards.NAME in kinds else "slips"
        found.append(f"The {codes} lead to {inputs.address}, which no other device can reach.")
    return found


def zipped(files: Iterable[Printed]) -> bytes:
    """With no dates, so that the same kit is the same bytes. A PDF is compressed already."""
    archive = BytesIO()
    with ZipFile(archive, "w") as zip_file:
        for file in files:
            member = ZipInfo(f"{file.document.name}.pdf")
            member.create_system, member.external_attr = 3, 0o100600 << 16  # It holds keys.
            zip_file.writestr(member, file.data)
    return archive.getvalue()


def _packing_list(kit: Kit[S], inputs: KitInputs[S], files: Iterable[Printed]) -> Document:
    story = partial(_story, kit, inputs, files)
    return Document(PACKING_LIST, "Packing list", kit.packer, kit.packer, story)


def _story(kit: Kit[S], inputs: KitInputs[S], unread: Iterable[Printed]) -> Story:
    files = list(unread)
    on_paper = [file for file in files if file.document.copies]
    sheets: Counter[str] = Counter()
    for file in on_paper:
        sheets[file.document.stock] += file.pages * file.document.copies
    yield prose.masthead("Packing list", inputs.event)
    yield prose.text(
        f"Print on {inputs.paper.name}, on one side, at actual size: turn off “fit to page”. "
        "Colour is nicer, but everything reads in black and white. Put each secret file in an "
        "envelope as it leaves the printer."
    )
    yield tables.figures(*((count, f"sheets: {stock.lower()}") for stock, count in sheets.items()))
    for section, some in groupby(on_paper, lambda file: file.document.section):
        yield prose.heading(section)
        head = "", "File", "Pages", "Copies", "Paper", "Who gets it", "Secret"
        yield tables.table(head, map(_row, some), (0.5, 7.5, 1.2, 1.3, 2.2, 4, 1.3), "lllllll")
    yield from _groups([file.document for file in files if not file.document.copies])
    yield prose.heading("Bring besides")
    equipment = ((TO_TICK, Bold(item), why) for item, why in kit.to_bring(inputs.state))
    yield tables.table(None, equipment, (0.5, 7.5, 10))


def _row(file: Printed) -> Sequence[tables.Cell]:
    document = file.document
    named = Bold(f"{document.name}.pdf"), f"  {document.title}"
    secret = Bold("Secret") if document.secret else "No"
    return TO_TICK, named, file.pages, document.copies, document.stock, document.reader, secret


def _groups(unprinted: Sequence[Document]) -> Story:
    """A line for each folder, since there may be a hundred files."""
    folders = Counter((it.name.rpartition("/")[0], it.group) for it in unprinted if it.group)
    for (folder, group), count in folders.items():
        yield prose.heading(group.heading)
        holds = f" holds {counted(count, 'file')}. {group.note}"
        yield prose.text(Bold(f"{folder}/"), holds, style=SMALL)
