"""Reading CSV and its kin."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from app.system.spreadsheets.rows import HEAD_ROWS, MAX_COLUMNS, TOO_MANY_ROWS, NumberedCells, Row
from umpire.engine.refusals import Malformed, TooLarge

MAX_LINES = 100_000
SEPARATORS = "\t;,|"


def records(text: str, is_header: Callable[[Row], bool]) -> Iterator[NumberedCells]:
    """Split by the separator that gives a header, since a name may hold any other."""
    lines = _lines(text)
    if stated := re.match(r'"?sep=([^\w\r\n"])', text, re.IGNORECASE):
        lines, separator = lines[1:], stated[1]  # Excel does not show that line, nor count it.
    else:
        separator = next((s for s in SEPARATORS if _has_header(lines, s, is_header)), ",")
    return _records(lines, separator)


def _lines(text: str) -> list[str]:
    """Without the empty rows at the end, of which Excel may save a million."""
    filled = io.StringIO(text.rstrip(SEPARATORS + " \r\n\x1a"), newline="")
    lines = list(islice(filled, MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise TooLarge(TOO_MANY_ROWS)
    return lines


def _has_header(lines: list[str], separator: str, is_header: Callable[[Row], bool]) -> bool:
    with suppress(Malformed):
        head = islice(_records(lines, separator), HEAD_ROWS)
        return any(is_header(Row(number, cells[:MAX_COLUMNS])) for number, cells in head)
    return False


def _records(lines: list[str], separator: str) -> Iterator[NumberedCells]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    number, start = 1, 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A cell may span lines, but a stray quote must not swallow the rows below it.
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            if "".join(cells).strip():
                yield number, cells
            number, start = number + 1, reader.line_num
    except csv.Error:
        raise Malformed(
            f'Row {number} has a quotation mark (") that is not closed, or a cell far too long.'
        ) from None
