"""Spreadsheets: bytes as numbered rows, whatever saved them. `writing` turns rows into CSV."""

import re
from collections.abc import Callable

from app.system.spreadsheets import delimited, workbooks
from app.system.spreadsheets.decoding import SAVE_AS, decode
from app.system.spreadsheets.rows import Row, Sheet, rows_of
from umpire.engine.refusals import Malformed, TooLarge

__all__ = ["MAX_BYTES", "TOO_MANY_BYTES", "read"]

MAX_BYTES = 5_000_000
TOO_MANY_BYTES = f"The file is larger than {MAX_BYTES // 10**6} MB, which is the limit."

_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or one with a password",
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "a rich text document",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!": "a compressed archive",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": "a web page or XML",
}


def read(raw: bytes, is_header: Callable[[Row], bool]) -> list[Sheet]:
    if len(raw) > MAX_BYTES:
        raise TooLarge(TOO_MANY_BYTES)
    if raw.startswith((b"PK\3\4", b"PK\5\6")):
        return [Sheet(rows_of(cells), name) for name, cells in workbooks.sheets(raw).items()]
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, raw):
            raise Malformed(f"That is {kind}, which cannot be read. {SAVE_AS}")
    text, encoding = decode(raw)
    if re.match(r"(?s).{0,30}[\0-\10]{4}", text):
        raise Malformed(f"That is neither text nor a workbook. {SAVE_AS}")
    return [Sheet(rows_of(delimited.records(text, is_header)), inferred_encoding=encoding)]
