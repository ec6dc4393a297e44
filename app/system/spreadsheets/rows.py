"""A sheet as numbered rows of text, whichever kind of file it came from."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from umpire.engine.refusals import TooLarge

MAX_ROWS = 2_000
"""Below the header, and not counting empty ones."""
HEAD_ROWS = 30
"""The header is among the first so many rows that hold anything."""
MAX_COLUMNS = 500
MAX_CELL = 1_000
"""No more of a cell is looked at."""

TOO_MANY_ROWS = f"The list has more than {MAX_ROWS:,} rows, which is the limit."
SAVE_AS = "Save it as “CSV UTF-8” or as an Excel workbook (.xlsx)."
UNREADABLE = (
    "That is neither text nor a workbook that can be read. It may be damaged, or have a password. "
    f"{SAVE_AS}"
)

_INVISIBLE = dict.fromkeys(map(ord, "\0\xad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
FORMULA = r"'*[=+\-@\t\r]"
"""How a cell starts if a spreadsheet would run it."""

NumberedCells = tuple[int, list[str]]


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As the spreadsheet shows it."""
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        """A cell as it looks: with no stray spaces, and nothing that cannot be seen."""
        cell = self.cells[column][:MAX_CELL] if column < len(self.cells) else ""
        text = " ".join(unicodedata.normalize("NFC", cell.translate(_INVISIBLE)).split())
        return re.sub(f"^'(?={FORMULA})", "", text)

    def __iter__(self) -> Iterator[str]:
        return (self[column] for column in range(len(self.cells)))


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: Sequence[Row]
    """Those that hold anything."""
    name: str | None = None
    """Only a workbook's sheets have one."""
    guessed_encoding: str | None = None


def rows_of(records: Iterable[NumberedCells]) -> list[Row]:
    rows = []
    for number, cells in records:
        if any(cells[MAX_COLUMNS:]):
            raise TooLarge(f"Row {number} has more than {MAX_COLUMNS} columns, which is the limit.")
        if any(row := Row(number, cells[:MAX_COLUMNS])):
            rows.append(row)
        if len(rows) > HEAD_ROWS + MAX_ROWS:
            raise TooLarge(TOO_MANY_ROWS)
    return rows
