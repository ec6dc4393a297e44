"""The letters and missions, each with its answers. All of it is secret."""

from collections.abc import Sequence

from printables.report.rulers.history import History
from printables.report.tables import Table, grouped, table
from umpire.rulers.state.pieces import Letter

SUBJECTS = {
    "treaty": "The draft of “{}”",
    "exchange": "An offer of {}",
    "mission": "An Agent to {}",
    "action": "{}",
}


Thread = list[Letter]
"""A letter, and each answer in turn."""


def threads(history: History) -> list[Thread]:
    opened_by: dict[str, str] = {}
    for letter in history.now.letters.values():
        opened_by[letter.id] = opened_by[letter.answers] if letter.answers else letter.id
    return list(grouped(history.now.letters.values(), lambda it: opened_by[it.id]).values())


def subject(letter: Letter) -> str:
    if letter.accepts is not None:
        return "Accepted" if letter.accepts else "Declined"
    return SUBJECTS.get(letter.kind, "").format(letter.title)


def as_table(history: History, found: Sequence[Thread]) -> Table:
    def row(number: int, it: Letter) -> Sequence[object]:
        ends = (history.name(key) if key else "The gamemaster" for key in (it.sender, it.receiver))
        return number, it.turn, *ends, subject(it), it.text, it.stage == "delivered"

    rows = (row(number, it) for number, thread in enumerate(found, 1) for it in thread)
    return table(["Thread", "Turn", "From", "To", "Subject", "Words", "Delivered"], rows)
