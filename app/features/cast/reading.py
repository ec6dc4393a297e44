"""The organisers' list as a cast: all of it, or else every fault that it has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse

from app.features.cast.columns import Columns, columns_of, header_among, is_header
from app.features.cast.names import Names, Unseatable
from app.system import spreadsheets
from app.system.spreadsheets.encodings import CODE_PAGES
from app.system.spreadsheets.rows import MAX_ROWS, TOO_MANY_ROWS, Row, Sheet
from umpire.engine.cast import CastList, CastOptions, Listing, fault_of, name_key
from umpire.engine.fields import MAX_NAME
from umpire.engine.refusals import Malformed, TooLarge
from umpire.text.words import counted, listed

_NOBODY = re.compile(r"|(total|totaal|summe|gesamt)[\W\d]*", re.IGNORECASE)
"""An empty cell, or the sum under a column of payments."""


class FaultyRows(Malformed):
    """The file could be read, but not all that it says."""


@dataclass(frozen=True, slots=True)
class Spelling:
    """How a list's accents come out in one encoding."""

    encoding: str
    label: str
    names: tuple[str, ...]
    """Enough of the players, teams and roles to show each accented letter."""


def spellings(raw: bytes) -> list[Spelling]:
    """Those that differ, the likeliest first. A workbook or a file in Unicode has none."""
    found: dict[tuple[str, ...], Spelling] = {}
    for sheets in _readings(raw, None):
        sheet, place = _the_list(sheets)
        if encoding := sheet.guessed_encoding:
            below = sheet.rows[place + 1 :]
            names = _accented(columns_of(sheet.rows[place], below), below)
            found.setdefault(names, Spelling(encoding, CODE_PAGES[encoding], names))
    return list(found.values())


def read(raw: bytes, options: CastOptions, encoding: str | None = None) -> CastList:
    """With no encoding, in the likeliest."""
    sheets = next(_readings(raw, encoding))
    sheet, place = _the_list(sheets)
    header, above, below = sheet.rows[place], sheet.rows[:place], sheet.rows[place + 1 :]
    if len(below) > MAX_ROWS:
        raise TooLarge(TOO_MANY_ROWS)
    below = [row for row in below if row.cells != header.cells]  # It may be on every page.
    columns = columns_of(header, below)
    roll = _Roll(columns, Names(options), is_text=sheet.name is None)
    for row in above:
        roll.pass_over(row)
    for row in below:
        roll.add(row)
    listings = roll.listings()
    notes = (*_notes(sheet, sheets, above, roll.blank), *columns.notes())
    return CastList(listings, columns.role is not None, notes)


def _readings(raw: bytes, encoding: str | None) -> Iterator[list[Sheet]]:
    """A code page that garbles the headings is the wrong one."""
    any_headed = False
    for sheets in spreadsheets.readings(raw, is_header, encoding):
        if not any(sheet.rows for sheet in sheets):
            raise Malformed("The list is empty.")
        if any(header_among(sheet.rows) is not None for sheet in sheets):
            any_headed = True
            yield sheets
    if not any_headed:
        raise Malformed(
            "No header was found. Above the players there must be a row that names the columns: "
            "“Player” (or “First name” and “Last name”), and “Team” or “Role” or both."
        )


def _accented(columns: Columns, rows: Sequence[Row]) -> tuple[str, ...]:
    first_with: dict[str, str] = {}
    for cell in filterfalse(str.isascii, chain.from_iterable(map(columns.read, rows))):
        for letter in filterfalse(str.isascii, cell):
            first_with.setdefault(letter, cell[:MAX_NAME])
    return tuple(dict.fromkeys(first_with.values()))


def _the_list(sheets: Sequence[Sheet]) -> tuple[Sheet, int]:
    """The one sheet that has a header, and the header's place among its rows."""
    places = ((sheet, header_among(sheet.rows)) for sheet in sheets)
    headed = [(sheet, place) for sheet, place in places if place is not None]
    filled = [(sheet, place) for sheet, place in headed if sheet.rows[place + 1 :]] or headed[:1]
    if len(filled) > 1:
        names = listed(f"“{sheet.name}”" for sheet, _ in filled)
        raise Malformed(
            f"The sheets {names} could each be the cast. Hide all but one, or paste its rows."
        )
    return filled[0]


