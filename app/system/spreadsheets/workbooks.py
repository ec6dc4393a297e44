"""The sheets of a workbook, which is measured before it is trusted to a parser."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from app.system.spreadsheets.rows import UNREADABLE, Sheet, rows_of
from umpire.engine.refusals import Malformed, Refusal, TooLarge

_ZIP, _XLS = b"PK\3\4", b"\xd0\xcf\x11\xe0"
SIGNATURES = _ZIP, _XLS

MAX_UNPACKED_BYTES = 50_000_000
MAX_ELEMENTS = 300_000
"""Of XML, each of which takes time to parse. That is 2,000 rows of some 35 filled columns."""
MAX_SECONDS = 10

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_SPRAWLS = (
    "The workbook has far more rows, columns or sheets than a list of 2,000 rows needs, though "
    "they may be empty. Copy the list to a new workbook."
)


def sheets(raw: bytes) -> list[Sheet]:
    """Those that are not hidden."""
    if raw.startswith(_ZIP):
        _check_size(raw)
    parser = sys.executable, "-P", Path(__file__).with_name("workbook_parser.py")
    try:
        done = subprocess.run(parser, input=raw, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise TooLarge(_SPRAWLS) from None
    if done.returncode == 1:
        raise Malformed(UNREADABLE)
    if done.returncode:
        raise TooLarge(_SPRAWLS)
    return [Sheet(rows_of(rows), name) for name, rows in json.loads(done.stdout).items()]


def _check_size(raw: bytes) -> None:
    try:
        with ZipFile(BytesIO(raw)) as archive:
            _check_parts(archive)
    except Refusal:
        raise
    except Exception:  # A damaged archive makes zipfile raise errors of many kinds.
        raise Malformed(UNREADABLE) from None


def _check_parts(archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise TooLarge(
            f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB, which is the "
            "limit. Copy the list to a new workbook."
        )
    elements = 0
    for part in archive.infolist():
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without bound.
            raise Malformed(UNREADABLE)
        with archive.open(part) as file:
            content = file.read(part.file_size)  # Never more than it owned up to.
        if not content.startswith(_PICTURES):
            elements += content.count(b"<") - content.count(b"</")
        if elements > MAX_ELEMENTS:
            raise TooLarge(_SPRAWLS)
