"""The small type and the turns of phrase that the references share."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable

from printables.paper import fonts, prose
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from umpire.text.words import counted
from umpire.urr.magic.effects import SPANS
from umpire.urr.pack.characters import Condition
from umpire.urr.pack.terms import Row

NOTHING = "–"
TEXT = prose.style(fonts.SANS, 10.5, 1.24, spaceAfter=4)


def say(*parts: str) -> Flowable:
    return prose.text(*parts, style=TEXT)


def rule(lead: str, words: str) -> Flowable:
    return say(Bold(f"{lead} "), words)


def in_order(*steps: tuple[str, str], style: ParagraphStyle = TEXT) -> Story:
    return prose.items(((Bold(f"{lead} "), words) for lead, words in steps), style, numbered=True)


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def bands(tops: Sequence[int]) -> list[str]:
    """`Up to 5`, `6–9`, `10 or more`, from the highest total of each band but the last."""
    if not tops:
        return ["Any"]
    between = (
        figure(top) if top == below + 1 else f"{figure(below + 1)}–{figure(top)}"
        for below, top in pairwise(tops)
    )
    return [f"Up to {figure(tops[0])}", *between, f"{figure(tops[-1] + 1)} or more"]


def totals(rows: Iterable[Row]) -> list[str]:
    return bands([row.up_to for row in rows if row.up_to is not None])


def how_long(condition: Condition) -> str:
    return "Until it is ended" if condition.span == "game" else SPANS[condition.span]
