"""The organisers' list as a cast: all of it, or else every fault that it has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.features.cast import tables
from app.features.cast.answers import Answers
from app.features.cast.choices import NAMES, NO_CHOICES, WISHES, Choices, Meaning
from app.features.cast.friends import Friends
from app.features.cast.names import Names, Unseatable
from app.features.cast.tables import Table
from app.system.spreadsheets.encodings import CODE_PAGES
from app.system.spreadsheets.rows import Row
from umpire.engine.cast import UMPIRES_TEAM, CastList, CastOptions, Listing, fault_of, name_key
from umpire.engine.refusals import Malformed
from umpire.text.words import as_seen, counted, listed, plain

MAX_PRONOUNS = 30
_MOST_WISHES = 24
_TOTAL = re.compile(r"(total|totaal|summe|gesamt)[\W\d]*", re.IGNORECASE)
_VACANT = re.compile(r"[\W_]*|tb[acd]|open|vacant|vrij|offen|frei", re.IGNORECASE)
_NO_PRONOUNS = re.compile(r"[\W_]*|n/?a|n\W?v\W?t\W?|.*(not (to )?say|liever niet|keine angabe).*")
_FIELDS: dict[str, tuple[Meaning, ...]] = {
    "wishes": WISHES,
    "friends": ("friends",),
    "would_lead": ("lead",),
    "pronouns": ("pronouns",),
    "no_photos": ("photos",),
}


class FaultyRows(Malformed):
    """The file could be read, but not all that it says."""


@dataclass(frozen=True, slots=True)
class Fault:
    row: int
    cause: str
    rival: int | None = None
    """The earlier row that has the same person."""


def read(raw: bytes, options: CastOptions, choices: Choices = NO_CHOICES) -> CastList:
    return Reading(tables.readings_of(raw, choices.encoding), options, choices).cast()


class Reading:
    """A list as far as it can be read, with what stands in the way of the rest."""

    def __init__(self, readings: tables.Readings, options: CastOptions, choices: Choices) -> None:
        self._readings, self.choices, self.names = readings, choices, Names(options)
        self.table: Table = tables.table_of(readings, choices, self.names)
        self.answers = Answers(self.table, choices.answers, self.names)
        self.faults: list[Fault] = []
        self.players: dict[int, str] = {}
        """By row, the name of everybody who is taken from the list."""
        self.listings: dict[int, Listing] = {}
        self.passed_over: dict[int, str] = {}
        """By row, why it adds nobody, although it was not unticked."""
        self.is_recalled = False
        """Whether choices that were made for an earlier export are among them."""
        self._options, self._columns = options, self.table.columns
        self._first_rows: dict[str, Row] = {}
        self._strangers: list[int] = []
        if not self.table.doubt:
            self._read()

    def cast(self) -> CastList:
        if self.table.doubt:
            raise Malformed(self.table.doubt)
        causes: dict[int, list[str]] = {}
        for fault in self.faults:
            causes.setdefault(fault.row, []).append(fault.cause)
        for question in self.answers.questions.values():
            for row in question.rows if question.means is None else ():
                causes.setdefault(row, []).append(question.fault)
        if causes:
            lead = f"The list has {counted(len(causes), 'faulty row')}, so none of it is used."
            rows = (f"Row {row}: {' '.join(each)}" for row, each in sorted(causes.items()))
            raise FaultyRows("\n".join([lead, *rows]))
        if not self.listings:
            raise Malformed("There is nobody below the header.")
        notes = (*self._notes_on_the_file(), *self.notes_on_rows(), *self._columns.notes())
        return CastList(list(self.listings.values()), bool(self._columns.of("role")), notes)

    def spellings(self) -> list[tables.Spelling]:
        """The one that is used comes first."""
        found = tables.spellings(self._readings, self._columns)
        return sorted(found, key=lambda it: it.encoding != self.choices.encoding)

    def doubts_spelling(self) -> bool:
        """An encoding that was picked last time is only known to suit the letters seen then."""
        if not (self.choices.encoding and self.is_recalled):
            return not self.choices.encoding
        known = {letter for it in self._options.players.values() for letter in it.player}
        return any(not it.isascii() and it not in known for it in "".join(self.players.values()))

    def notes_on_rows(self) -> Iterator[str]:
        if self.is_recalled:
            yield "The choices that you made for this form last time are applied."
        if not self._columns.header.cells and self.players:
            yield "The list has no header, so its first row is read as a player."
        for why in dict.fromkeys(self.passed_over.values()):
            yield f"{why}: {_numbered([n for n, it in self.passed_over.items() if it == why])}."
        if self._strangers:
            yield (
                "Friends who are not on the list, or who could be several people, are left out: "
                f"{_numbered(self._strangers)}."
            )

    def _notes_on_the_file(self) -> Iterator[str]:
        sheet = self.table.sheet
        if len(self.table.sheets) > 1:
            yield f"Only the sheet “{sheet.name}” was read."
        if sheet.guessed_encoding and not self.choices.encoding:
            yield (
                f"The file was read as {CODE_PAGES[sheet.guessed_encoding]}. Check the accents. "
                "If they are wrong, give the file’s encoding, such as cp1250."
            )
        if above := self.table.above:
            yield f"Skipped above the header: {_numbered([row.number for row in above])}."
        if self.choices.skipped:
            yield f"Left out by choice: {_numbered(sorted({*self.choices.skipped}))}."

    def _read(self) -> None:
        for row in self.table.above if self.choices.header is None else ():
            # A title is no loss, but a player would be, as when a sort has moved the header down.
            role = self._columns.text(row, "role")
            if self._columns.text(row, *NAMES) and self.names.is_role(role):
                self._fault(row, "This player is above the header. Move the header up.")
        skipped = set(self.choices.skipped)
        rows = [it for it in self.table.rows if it.number not in skipped and self._admit(it)]
        self._friends = Friends(self.players.values())
        self._spelt = {name_key(player): player for player in self.players.values()}
        self._kept = [
            field
            for field, meanings in _FIELDS.items()
            if not (self._columns.of(*meanings) or self._columns.hinted(*meanings))
        ]
        for row in rows:
            try:
                self._add(row)
            except Unseatable as fault:
                self._fault(row, str(fault))
        self._check_roles()

    def _admit(self, row: Row) -> bool:
        """Whether the row is a person who has not come before."""
        player = self._columns.text(row, *NAMES)
        if self._spills(row):
            # Its cells may be in the wrong columns, so none of them is quoted.
            cause = "There are more cells than headings. A name with a comma needs quotation marks."
            self._fault(row, cause)
        elif why := self._why_nobody(row, player):
            self.passed_over[row.number] = why
        elif fault := fault_of(player):
            self._fault(row, fault)
        elif (first := self._first_rows.setdefault(name_key(player), row)) is row:
            self.players[row.number] = player
            return True
        elif self._said(first) == self._said(row):
            self.passed_over[row.number] = "Counted once, since the same answers came before"
        else:
            cause = f"{player} is also in row {first.number}. Leave one out, or add an initial."
            self.faults.append(Fault(row.number, cause, first.number))
        return False

    def _spills(self, row: Row) -> bool:
        """A chosen header may well be shorter than its rows."""
        headed = len(self._columns.header.cells)
        is_judged = self.table.sheet.name is None and headed and self.choices.header is None
        is_mended = any(mend.row == row.number for mend in self.choices.mends)
        return bool(is_judged and any(map(str.strip, row.cells[headed:])) and not is_mended)

    def _why_nobody(self, row: Row, player: str) -> str | None:
        team, role = self._columns.text(row, "team"), self._columns.text(row, "role")
        is_silent = not (team or role or self._columns.text(row, *WISHES))
        if is_silent and (not player or _TOTAL.fullmatch(player)):
            return "Skipped for having no player, team or role"
        is_place = role or (team and sum(map(bool, row)) == 1 + bool(player))
        if is_place and _VACANT.fullmatch(player):
            return "Left open, since nobody is named"
        if self.answers.tick("ticket", row) == "absent":
            return "Left out for their ticket"
        return None

    def _said(self, row: Row) -> list[list[str]]:
        """With any e-mail address, since two people can share a name and a wish."""
        cells = (it for c, it in enumerate(row) if c in self._columns.meanings or "@" in it)
        return [re.findall(r"\w+", plain(cell)) for cell in cells]

    def _add(self, row: Row) -> None:
        player, columns, answers = self.players[row.number], self._columns, self.answers
        earlier = self._options.players.get(name_key(player))
        role_text = columns.text(row, "role")
        has_role = self.names.is_role(role_text)
        teams = [it for c in columns.of("team") for it in answers.teams(row, c, has_role)]
        if answers.tick("ticket", row) == "umpire":
            teams = [UMPIRES_TEAM]
        if teams != [UMPIRES_TEAM]:  # An umpire's job can be called anything.
            role_text = answers.role(row)
        team, role = self.names.seat(teams, role_text)
        if team:  # Nothing is asked about the wishes of somebody whose place is settled.
            cells = (part for c in columns.of(*WISHES) for part in self.names.teams_in(row[c]))
            wishes = [it for _, some in cells for it in some]
        else:
            wishes = [*teams, *answers.wishes(row)]
        if set(wishes) == {UMPIRES_TEAM}:
            team = team or UMPIRES_TEAM
        if earlier and not team and not columns.of("team"):
            was_a_ticket = earlier.team == UMPIRES_TEAM and columns.of("ticket")
            team = None if was_a_ticket else earlier.team
        fields: dict[str, Any] = {
            "wishes": wishes,
            "friends": self._friends_of(row),
            "would_lead": answers.tick("lead", row) == "lead",
            "pronouns": self._pronouns(row),
            "no_photos": answers.tick("photos", row) == "no-photos",
        }
        # What a list does not ask stays as it was, so that an exported cast loses nothing.
        fields |= {it: fields[it] or getattr(earlier, it) for it in self._kept if earlier}
        known = (it for it in dict.fromkeys(fields["wishes"]) if it in self._options.teams)
        fields["wishes"] = tuple(known)[:_MOST_WISHES]
        present = (self._spelt.get(name_key(friend)) for friend in fields["friends"])
        fields["friends"] = tuple(filter(None, present))
        self.listings[row.number] = Listing(player=player, team=team, role=role, **fields)

    def _friends_of(self, row: Row) -> tuple[str, ...]:
        text = ", ".join(filter(None, (row[column] for column in self._columns.of("friends"))))
        friends, has_strangers = self._friends.named(text, self.players[row.number])
        if has_strangers:
            self._strangers.append(row.number)
        return friends

    def _pronouns(self, row: Row) -> str | None:
        text = self._columns.text(row, "pronouns")
        if _NO_PRONOUNS.fullmatch(as_seen(text)):
            return None
        if len(text) > MAX_PRONOUNS:
            self._fault(row, f"A badge has room for {MAX_PRONOUNS} characters of pronouns.")
            return None
        return text

    def _check_roles(self) -> None:
        first_rows: dict[str | None, int] = {}
        taken = {listing.role for listing in self.listings.values()}
        hints: dict[str, str] = {}
        for number, listing in self.listings.items():
            if (role := listing.role) and (first := first_rows.setdefault(role, number)) != number:
                if role not in hints:
                    free = self.names.instead_of(role, taken)
                    hints[role] = (
                        f" The nearest free role is {self.names.role(free)}." if free else ""
                    )
                cause = f"{self.names.role(role)} is given twice: also in row {first}.{hints[role]}"
                self.faults.append(Fault(number, cause))

    def _fault(self, row: Row, cause: str) -> None:
        self.faults.append(Fault(row.number, cause))


def _numbered(rows: Sequence[int]) -> str:
    more = [f"{len(rows) - 10} more"] if len(rows) > 10 else []
    return f"row{'s' * (len(rows) > 1)} {listed([*rows[:10], *more])}"
