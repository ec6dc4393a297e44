"""A list as the Cast page shows it: the table, its columns' meanings, and what is left to ask."""

from dataclasses import dataclass

from app.features.cast.answers import Question
from app.features.cast.choices import MEANINGS, Choices, Meaning
from app.features.cast.columns import letter_of
from app.features.cast.reading import Fault, Reading
from app.features.cast.tables import Spelling
from app.system.spreadsheets.rows import HEAD_ROWS

_FOR_A_TAP: dict[Meaning, str] = {
    "pronouns": "Put pronouns on the badges",
    "photos": "Mark “no photos” on the badges",
    "ticket": "Tell umpires by their ticket",
}


@dataclass(frozen=True, slots=True)
class Column:
    letter: str
    heading: str
    meaning: Meaning
    offer: tuple[Meaning, str] | None
    """A meaning that is never guessed, with the words of the button that picks it."""


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    cells: list[str]
    note: str


@dataclass(frozen=True, slots=True)
class Preview:
    choices: Choices
    spellings: list[Spelling]
    asks_spelling: bool
    sheets: list[str]
    sheet: str | None
    header: int
    headers: list[tuple[int, str]]
    """The rows that could be the header, each with how it starts."""
    columns: list[Column]
    rows: list[Line]
    doubt: str | None
    questions: list[Question]
    faults: list[Fault]
    notes: list[str]
    offered: dict[str, list[tuple[str, str]]]
    """What a column, and an answer about a team or a role, can mean."""


def preview_of(reading: Reading) -> Preview:
    table, columns = reading.table, reading.table.columns
    offers = {
        column: (meaning, words)
        for meaning, words in _FOR_A_TAP.items()
        for column in columns.hinted(meaning)[:1]
        if not columns.of(meaning)
    }
    offered = {topic: [*it.items()] for topic, it in reading.names.offered().items()}
    return Preview(
        choices=reading.choices,
        spellings=(spellings := reading.spellings()),
        asks_spelling=len(spellings) > 1 and reading.doubts_spelling(),
        sheets=[sheet.name for sheet in table.sheets if sheet.name],
        sheet=table.sheet.name,
        header=columns.header.number,
        headers=[
            (row.number, ", ".join(filter(None, row))[:40]) for row in table.sheet.rows[:HEAD_ROWS]
        ],
        columns=[
            Column(
                letter_of(c), columns.header[c], columns.meanings.get(c, "unused"), offers.get(c)
            )
            for c in range(columns.width)
        ],
        rows=[
            Line(row.number, [*row.cells], reading.passed_over.get(row.number, ""))
            for row in table.rows
        ],
        doubt=table.doubt,
        questions=list(reading.answers.questions.values()),
        faults=sorted(reading.faults, key=lambda fault: fault.row),
        notes=list(reading.notes_on_rows()),
        offered={"column": [*MEANINGS.items()], **offered},
    )