def _notes(
    sheet: Sheet, sheets: Sequence[Sheet], above: Sequence[Row], blank: Sequence[int]
) -> Iterator[str]:
    if len(sheets) > 1:
        yield f"Only the sheet “{sheet.name}” was read."
    if sheet.guessed_encoding:
        yield (
            f"The file was read as {CODE_PAGES[sheet.guessed_encoding]}. Check the accents. "
            "If they are wrong, give the file’s encoding, such as cp1250."
        )
    if above:
        yield f"Skipped above the header: {_numbered([row.number for row in above])}."
    if blank:
        yield f"Skipped for having no player, team or role: {_numbered(blank)}."


def _numbered(rows: Sequence[int]) -> str:
    more = [f"{len(rows) - 10} more"] if len(rows) > 10 else []
    return f"row{'s' * (len(rows) > 1)} {listed([*rows[:10], *more])}"


class _Roll:
    """Takes the rows one by one, and remembers where each player and role came first."""

    def __init__(self, columns: Columns, names: Names, is_text: bool) -> None:
        self.blank: list[int] = []
        self._columns = columns
        self._names = names
        self._is_text = is_text
        self._listings: list[Listing] = []
        self._faults: dict[int, list[str]] = {}
        self._sound_rows: dict[tuple[str, ...], int] = {}
        self._players: dict[str, int] = {}
        self._roles: dict[str, list[int]] = {}

    def pass_over(self, row: Row) -> None:
        """A title is no loss, but a player would be, as when a sort has moved the header down."""
        player, _, role = self._columns.read(row)
        if player and self._names.is_role(role):
            self._fault(row.number, "This player is above the header. Move the header up.")

    def add(self, row: Row) -> None:
        player, team_text, role_text = self._columns.read(row)
        if self._is_text and self._spills(row):
            # Its cells may be in the wrong columns, so none of them is quoted.
            cause = "There are more cells than headings. A name with a comma needs quotation marks."
            self._fault(row.number, cause)
            return
        if not (team_text or role_text) and _NOBODY.fullmatch(player):
            self.blank.append(row.number)
            return
        if first := self._sound_rows.get(said := (player, team_text, role_text)):
            self._fault(row.number, f"{player} is listed twice: also in row {first}. Remove one.")
            return
        self._check_player(row.number, player)
        if self._columns.team is None and not role_text:
            team_text = self._names.team_of(player)
        try:
            team, role = self._names.seat(player, team_text, role_text)
        except Unseatable as fault:
            self._fault(row.number, str(fault))
            return
        if row.number not in self._faults:
            self._sound_rows[said] = row.number
        if role:
            self._roles.setdefault(role, []).append(row.number)
        if not self._faults:
            self._listings.append(Listing(player=player, team=team, role=role))

    def listings(self) -> list[Listing]:
        self._check_roles()
        if self._faults:
            rows = (f"Row {n}: {' '.join(causes)}" for n, causes in sorted(self._faults.items()))
            lead = (
                f"The list has {counted(len(self._faults), 'faulty row')}, so none of it is used."
            )
            raise FaultyRows("\n".join([lead, *rows, *self._columns.lacking()]))
        if not self._listings:
            raise Malformed(
                f"There is nobody below the header in row {self._columns.header.number}."
            )
        return self._listings

    def _spills(self, row: Row) -> bool:
        return any(map(str.strip, row.cells[len(self._columns.header.cells) :]))

    def _check_player(self, number: int, player: str) -> None:
        if fault := fault_of(player):
            self._fault(number, fault)
        elif (first := self._players.setdefault(name_key(player), number)) != number:
            self._fault(number, f"{player} is also in row {first}. Remove one, or add an initial.")

    def _check_roles(self) -> None:
        for role, (first, *again) in self._roles.items():
            if again:
                free = self._names.instead_of(role, self._roles)
                hint = f" The nearest free role is {self._names.role(free)}." if free else ""
                cause = f"{self._names.role(role)} is given twice: also in row {first}.{hint}"
                for number in again:
                    self._fault(number, cause)

    def _fault(self, number: int, cause: str) -> None:
        self._faults.setdefault(number, []).append(cause)
