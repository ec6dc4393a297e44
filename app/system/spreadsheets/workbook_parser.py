"""A program that reads a workbook from its input, and prints the visible sheets as JSON.

It runs apart because calamine fills in every cell of a sheet's range, and aborts the process when
memory runs out. One stray cell far from the list must not end a game.

Its exit status is 1 for a file that it cannot read, and anything higher for one that is too large.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from python_calamine import CalamineError, SheetTypeEnum, SheetVisibleEnum, load_workbook

MAX_SHEETS = 50
MAX_CELLS = 10_000_000
"""Up to the last row and column that hold anything, empty or not."""
MAX_CHARACTERS = 50_000_000
MAX_MEMORY_BYTES = 1_000_000_000
TOO_LARGE = 2
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Range = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of its first and last cell, counted from 0."""


def _sheets(raw: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    book = load_workbook(BytesIO(raw))
    if len(book.sheet_names) > MAX_SHEETS:
        sys.exit(TOO_LARGE)
    sheets, cells, spans = {}, 0, _open_document_spans(raw)
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=spans is None)
            last_row, last_column = sheet.end or (0, 0)
            if (cells := cells + (last_row + 1) * (last_column + 1)) > MAX_CELLS:
                sys.exit(TOO_LARGE)
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            filled = {n: [*map(_text, row)] for n, row in _filled(rows)}
            merged = sheet.merged_cell_ranges if spans is None else spans.get(about.name, [])
            _fill_down(filled, merged)
            sheets[about.name] = list(filled.items())
    return sheets


def _fill_down(rows: dict[int, list[str]], merged: Iterable[Range]) -> None:
    """A merged cell counts for all its rows. It stays in one column, as a title should."""
    last = max(rows, default=0)
    for (top, column), (bottom, _) in merged:
        if column < len(first := rows.get(top + 1, [])):
            for number in range(top + 2, min(bottom + 1, last) + 1):
                if number in rows:
                    rows[number][column] = first[column]


def _open_document_spans(raw: bytes) -> dict[str, list[Range]] | None:
    """Calamine does not give the merged cells of this one format. None for any other."""
    if (
        not raw.startswith(b"PK")
        or "content.xml" not in (archive := ZipFile(BytesIO(raw))).namelist()
    ):
        return None
    if b"number-rows-spanned" not in (content := archive.read("content.xml")):
        return {}
    tables = ElementTree.fromstring(content).iter(f"{_TABLE}table")
    return {table.get(f"{_TABLE}name", ""): list(_spans(table)) for table in tables}


def _spans(table: ElementTree.Element) -> Iterator[Range]:
    top = 0
    for row in table.iter(f"{_TABLE}table-row"):
        column = 0
        for cell in row:
            if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                yield (top, column), (top + height - 1, column)
            column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        top += int(row.get(f"{_TABLE}number-rows-repeated", 1))


def _filled(rows: Iterable[Sequence[object]]) -> Iterator[tuple[int, Sequence[object]]]:
    return ((number, row) for number, row in enumerate(rows, start=1) if any(row))


def _text(value: object) -> str:
    """Calamine gives every number as a float, and an error such as #REF! as an object."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(getattr(value, "value", value))


if __name__ == "__main__":
    if sys.platform == "linux":  # The others have no such limit, or ignore it.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        answer = json.dumps(_sheets(sys.stdin.buffer.read()))
    except MemoryError:
        sys.exit(TOO_LARGE)
    except CalamineError as error:
        sys.exit(TOO_LARGE if any(word in str(error) for word in ("limit", "overflow")) else 1)
    if len(answer) > MAX_CHARACTERS:
        sys.exit(TOO_LARGE)
    print(answer)
