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
        separator = max(SEPARATORS, key=lambda each: _fit(lines, each, is_header))
    return _records(lines, separator)


def _lines(text: str) -> list[str]:
    """Without the empty rows at the end, of which Excel may save a million."""
    filled = io.StringIO(text.rstrip(SEPARATORS + " \r\n\x1a"), newline="")
    lines = list(islice(filled, MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise TooLarge(TOO_MANY_ROWS)
    return lines


def _fit(lines: list[str], separator: str, is_header: Callable[[Row], bool]) -> tuple[int, ...]:
    """Whether it gives a header, how many rows it splits as it does that, and into how many."""
    head: list[Row] = []
    with suppress(Malformed):
        for number, cells in islice(_records(lines, separator), HEAD_ROWS):
            head.append(Row(number, cells[:MAX_COLUMNS]))
    widths = [len(row.cells) for row in head]

    def fit(place: int) -> tuple[int, ...]:
        width, below = widths[place], widths[place + 1 :]
        split = [each for each in below if each > 1 and width > 1]
        return bool(split), split.count(width), width

    if headers := [place for place, row in enumerate(head) if is_header(row)]:
        return True, *max(map(fit, headers))
    # In a list of names alone, a few may have a comma.
    is_split = 2 * sum(width > 1 for width in widths) > len(widths)
    return (False, *max(map(fit, range(len(head))))) if is_split else (False,)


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
