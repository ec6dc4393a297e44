"""The story turn by turn: a paragraph for each topic, the weightiest first."""

from collections.abc import Iterable, Sequence

from printables.report.tables import Table, table
from printables.report.urr import wording
from printables.report.urr.chronicle import alliances, city, fates, intrigue, marvels, siege, storms
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.fights import Battle
from printables.report.urr.history import History, Span
from printables.report.wording import Deed
from umpire.urr import victory

ENDS = {
    "centre": ("The city falls", "With that the Prince held the whole centre, and {} was his"),
    "surrender": ("The gates open", "{} could bear no more, and opened its gates to the Prince"),
    "held_out": ("{} stands", "When the last turn ran out, {} was still free"),
}


class Chapter:
    def __init__(self, history: History, span: Span, battles: list[Battle], used: set[str]) -> None:
        """`used` has the titles of the chapters before it."""
        turn, fighting = span.last.turn, list(storms.fighting(history, span, battles))
        topics = _weightiest_first(
            fighting,
            siege.siege(history, span),
            city.unrest(history, span),
            fates.fates(history, span),
            alliances.alliances(history, span),
            city.proclamations(span),
        )
        hidden = _weightiest_first(
            intrigue.plots(history, span),
            intrigue.raids(history, span),
            intrigue.rituals(history, span),
            marvels.powers(span),
            marvels.forces(span),
            marvels.ways_in(span),
            marvels.trade(history, span),
        )
        deeds = [deed for topic in (*topics, *hidden) for deed in topic]
        if turn.kind == "tactical":
            topics.sort(key=lambda topic: topic != fighting)
            # A storm gives the title, unless something public and of great weight happened too.
            deeds = fighting + [d for topic in topics for d in topic if d.weight >= Weight.GREAT]
        ending = _ending(history) if span is history.turns[-1] else None
        deeds += [ending] if ending else []
        lull = Deed("", title="The siege goes on" if turn.number > 1 else "The siege begins")
        titled = (deed for deed in deeds if deed.title and deed.title not in used)
        chief = max(titled, key=lambda deed: deed.weight, default=lull)

        self.turn, self.when = turn.number, wording.when(span.last)
        self.title, self.weight = chief.title, chief.weight
        self.ending = ending.text if ending else None
        self.paragraphs = [_paragraph(topic) for topic in topics]
        if not topics and not ending:
            self.paragraphs = ["Both sides watched, and waited."]
        self.lead = self.ending or self.paragraphs[0]
        """Its most important paragraph, which the replay shows as a summary."""
        self.secrets = [_paragraph(topic) for topic in hidden]
        """What the hall did not know."""


def chapters(history: History, battles: list[Battle]) -> list[Chapter]:
    found: list[Chapter] = []
    for span in history.turns:
        found.append(Chapter(history, span, battles, {chapter.title for chapter in found}))
    return found


def _weightiest_first(*topics: Iterable[Deed]) -> list[list[Deed]]:
    told = filter(None, map(list, topics))
    return sorted(told, key=lambda topic: -max(deed.weight for deed in topic))


def _paragraph(deeds: Iterable[Deed]) -> str:
    return " ".join(dict.fromkeys(wording.sentence(deed.text) for deed in deeds))


def _ending(history: History) -> Deed | None:
    if (outcome := history.now.outcome) is None:
        return None
    if outcome.how in ENDS:
        title, words = (each.format(history.now.pack.city_name) for each in ENDS[outcome.how])
    else:
        title = victory.headline(history.now, outcome)
        words = f"So it ended: “{outcome.reason}”"
    return Deed(wording.sentence(words), Weight.MOMENTOUS, title)


def as_table(told: Sequence[Chapter]) -> Table:
    rows: list[Sequence[object]] = []
    for it in told:
        for is_secret, texts in (False, it.paragraphs), (True, it.secrets), (False, [it.ending]):
            rows += ((it.turn, it.title, is_secret, text) for text in texts if text)
    return table(["Turn", "Title", "Done in secret", "Text"], rows)
