"""Spreadsheets: bytes as numbered rows, whatever saved them. `writing` turns rows into CSV."""

from collections.abc import Callable, Iterator

from app.system.spreadsheets import delimited, workbooks
from app.system.spreadsheets.encodings import CODE_PAGES, decode, likely_encodings
from app.system.spreadsheets.rows import Row, Sheet, rows_of
from umpire.engine.refusals import TooLarge

MAX_BYTES = 5_000_000
TOO_MANY_BYTES = f"The file is larger than {MAX_BYTES // 10**6} MB, which is the limit."


def is_workbook(raw: bytes) -> bool:
    return raw.startswith(workbooks.SIGNATURES)


def readings(
    raw: bytes, is_header: Callable[[Row], bool], encoding: str | None = None
) -> Iterator[list[Sheet]]:
    """The file's sheets. Text whose code page must be guessed has several, the likeliest first."""
    if len(raw) > MAX_BYTES:
        raise TooLarge(TOO_MANY_BYTES)
    if is_workbook(raw):
        yield workbooks.sheets(raw)
        return
    for name in [encoding] if encoding else likely_encodings(raw):
        rows = rows_of(delimited.records(decode(raw, name), is_header))
        is_guess = not encoding and name in CODE_PAGES
        yield [Sheet(rows, guessed_encoding=name if is_guess else None)]
