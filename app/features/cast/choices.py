"""What an organiser can decide about how a list is read. Whatever is left open is guessed."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.system.spreadsheets.rows import MAX_CELL, MAX_COLUMNS, MAX_ROWS
from umpire.engine.fields import Model

Meaning = Literal[
    "unused",
    "player",
    "first-name",
    "infix",
    "last-name",
    "team",
    "role",
    "first-wish",
    "second-wish",
    "third-wish",
    "friends",
    "lead",
    "ticket",
    "pronouns",
    "photos",
]
MEANINGS: dict[Meaning, str] = {
    "unused": "Not used",
    "player": "Name",
    "first-name": "First name",
    "infix": "Middle of the name",
    "last-name": "Last name",
    "team": "Team",
    "role": "Role",
    "first-wish": "First wish",
    "second-wish": "Second wish",
    "third-wish": "Third wish",
    "friends": "Friends",
    "lead": "Would lead",
    "ticket": "Player or umpire",
    "pronouns": "Badge: pronouns",
    "photos": "Badge: no photos",
}
NAME_PARTS: tuple[Meaning, ...] = "first-name", "infix", "last-name"
NAMES: tuple[Meaning, ...] = "player", *NAME_PARTS
WISHES: tuple[Meaning, ...] = "first-wish", "second-wish", "third-wish"

Topic = Literal["team", "role", "lead", "ticket", "photos"]
"""What an answer is about. Teams and wishes share their answers."""

_Words = Annotated[str, StringConstraints(max_length=MAX_CELL)]


class Answer(Model):
    """What people meant by a text. Without a topic, it holds in any column where it fits."""

    topic: Topic | None = None
    text: _Words
    means: _Words


class Mend(Model):
    row: int
    column: _Words
    text: _Words


class Choices(Model):
    """A row goes by the number that a spreadsheet shows, and a column by heading or letter."""

    encoding: _Words | None = None
    sheet: _Words | None = None
    header: Annotated[int, Field(ge=0)] | None = None
    """0 for a list that has none."""
    columns: dict[_Words, Meaning] = Field(default_factory=dict, max_length=MAX_COLUMNS)
    """In the order that they were chosen, since a later one may take an earlier one's meaning."""
    answers: Annotated[tuple[Answer, ...], Field(max_length=MAX_ROWS)] = ()
    mends: Annotated[tuple[Mend, ...], Field(max_length=MAX_ROWS)] = ()
    skipped: Annotated[tuple[int, ...], Field(max_length=MAX_ROWS)] = ()

    def over(self, earlier: "Choices") -> "Choices":
        kept = {name: it for name, it in earlier.columns.items() if name not in self.columns}
        return Choices.model_construct(
            encoding=self.encoding or earlier.encoding,
            sheet=self.sheet or earlier.sheet,
            header=earlier.header if self.header is None else self.header,
            columns=kept | self.columns,
            answers=earlier.answers + self.answers,
            mends=earlier.mends + self.mends,
            skipped=earlier.skipped + self.skipped,
        )


NO_CHOICES = Choices()
