"""Finding a cast list's header, and which of its columns hold the players, teams and roles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from app.system.spreadsheets.rows import HEAD_ROWS, Row
from umpire.engine.refusals import Malformed
from umpire.text.words import listed, plain

_HEADINGS = {
    "player": "player, player name, name of player, full name, real name, participant, "
    "participant name, attendee, attendee name, person, played by, first and last name, "
    "speler, spelersnaam, naam speler, volledige naam, deelnemer, voor en achternaam, "
    "spieler, spielerin, spielername, teilnehmer, teilnehmerin, vollständiger name, "
    "vor und nachname",
    "name": "name, naam, namen",
    "first name": "first name, first, given name, forename, voornaam, roepnaam, vorname",
    "infix": "infix, name prefix, tussenvoegsel, voorvoegsel, tv, namenszusatz",
    "last name": "last name, last, surname, family name, achternaam, familienaam, nachname, "
    "familienname",
    "team": "team, team name, team id, faction, nation, ploeg, factie, teamnaam, fraktion, "
    "mannschaft",
    "side": "side, group, party, groep, partij, kant, volk, gruppe, partei, seite",
    "role": "role, role name, role id, character, character name, cast as, rol, personage, "
    "karakter, rolle, rollen, charakter, figur",
    "part": "part, position, plays, functie, funktion",
}
"""What a column holds, by its usual headings. `side` and `part` stand in for `team` and `role`."""
_FILLERS = re.compile(
    r"\(.*?\)|'s\b|\b(what|which|welke?|is|your|the|assigned|final|wat|je|jouw|uw|dein|deine|ihr|ihre)\b"
)
_NAME_PARTS = ("first name", "infix", "last name")
_MAX_HEADING = 60


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", _FILLERS.sub("", plain(heading))).removesuffix("s")


_KINDS = {_key(heading): kind for kind, text in _HEADINGS.items() for heading in text.split(",")}


def _kind(heading: str) -> str | None:
    """“Team / faction” is a team's column, since both of its words are."""
    if not heading or len(heading) > _MAX_HEADING:
        return None
    kinds = {_KINDS.get(_key(part)) for part in re.split(r"/| or ", heading.lower())}
    return kinds.pop() if len(kinds) == 1 else None


def is_header(row: Row) -> bool:
    kinds = set(map(_kind, row))
    names = kinds & {"player", "name", "first name", "last name"}
    return bool(names and kinds & {"team", "side", "role", "part"})


def header_among(rows: Sequence[Row]) -> int | None:
    """Its place in `rows`. Of two headers on top of each other, the upper only groups columns."""
    for place, row in enumerate(rows[:HEAD_ROWS]):
        if is_header(row) and not any(map(is_header, rows[place + 1 : place + 2])):
            return place
    return None


@dataclass(frozen=True, slots=True)
class Columns:
    header: Row
    name: tuple[int, ...]
    """The parts of a player's name, in the order that they are said in."""
    team: int | None
    role: int | None

    def read(self, row: Row) -> tuple[str, str, str]:
        """The player, team and role. No other cell is ever taken from a row."""
        team, role = ("" if column is None else row[column] for column in (self.team, self.role))
        return " ".join(filter(None, (row[column] for column in self.name))), team, role

    def notes(self) -> Iterator[str]:
        yield f"Players are read from {_titles(self.header, self.name)}."
        for things, column in ("teams", self.team), ("roles", self.role):
            if column is None:
                yield f"No column of {things} was found."
            else:
                yield f"{things.capitalize()} are read from {_titles(self.header, [column])}."
        if self._unused:
            yield f"Ignored, and not stored: {_titles(self.header, self._unused)}."

    def lacking(self) -> Iterator[str]:
        """A sign-up form's “Which team would you like?” holds wishes, until somebody says not."""
        for kind, column in ("team", self.team), ("role", self.role):
            alike = [c for c in self._unused if kind in self.header[c].lower()]
            if column is None and alike:
                yield (
                    f"No column of {kind}s was found. To use {_titles(self.header, alike[:1])}, "
                    f"change its heading to “{kind.capitalize()}”."
                )

    @property
    def _unused(self) -> list[int]:
        used = {*self.name, self.team, self.role}
        return [c for c, heading in enumerate(self.header) if heading and c not in used]


def columns_of(header: Row, rows: Sequence[Row]) -> Columns:
    found: dict[str | None, list[int]] = {}
    for column, heading in enumerate(header):
        found.setdefault(_kind(heading), []).append(column)

    def only(thing: str, *kinds: str) -> int | None:
        candidates = next((found[kind] for kind in kinds if kind in found), [])
        if len(candidates) > 1:
            raise _rivals(header, candidates, thing)
        return candidates[0] if candidates else None

    parts = {kind: c for kind in _NAME_PARTS if (c := only(kind, kind)) is not None}
    halves = [column for kind, column in parts.items() if kind != "infix"]
    whole = sorted(found.get("player", []) + found.get("name", []))
    if "name" in found and len(whole) == len(halves) == 1 and not _repeats(rows, *whole, *halves):
        # Beside “Vorname” or “Surname”, a plain “Name” is the other half.
        parts["last name" if "first name" in parts else "first name"] = whole.pop()
    if len(whole) > 1 or (whole and halves):
        raise _rivals(header, sorted(whole + halves), "player")
    name = whole or [parts[kind] for kind in _NAME_PARTS if kind in parts]
    return Columns(header, tuple(name), only("team", "team", "side"), only("role", "role", "part"))


def _repeats(rows: Sequence[Row], whole: int, half: int) -> bool:
    return any(set(plain(r[half]).split()) & set(plain(r[whole]).split()) for r in rows)


def _rivals(header: Row, columns: Sequence[int], thing: str) -> Malformed:
    return Malformed(
        f"Row {header.number}: {_titles(header, columns)} could each be the {thing}. "
        "Rename or remove what is not."
    )


def _titles(header: Row, columns: Sequence[int]) -> str:
    return listed(f"“{header[c][:_MAX_HEADING]}” (column {_letters(c)})" for c in columns)


def _letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
