"""The one writer of CSV files, in the form that its reader's Excel expects."""

import csv
import io
import locale
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

from app.system.spreadsheets.rows import FORMULA

Separator = Literal["comma", "semicolon"]

_DECIMAL_COMMA = re.compile(
    r"(?!es[-_](mx|us))(bg|ca|cs|da|de|el|es|et|fi|fr|fy|hr|hu|is|it|lt|lv|nb|nl|nn|no|pl|pt|ro"
    r"|ru|sk|sl|sr|sv|tr|uk)(?![a-z])|en[-_](at|be|de|dk|fi|nl|se|za)",
    re.IGNORECASE,
)


def separator_for(language: str) -> Separator:
    """Where numbers have a decimal comma, Excel splits a CSV file only at semicolons."""
    return "semicolon" if _DECIMAL_COMMA.match(language) else "comma"


def local_separator() -> Separator:
    """For this computer's region."""
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        # Deprecated, but its successor gives “Dutch_Netherlands” on Windows instead of “nl_NL”.
        return separator_for(locale.getdefaultlocale(("LC_ALL", "LC_NUMERIC", "LANG"))[0] or "")
    return "comma"


def as_csv(table: Iterable[Sequence[str]], separator: Separator = "comma") -> bytes:
    """With the mark by which Excel knows UTF-8."""
    delimiter, point = (";", ",") if separator == "semicolon" else (",", ".")
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(
        [_cell(cell, point) for cell in row] for row in table
    )
    return text.getvalue().encode("utf-8-sig")


def _cell(text: str, point: str) -> str:
    """A number stays a number, and text that Excel would run gets an apostrophe before it."""
    if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text):
        return text.replace(".", point)
    return re.sub(f"^(?={FORMULA})", "'", text)
