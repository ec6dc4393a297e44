"""The campaign year by year, and season by season."""

from collections.abc import Sequence
from dataclasses import dataclass

from printables.report.rulers.chronicle import peace, wars
from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History, Span
from printables.report.tables import Table, grouped, table
from printables.report.wording import Deed, varied
from umpire.rulers.war.warfare import ConflictSettled

QUIET = "The roads were quiet, and the chroniclers idle.", "Nothing was done that anybody recalls."
SENTENCES_A_PARAGRAPH = 6


class Season:
    def __init__(self, history: History, span: Span) -> None:
        self.turn, now = span.last.turn, history.now
        self.fights = [Fight(history, *each) for each in span.each(ConflictSettled)]
        topics = (
            [*peace.news(history, span), *peace.dealings(history, span)],
            [*wars.deeds(history, span, self.fights)],
            [*peace.works(history, span)],
        )
        quiet = Deed(varied(self.turn, *QUIET), title="All is quiet")
        if span is history.turns[-1] and span.last.phase != "end" and not now.outcome:
            quiet = Deed("There is nothing to tell yet.", title="Under way")
        titled = (deed for topic in topics for deed in topic if deed.title)
        headline = max(titled, key=lambda deed: deed.weight, default=quiet)
        paragraphs = [each for topic in topics for each in _paragraphs(topic)] or [[quiet]]
        calendar = now.pack.calendar
        season = calendar.seasons[(self.turn - 1) % len(calendar.seasons)]

        self.name = season if calendar.turn_is == "season" else history.when(self.turn)
        self.title, self.weight = headline.title, headline.weight
        self.lead = _text(next((it for it in paragraphs if headline in it), paragraphs[0]))
        """The paragraph that its title is about."""
        self.paragraphs = [_text(each) for each in paragraphs]
        self.secrets = " ".join(peace.secrets(history, span)) if history.options.secrets else ""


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
    by_year = grouped(history.turns, lambda span: calendar.new_year_after(span.last.turn - 1))
    for last, spans in by_year.items():
        length = len(calendar.seasons)
        name = f"{calendar.turn_is.title()}s {last - length + 1} to {last}"
        name = f"Year {last // length}" if calendar.turn_is == "season" else name
        seasons, used = [Season(history, span) for span in spans], {year.title for year in found}
        best = max(seasons, key=lambda season: (season.title not in used, season.weight))
        found.append(Year(name, best.title, seasons))
    return found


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
