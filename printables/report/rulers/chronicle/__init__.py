"""The campaign year by year, and season by season."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from printables.report.deeds import Deed
from printables.report.rulers import fights
from printables.report.rulers.chronicle import peace, wars
from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History, Span
from printables.report.tables import Table, table
from printables.report.wording import varied

QUIET = "The roads were quiet, and the chroniclers idle.", "Nothing was done that anybody recalls."
SENTENCES_A_PARAGRAPH = 6


@dataclass(frozen=True, slots=True)
class Season:
    turn: int
    name: str
    title: str
    weight: int
    lead: str
    """The paragraph that its title is about."""
    paragraphs: Sequence[str]
    secrets: str
    fights: Sequence[Fight]


@dataclass(frozen=True, slots=True)
class Year:
    name: str
    title: str
    seasons: Sequence[Season]

    @property
    def fights(self) -> list[Fight]:
        return [fight for season in self.seasons for fight in season.fights]


def years(history: History) -> list[Year]:
    """Each runs from one New Year to the next, even if the pack calls a turn a week or month."""
    calendar, found = history.now.pack.calendar, list[Year]()
    for last, spans in groupby(
        history.turns, key=lambda it: calendar.new_year_after(it.last.turn - 1)
    ):
        length = len(calendar.seasons)
        name = f"{calendar.turn_is.title()}s {last - length + 1} to {last}"
        name = f"Year {last // length}" if calendar.turn_is == "season" else name
        seasons, used = [_season(history, span) for span in spans], {year.title for year in found}
        best = max(seasons, key=lambda season: (season.title not in used, season.weight))
        found.append(Year(name, best.title, seasons))
    return found


def _season(history: History, span: Span) -> Season:
    fought = list(fights.fights(history, span))
    topics = (
        [*peace.news(history, span), *peace.dealings(history, span)],
        [*wars.deeds(history, span, fought)],
        [*peace.works(history, span)],
    )
    deeds = [deed for topic in topics for deed in topic]
    is_young = span is history.turns[-1] and span.last.phase != "end" and not history.now.outcome
    quiet = Deed(varied(span.last.turn, *QUIET), title="All is quiet")
    quiet = Deed("There is nothing to tell yet.", title="Under way") if is_young else quiet
    headline = max((it for it in deeds if it.title), key=lambda it: it.weight, default=quiet)
    paragraphs = [each for topic in topics for each in _paragraphs(topic)] or [[quiet]]
    calendar = history.now.pack.calendar
    season = calendar.seasons[(span.last.turn - 1) % len(calendar.seasons)]
    return Season(
        turn=span.last.turn,
        name=season if calendar.turn_is == "season" else history.when(span.last.turn),
        title=headline.title,
        weight=headline.weight,
        lead=_text(next((it for it in paragraphs if headline in it), paragraphs[0])),
        paragraphs=[_text(each) for each in paragraphs],
        secrets=" ".join(peace.secrets(history, span)) if history.options.secrets else "",
        fights=fought,
    )


def _paragraphs(deeds: Sequence[Deed]) -> list[list[Deed]]:
    """Split by length, but never between a siege and its consequences."""
    paragraphs: list[list[Deed]] = []
    for deed in deeds:
        if not paragraphs or (len(paragraphs[-1]) >= SENTENCES_A_PARAGRAPH and not deed.follows):
            paragraphs.append([])
        paragraphs[-1].append(deed)
    return paragraphs


def _text(paragraph: Sequence[Deed]) -> str:
    return " ".join(deed.text for deed in paragraph)


def as_table(history: History, told: Sequence[Year]) -> Table:
    rows = (
        (it.turn, history.when(it.turn), it.title, " ".join(it.paragraphs), it.secrets)
        for year in told
        for it in year.seasons
    )
    return table(["Turn", "When", "Title", "What happened", "In secret"], rows)
