"""The table that a file holds: its encoding, sheet, header and columns, as guessed or chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from app.features.cast import headings
from app.features.cast.choices import NAMES, Choices
from app.features.cast.columns import Columns, guessed
from app.features.cast.names import Names
from app.system import spreadsheets
from app.system.spreadsheets.encodings import CODE_PAGES
from app.system.spreadsheets.rows import HEAD_ROWS, MAX_ROWS, TOO_MANY_ROWS, Row, Sheet
from umpire.engine.fields import MAX_NAME
from umpire.engine.refusals import Malformed, TooLarge
from umpire.text.words import listed, plain

NO_ROW = Row(0, ())

Readings = Sequence[Sequence[Sheet]]
"""A file's sheets in each encoding that it may have, the likeliest first."""


@dataclass(frozen=True, slots=True)
class Spelling:
    """How a list's accents come out in one encoding."""

    encoding: str
    label: str
    names: tuple[str, ...]
    """Enough of the players, teams and roles to show each accented letter."""


@dataclass(frozen=True, slots=True)
class Table:
    sheets: Sequence[Sheet]
    sheet: Sheet
    columns: Columns
    rows: Sequence[Row]
    """Those below the header, with their cells as mended."""
    doubt: str | None
    """What has to be chosen before any row can be read."""

    @property
    def above(self) -> list[Row]:
        return [row for row in self.sheet.rows if row.number < self.columns.header.number]


def readings_of(raw: bytes, encoding: str | None) -> Readings:
    """A code page that garbles the headings is the wrong one."""
    readings = list(spreadsheets.readings(raw, headings.is_header, encoding))
    if not any(sheet.rows for sheet in readings[0]):
        raise Malformed("The list is empty.")
    if len(readings) == 1:
        return readings
    headers = [headings.header_among(sheet.rows) or NO_ROW for [sheet] in readings]
    best = max(map(headings.strength, headers))
    return [it for it, row in zip(readings, headers, strict=True) if headings.strength(row) == best]


def spelt_in(readings: Readings, encoding: str | None) -> list[Sheet]:
    """The sheets that hold anything: in that encoding if the file can be, or in the likeliest."""
    wanted = (sheets for sheets in readings if sheets[0].guessed_encoding == encoding)
    return [sheet for sheet in next(wanted, readings[0]) if sheet.rows]


def table_of(readings: Readings, choices: Choices, names: Names) -> Table:
    sheets = spelt_in(readings, choices.encoding)
    sheet, *rivals = _likeliest(sheets, choices)
    header = _header(sheet, choices, names)
    below = [row for row in sheet.rows if row.number > header.number]
    if len(below) > MAX_ROWS:
        raise TooLarge(TOO_MANY_ROWS)
    below = [row for row in below if row.cells != header.cells]  # It may be on every page.
    columns = guessed(header, below, names)
    for name, meaning in choices.columns.items():
        columns = columns.choosing(columns.called(name), meaning)
    doubt = columns.doubt()
    if rivals:
        titles = listed(f"“{it.name}”" for it in (sheet, *rivals))
        doubt = f"The sheets {titles} could each be the cast. Choose which is."
    return Table(sheets, sheet, columns, _mended(below, columns, choices), doubt)


def spellings(readings: Readings, picked: Columns) -> list[Spelling]:
    """Those that differ, the likeliest first. A workbook or a file in Unicode has none."""
    found: dict[tuple[str, ...], Spelling] = {}
    for sheet, *_ in readings:
        if encoding := sheet.guessed_encoding:
            shown = tuple(dict.fromkeys(_accented(picked, sheet)))
            found.setdefault(shown, Spelling(encoding, CODE_PAGES[encoding], shown))
    return list(found.values())


def _accented(columns: Columns, sheet: Sheet) -> Iterator[str]:
    seen: set[str] = set()
    for row in sheet.rows:
        if row.number > columns.header.number and not "".join(row.cells).isascii():
            whole_name = columns.text(row, *NAMES)
            others = columns.of("team", "role", "pronouns")
            for cell in (whole_name, *(row[c] for c in others)) if columns.meanings else row:
                if letters := set(filterfalse(str.isascii, cell)) - seen:
                    seen |= letters
                    yield cell[:MAX_NAME]


def _likeliest(sheets: Sequence[Sheet], choices: Choices) -> Sequence[Sheet]:
    """Several only if nothing tells them apart. A list of names alone yields to one with teams."""
    if choices.sheet and sheets[0].name:
        if named := [it for it in sheets if plain(it.name or "") == plain(choices.sheet)]:
            return named[:1]
        titles = listed(f"“{sheet.name}”" for sheet in sheets)
        raise Malformed(f"No sheet with rows is called “{choices.sheet[:60]}”. There is {titles}.")

    def likelihood(sheet: Sheet) -> tuple[bool, bool, bool, bool]:
        header = _with_chosen_heading(sheet, choices) or headings.header_among(sheet.rows)
        if header is None:
            return False, False, False, False
        has_teams = any(map(headings.is_about_teams, header))
        return True, header is not sheet.rows[-1], headings.strength(header)[0], has_teams

    if len(sheets) == 1:
        return sheets
    scores = [likelihood(sheet) for sheet in sheets]
    best = [sheet for sheet, score in zip(sheets, scores, strict=True) if score == max(scores)]
    return best if max(scores)[1] else best[:1]


def _header(sheet: Sheet, choices: Choices, names: Names) -> Row:
    if choices.header is not None:
        for row in NO_ROW, *sheet.rows:
            if row.number == choices.header:
                return row
        raise Malformed(f"Row {choices.header} is empty, so it cannot be the header.")
    if found := _with_chosen_heading(sheet, choices) or headings.header_among(sheet.rows):
        return found
    widest = max(sheet.rows[:HEAD_ROWS], key=lambda row: sum(map(bool, row)))
    cells = list(filter(None, widest))
    is_somebody = any("@" in it or names.is_team(it) or names.is_role(it) for it in cells)
    return widest if cells[0].endswith(("?", ":")) or (cells[1:] and not is_somebody) else NO_ROW


def _with_chosen_heading(sheet: Sheet, choices: Choices) -> Row | None:
    """A capital or two is a column's letter, which any cell might happen to hold."""
    wanted = {plain(name) for name in choices.columns if len(name) > 2}
    rows = sheet.rows[:HEAD_ROWS] if wanted else ()
    return next((row for row in rows if wanted <= set(map(plain, row))), None)


def _mended(rows: Sequence[Row], columns: Columns, choices: Choices) -> list[Row]:
    by_number = {row.number: row for row in rows}
    for number in (*choices.skipped, *(mend.row for mend in choices.mends)):
        if number not in by_number:
            raise Malformed(f"The list has nobody in row {number}.")
    for mend in choices.mends:
        cells = [*by_number[mend.row].cells]
        cells += [""] * (columns.width - len(cells))
        cells[columns.called(mend.column)] = mend.text
        by_number[mend.row] = Row(mend.row, cells)
    return list(by_number.values())
