"""The cells of an Excel workbook, which is measured before it is trusted to a parser."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from app.system.spreadsheets.decoding import SAVE_AS
from app.system.spreadsheets.rows import NumberedCells
from umpire.engine.refusals import Malformed, Refusal, TooLarge

MAX_UNPACKED_BYTES = 50_000_000
MAX_ELEMENTS = 300_000
"""Of XML, each of which takes time to parse. That is 2,000 rows of some 35 filled columns."""
MAX_CELLS = 3_000_000
"""Up to the last of each row, empty or not. An empty row counts as one."""
MAX_SHEETS = 50

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_OTHER_ARCHIVES = {
    "content.xml": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "a Numbers file",
    "Index.zip": "a Numbers file",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "word/document.xml": "a Word document",
}
_SPRAWLS = (
    "The workbook has far more rows, columns or sheets than a list of 2,000 rows needs, though "
    "they may be empty. Copy the list to a new workbook."
)


def sheets(raw: bytes) -> dict[str, list[NumberedCells]]:
    """The rows that hold anything, of each sheet that is not hidden."""
    try:
        with ZipFile(BytesIO(raw)) as archive:
            _check_kind(archive)
            _check_size(archive)
        with warnings.catch_warnings(action="ignore"):  # About styles and such, which we skip.
            return dict(_sheets(raw))
    except Refusal:
        raise
    except Exception:
        # The parser passes on whatever a damaged file makes zip, XML or Python raise.
        raise Malformed(f"The workbook is damaged, and cannot be read. {SAVE_AS}") from None


def _check_kind(archive: ZipFile) -> None:
    names = set(archive.namelist())
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), None)
    usual = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in archive.infolist())
    if kind or not usual or "[Content_Types].xml" not in names:
        raise Malformed(f"That is {kind or 'a zip archive'}, which cannot be read. {SAVE_AS}")


def _check_size(archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise TooLarge(
            f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB, which is the "
            "limit. Copy the list to a new workbook."
        )
    elements = 0
    for part in archive.infolist():
        with archive.open(part) as file:
            content = file.read(part.file_size)  # Never more than it owned up to.
        if not content.startswith(_PICTURES):
            elements += content.count(b"<") - content.count(b"</")
        if elements > MAX_ELEMENTS:
            raise TooLarge(_SPRAWLS)


def _sheets(raw: bytes) -> Iterator[tuple[str, list[NumberedCells]]]:
    from openpyxl import load_workbook  # Slow to import, and most starts never need it.

    book = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        if len(book.worksheets) > MAX_SHEETS:
            raise TooLarge(_SPRAWLS)
        cells = 0
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            # The size that a sheet states may be too small as well as too large.
            sheet.reset_dimensions()
            rows = []
            for number, values in enumerate(sheet.values, start=1):
                if (cells := cells + 1 + len(values)) > MAX_CELLS:
                    raise TooLarge(_SPRAWLS)
                if any(values):
                    rows.append((number, ["" if value is None else str(value) for value in values]))
            yield sheet.title, rows
