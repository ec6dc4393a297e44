"""The letters and missions, each with its answers. All of it is secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.report.rulers.history import History
from printables.report.tables import Table, table
from umpire.rulers.state.pieces import Letter

SUBJECTS = {
    "treaty": "The draft of “{}”",
    "exchange": "An offer of {}",
    "mission": "An Agent to {}",
    "action": "{}",
}


@dataclass(frozen=True, slots=True)
class Note:
    letter: Letter
    subject: str
    text: str


@dataclass(frozen=True, slots=True)
class Thread:
    """A letter, and each answer in turn."""

    when: str
    notes: list[Note]

    @property
    def first_letter(self) -> Letter:
        return self.notes[0].letter


def threads(history: History) -> list[Thread]:
    found, thread_of = [], dict[str, Thread]()
    for letter in history.now.letters.values():
        if letter.answers is None:
            found.append(thread := Thread(history.when(letter.turn), []))
        else:
            thread = thread_of[letter.answers]
        thread_of[letter.id] = thread
        thread.notes.append(Note(letter, _subject(letter), letter.text))
    return found


def _subject(letter: Letter) -> str:
    if letter.accepts is not None:
        return "Accepted" if letter.accepts else "Declined"
    return SUBJECTS.get(letter.kind, "").format(letter.title)


def as_table(history: History, found: Sequence[Thread]) -> Table:
    def row(number: int, note: Note) -> Sequence[object]:
        it = note.letter
        ends = (history.name(key) if key else "The gamemaster" for key in (it.sender, it.receiver))
        return number, it.turn, *ends, note.subject, note.text, it.stage == "delivered"

    rows = (row(number, note) for number, it in enumerate(found, 1) for note in it.notes)
    return table(["Thread", "Turn", "From", "To", "Subject", "Words", "Delivered"], rows)
