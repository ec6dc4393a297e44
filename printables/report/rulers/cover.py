"""The opening of the report: how it ended, and the campaign in a few figures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from printables.report import wording
from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History
from printables.report.rulers.reigns import foundings
from printables.report.rulers.treaties import Pact
from umpire.rulers.gamemaster import news
from umpire.rulers.land.ownership import LocationTaken
from umpire.text.words import counted


@dataclass(frozen=True, slots=True)
class Cover:
    headline: str
    words: str
    figures: Sequence[tuple[int, str]]


def cover(history: History, fought: Sequence[Fight], pacts: Sequence[Pact]) -> Cover:
    state = history.now
    if not history.turns:
        realms, regions = counted(len(state.realms), "Realm"), counted(len(state.regions), "Region")
        return Cover("The Realms are ready", f"{realms} and {regions} await the first turn.", ())
    kinds = Counter(fight.conflict.kind for fight in fought)
    turn_is = state.pack.calendar.turn_is
    counts = (
        (len(history.turns), turn_is, f"{turn_is}s"),
        (kinds["battle"], "battle", "battles"),
        (kinds["siege"], "siege", "sieges"),
        (len(history.game.events(LocationTaken)), "Location taken", "Locations taken"),
        (sum(foundings(history).values()), "Settlement founded", "Settlements founded"),
        (len(pacts), "Treaty", "Treaties"),
    )
    figures = wording.figures(counts)
    if state.outcome:
        return Cover(news.headline(state, state.outcome), state.outcome.text, figures)
    words = f"It is {history.when(state.turn)}, and play goes on."
    return Cover("The story so far", words, figures)
