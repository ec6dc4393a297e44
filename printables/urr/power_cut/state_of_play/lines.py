"""The typesetting of the state of play. Typed text of any length may run on to the next page."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import CondPageBreak, Flowable

from printables.paper import fonts, prose, tables
from printables.paper.prose import SMALL, Bold
from printables.paper.sheets import Story
from umpire.text.words import capital
from umpire.urr.state import State

ITEM = prose.indented(SMALL)
BOXES = prose.style(fonts.SANS, 12, 1)
SUBHEADING = prose.style(fonts.SERIF_BOLD, 11.5, spaceBefore=4, spaceAfter=1)


def sentences(*parts: str | None) -> str:
    """Joins the parts that are not empty, each with a capital and a full stop."""
    said = (capital(part) for part in parts if part)
    return " ".join(part if part.rstrip("”’")[-1:] in ".!?…" else f"{part}." for part in said)


def fact(lead: str, *parts: str | None) -> Flowable:
    return prose.text(Bold(f"{sentences(lead)} "), sentences(*parts), style=SMALL)


def to_do(lead: str, *parts: str | None) -> Flowable:
    return prose.text(Bold(f"{sentences(lead)} "), sentences(*parts), style=ITEM, bullet="☐")


def subheading(words: str) -> Story:
    yield CondPageBreak(prose.UNDER_A_HEADING + SUBHEADING.leading)
    yield prose.text(words, style=SUBHEADING)


def steps(left: int, whole: int) -> Flowable:
    """A box to cross off for each that is left, and a black one for each that is lost."""
    return prose.text("☐" * left + "■" * (whole - left), style=BOXES)


def listing(
    head: Sequence[str],
    rows: Iterable[Sequence[tables.Cell]],
    shares: Sequence[float],
    align: str = "",
) -> Story:
    """Nothing, if there are no rows."""
    if filled := list(rows):
        yield tables.table(head, filled, shares, align)


def two_abreast(
    head: Sequence[str], rows: Sequence[Sequence[tables.Cell]], shares: Sequence[float]
) -> Story:
    """The first half down the left, and the second down the right."""
    half = (len(rows) + 1) // 2
    right = [*rows[half:], [""] * len(head)]
    paired = ([*a, "", *b] for a, b in zip(rows[:half], right, strict=False))
    return listing([*head, "", *head], paired, [*shares, sum(shares) / 11, *shares])


def team_name(state: State, team: str | None) -> str:
    return state.team_name(team) if team else "Nobody"
