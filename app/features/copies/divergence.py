"""Two copies of one game that were both played on: where they part, and what each has since."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pydantic import AwareDatetime, Field, TypeAdapter

from app.console.folder import DATABASE
from app.features.copies import files
from app.features.copies.batches import Fetch
from app.features.copies.files import Position
from app.storage.database import Database, Settings
from app.storage.journal import COLUMNS, Row
from umpire.engine.fields import Model
from umpire.text.words import counted, run_together

SETTING = "divergences"
ON_THE_OTHER_LAPTOP = "on the other laptop"
"""Not “first” or “second”: after a takeover, either may follow the other."""
ADVICE = "Carry on with one of them only, and enter there what it lacks."


class UnsharedEntry(Model):
    """An entry that only one of the two copies has."""

    seq: int
    seal: int
    at: AwareDatetime | None
    text: str

    @classmethod
    def of(cls, row: Row) -> "UnsharedEntry":
        if not files.has_valid_checksum(row):
            return cls(seq=row.seq, seal=row.seal, at=None, text="It is damaged.")
        lines = row.log_lines()
        headlines = [line.text for line in lines if line.weight == "headline"]
        text = (
            run_together(headlines or [line.text for line in lines]) or "It has no line in the log."
        )
        return cls(seq=row.seq, seal=row.seal, at=datetime.fromisoformat(row.at), text=text)

    def __str__(self) -> str:
        time = f", {self.at.astimezone():%H:%M}" if self.at else ""
        return f"No. {self.seq}{time}: {self.text}"


class Divergence(Model):
    other: Annotated[str, Field(max_length=1000)]
    """Where the other copy is: a folder, or a laptop."""
    after: int
    """The last entry that they share."""
    ours: tuple[UnsharedEntry, ...]
    theirs: tuple[UnsharedEntry, ...]
    settled: bool = False
    """Whether the game umpire has dismissed the warning about it."""

    def swapped(self, this: str) -> "Divergence":
        return Divergence(other=this, after=self.after, ours=self.theirs, theirs=self.ours)

    def covers(self, other: "Divergence") -> bool:
        """Whether this lists every missing entry that `other` lists."""
        return set(other.theirs) <= set(self.theirs)

    @property
    def headline(self) -> str:
        if self.ours and self.theirs:
            return f"This game and the one {self.other} diverge after entry no. {self.after}."
        if self.theirs:
            return f"The copy {self.other} has entries after no. {self.after}, where this one ends."
        return f"This game has entries after no. {self.after}, where the one {self.other} ends."

    @property
    def lists(self) -> dict[str, list[str]]:
        sides = {"Only there": self.theirs, "Only here": self.ours}
        return {
            f"{where}: {counted(len(entries), 'entry', 'entries')}": list(map(str, entries))
            for where, entries in sides.items()
            if entries
        }

    def __str__(self) -> str:
        lists = ("\n  ".join([title, *lines]) for title, lines in self.lists.items())
        return "\n".join([self.headline, *lists, ADVICE])


_STORED = TypeAdapter(list[Divergence])


def between(path: Path, fetch: Fetch, other: str) -> Divergence | None:
    """How the game in a folder differs from the one behind `fetch`. None if they are unrelated."""
    with files.reading(path / DATABASE) as sql:
        positions = list(
            map(Position._make, sql.execute("SELECT seq, seal FROM entry ORDER BY seq"))
        )
        if not (
            shared := bisect_left(positions, True, key=lambda position: fetch(position).diverged)
        ):
            return None
        fork = positions[shared - 1]
        rows = sql.execute(f"SELECT {COLUMNS} FROM entry WHERE seq > ? ORDER BY seq", (fork.seq,))
        ours = tuple(UnsharedEntry.of(Row._make(row)) for row in rows)
    theirs = tuple(map(UnsharedEntry.of, _rows_after(fork, fetch)))
    return Divergence(other=other, after=fork.seq, ours=ours, theirs=theirs)


def _rows_after(position: Position, fetch: Fetch) -> Iterator[Row]:
    while True:
        batch = fetch(position)
        yield from batch.entry
        if not batch.entry or batch.entry[-1].seq >= batch.last:
            return
        position = Position(batch.entry[-1].seq, batch.entry[-1].seal)


def merged(known: Iterable[Divergence], found: Iterable[Divergence]) -> list[Divergence]:
    """Several backups may hold the same missing entries, so only the longest list is kept."""
    kept = list(known)
    for new in found:
        if not any(old.covers(new) and (old.settled or not new.covers(old)) for old in kept):
            kept = [*(old for old in kept if not new.covers(old)), new]
    return kept


def stored(settings: Settings) -> list[Divergence]:
    return _STORED.validate_json(settings.get(SETTING) or "[]")


def store(settings: Settings, divergences: list[Divergence]) -> None:
    """A failed write is ignored: they are still shown from memory until the console stops."""
    if divergences != stored(settings):
        with suppress(sqlite3.DatabaseError):
            settings.set(SETTING, _STORED.dump_json(divergences).decode())


def note_in(game: Path, found: list[Divergence]) -> None:
    """For a game that is not open. If its file cannot be changed, nothing is."""
    with suppress(*files.FAILURES), closing(files.connect(game / DATABASE, "rw")) as sql:
        settings = Settings(Database(game / DATABASE, sql))
        store(settings, merged(stored(settings), found))
