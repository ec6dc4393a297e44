"""What each column of a list means: guessed from its heading and answers, or chosen."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from app.features.cast import headings, ticks
from app.features.cast.choices import NAME_PARTS, NAMES, WISHES, Meaning
from app.features.cast.names import Names
from app.system.spreadsheets.rows import Row
from umpire.engine.refusals import Malformed
from umpire.text.words import listed, plain

NO_HEADER = (
    "No header was found that says which column has the players’ names. Choose that column, or "
    "head it “Name”."
)
_MAX_QUOTED = 60
_SAMPLE = 40
"""So many different answers are enough to tell what a column holds."""
_SEVERAL: tuple[Meaning, ...] = *WISHES, "friends"
_READ_FROM: dict[str, tuple[Meaning, ...]] = {
    "Players": NAMES,
    "Teams": ("team",),
    "Roles": ("role",),
    "Wishes": WISHES,
    "Friends": ("friends",),
    "Those who would lead": ("lead",),
    "Umpires": ("ticket",),
    "Pronouns": ("pronouns",),
    "Objections to photos": ("photos",),
}
_FORM_TOOLS_OWN = re.compile(r"start ?time|begintijd|startzeit")
"""Microsoft Forms starts with such a column, and adds a “Name” that is the account's."""


def letter_of(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (letter_of(before - 1) if before else "") + ascii_uppercase[last]


@dataclass(frozen=True, slots=True)
class Columns:
    header: Row
    width: int
    meanings: Mapping[int, Meaning]
    """Of the columns that are picked. No other cell is ever taken from a row."""

    def of(self, *meanings: Meaning) -> list[int]:
        return [c for it in meanings for c in sorted(self.meanings) if self.meanings[c] == it]

    def text(self, row: Row, *meanings: Meaning) -> str:
        return " ".join(filter(None, (row[column] for column in self.of(*meanings))))

    def called(self, name: str) -> int:
        """By its letter in capitals, its heading, or a part of its heading that no other has."""
        letters = {letter_of(column): column for column in range(self.width)}
        said, wanted = [plain(heading) for heading in self.header], " ".join(plain(name).split())
        exact = [column for column, heading in enumerate(said) if heading and heading == wanted]
        if name in letters or (not exact and name.upper() in letters):
            return letters[name.upper()]
        found = exact or [c for c, heading in enumerate(said) if wanted[2:] and wanted in heading]
        if len(found) == 1:
            return found[0]
        if found:
            raise Malformed(f"“{name[:60]}” could be {self.titles(found, 'or')}. Give its letter.")
        every = self.titles(range(min(self.width, 40)))
        raise Malformed(f"The list has no column “{name[:60]}”. It has {every}.")

    def choosing(self, column: int, meaning: Meaning) -> "Columns":
        """A meaning that only one column can have is taken from whichever had it."""
        lost = () if meaning in _SEVERAL else NAMES if meaning == "player" else (meaning,)
        kept = {c: it for c, it in self.meanings.items() if it not in lost and c != column}
        if meaning in NAME_PARTS:
            other: Meaning = "last-name" if meaning == "first-name" else "first-name"
            for whole in [c for c, it in kept.items() if it == "player"]:
                del kept[whole]
                if other not in kept.values():
                    kept[whole] = other
        chosen = {} if meaning == "unused" else {column: meaning}
        return Columns(self.header, self.width, kept | chosen)

    def doubt(self) -> str | None:
        """Why no row can be read until a column is chosen."""
        if not self.of(*NAMES):
            return NO_HEADER
        rivals = {it: self.of(it) for it in self.meanings.values() if it not in _SEVERAL}
        if "player" in rivals:
            rivals["player"] = sorted(self.of(*NAMES))
        for meaning, columns in rivals.items():
            if len(columns) > 1:
                thing = meaning.replace("-", " ")
                return f"{self.titles(columns)} could each be the {thing}. Choose which is."
        return None

    def hinted(self, *meanings: Meaning) -> list[int]:
        """The columns that are not picked, though their headings ask for one of these."""
        return [c for c in self._unused if headings.hint_of(self.header[c]) in meanings]

    def notes(self) -> Iterator[str]:
        for things, meanings in _READ_FROM.items():
            if columns := self.of(*meanings):
                yield f"{things} are read from {self.titles(columns)}."
            elif things in ("Teams", "Roles"):
                yield f"No column of {things.lower()} was found."
        if self._unused:
            yield f"Ignored, and not stored: {self.titles(self._unused)}."

    def titles(self, columns: Sequence[int], joiner: str = "and") -> str:
        return listed(map(self._title, columns), joiner)

    def _title(self, column: int) -> str:
        heading, letter = self.header[column][:_MAX_QUOTED], letter_of(column)
        return f"“{heading}” (column {letter})" if heading else f"column {letter}"

    @property
    def _unused(self) -> list[int]:
        return [c for c, heading in enumerate(self.header) if heading and c not in self.meanings]


def guessed(header: Row, rows: Sequence[Row], names: Names) -> Columns:
    """Pronouns, photos and tickets are never guessed: the organiser picks those."""
    width = max(len(row.cells) for row in (header, *rows))
    if not header.cells:
        filled = {c for row in rows for c, cell in enumerate(row.cells) if cell.strip()}
        is_bare = len(filled) == 1 and _are_names([row[min(filled)] for row in rows], names)
        return Columns(header, width, dict.fromkeys(filled if is_bare else (), "player"))
    guess = _Guess(header, rows, names)
    return Columns(header, width, guess.of_wishes() | guess.of_seats() | guess.of_names())


def _are_names(cells: Sequence[str], names: Names) -> bool:
    if headings.label_of(cells[0]) or any(re.search(r"[@=<{]", cell) for cell in cells):
        return False
    return 2 * sum(names.is_team(cell) or names.is_role(cell) for cell in cells) < len(cells)


class _Guess:
    def __init__(self, header: Row, rows: Sequence[Row], names: Names) -> None:
        self._header, self._rows, self._names = header, rows, names
        self._labelled: dict[str, list[int]] = {}
        self._hinted: dict[Meaning, list[int]] = {}
        for column, heading in enumerate(header):
            if kind := headings.label_of(heading):
                self._labelled.setdefault(kind, []).append(column)
            elif hint := headings.hint_of(heading):
                self._hinted.setdefault(hint, []).append(column)

    def of_names(self) -> dict[int, Meaning]:
        plain_name = self._filled(self._labelled.get("name", []))
        whole = self._filled(self._labelled.get("player", [])) + plain_name
        parts = {c: it for it in NAME_PARTS for c in self._filled(self._labelled.get(it, []))}
        has_account = any(_FORM_TOOLS_OWN.fullmatch(plain(it)) for it in self._header)
        if not whole or has_account:
            asked = self._asked_names()
            wholes = [c for c, it in asked.items() if it == "player"]
            parts |= {c: it for c, it in asked.items() if it not in ("player", *parts.values())}
            whole = sorted(whole + ([] if parts else wholes))
            whole = whole[1:] if whole[1:] else whole
        halves = [column for column, it in parts.items() if it != "infix"]
        if len(whole) == len(halves) == 1 and plain_name and not self._overlap(*whole, *halves):
            # Beside “Vorname” or “Surname”, a plain “Name” is the other half.
            has_first = "first-name" in parts.values()
            return parts | {whole[0]: "last-name" if has_first else "first-name"}
        if len(halves) == 2 and (has_account or all(self._overlap(it, halves[0]) for it in whole)):
            return parts
        if whole[1:] and all(len({row[c] for c in whole}) == 1 for row in self._rows):
            whole = whole[:1]
        if not (whole or halves):  # Nobody has answered yet.
            kinds = "player", "name", "first-name"
            whole = [column for it in kinds for column in self._labelled.get(it, [])][:1]
        return (parts if halves else {}) | dict.fromkeys(whole, "player")

    def _asked_names(self) -> dict[int, Meaning]:
        """A ticket shop's buyer counts only if it names nobody else."""
        filled = {it: self._filled(self._hinted.get(it, [])) for it in NAMES}
        own = {
            it: [column for column in columns if not headings.is_a_buyers(self._header[column])]
            for it, columns in filled.items()
        }
        return {cs[0]: it for it, cs in (own if any(own.values()) else filled).items() if cs}

    def of_seats(self) -> dict[int, Meaning]:
        found: dict[int, Meaning] = {}
        kinds: dict[Meaning, str] = {"team": "side", "role": "part"}
        for meaning, stand_in in kinds.items():
            knows = self._names.is_team if meaning == "team" else self._names.is_role
            hinted = (it for it in self._hinted.get(meaning, []) if self._mostly(knows, it))
            columns = self._labelled.get(meaning) or self._labelled.get(stand_in) or [*hinted][:1]
            found |= dict.fromkeys(self._filled(columns) or columns[:1], meaning)
        return found

    def of_wishes(self) -> dict[int, Meaning]:
        asked = {column: it for it in WISHES for column in self._hinted.get(it, [])}
        found = {
            column: wish
            for column, wish in asked.items()
            if self._names.team_in_heading(self._header[column])
            or any(map(self._names.is_team, self._answers(column)))
            or (wish != "first-wish" and headings.is_about_teams(self._header[column]))
        }
        # A form may have its own words for every team, and those are then asked about.
        if "first-wish" not in found.values() and not {"team", "role"} & set(self._labelled):
            found |= {
                column: wish
                for column, wish in asked.items()
                if headings.is_about_teams(self._header[column])
                and not any(map(ticks.yes_or_no, self._answers(column)))
            }
        for column, wish in list(found.items()):  # As in “And if that is full?”
            after = self._header[column + 1]
            is_open = not (headings.hint_of(after) or headings.is_beside_the_point(after))
            if is_open and after and self._mostly(self._names.is_team, column + 1):
                found[column + 1] = WISHES[min(WISHES.index(wish) + 1, 2)]
        friends = [
            column
            for column in self._hinted.get("friends", [])
            if any(" " in it or ticks.yes_or_no(it) is None for it in self._answers(column))
        ]
        lead = [c for c in self._hinted.get("lead", []) if self._is_yes_or_no(c)][:1]
        found.update(dict.fromkeys(friends, "friends"))
        found.update(dict.fromkeys(lead, "lead"))
        return found

    def _answers(self, column: int) -> list[str]:
        return list(filter(None, dict.fromkeys(row[column] for row in self._rows)))[:_SAMPLE]

    def _mostly(self, holds: Callable[[str], bool], column: int) -> bool:
        return 2 * sum(map(holds, answers := self._answers(column))) > len(answers)

    def _is_yes_or_no(self, column: int) -> bool:
        answers = self._answers(column)
        is_scale = bool(answers) and all(answer.isdigit() for answer in answers)
        return is_scale or any(ticks.yes_or_no(answer) is not None for answer in answers)

    def _filled(self, columns: Sequence[int]) -> list[int]:
        return [column for column in columns if any(row[column] for row in self._rows)]

    def _overlap(self, whole: int, half: int) -> bool:
        return any(set(plain(r[half]).split()) & set(plain(r[whole]).split()) for r in self._rows)
