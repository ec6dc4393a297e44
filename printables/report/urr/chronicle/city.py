"""The chronicle of panic, shortages, and the umpires' announcements."""

from collections import Counter
from collections.abc import Iterator

from printables.report.publishing import LEFT_OUT
from printables.report.tables import grouped
from printables.report.urr import wording
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.history import History, Span, has_command
from printables.report.wording import Deed
from umpire.text.words import listed
from umpire.urr.economy.upkeep import UpkeepSettled
from umpire.urr.forces.casualties import UnitsRuledOn
from umpire.urr.people.characters import FateMet
from umpire.urr.siege.panic import PanicRose
from umpire.urr.siege.unrest import DesertersPicked
from umpire.urr.state import State
from umpire.urr.umpiring.announcements import Announce, Announced
from umpire.urr.umpiring.rulings import RulingRecorded
from umpire.urr.views.news.prose import spelt, teams

SHORTAGES = {
    "food": ("went hungry", "Empty granaries"),
    "gold": ("could not pay the troops", "Empty coffers"),
}


def unrest(history: History, span: Span) -> Iterator[Deed]:
    state, scale = span.last, span.last.pack.panic
    was, now = span.first.panic, state.panic
    yield from _shortages(history, span)
    yield from _losses(history, span)
    if now > was:
        rises = list(span.each(PanicRose))
        told = [(rise, moment) for rise, moment in rises if rise.cause or history.options.secrets]
        drove = "drove" if len(told) == len(rises) else "helped to drive"
        causes = listed(dict.fromkeys(_cause(moment.before, rise) for rise, moment in told))
        rose = f"{causes} {drove} panic" if causes else f"panic in {state.pack.city_name} rose"
        yield Deed(f"{rose} to {now} of {scale.surrender}", Weight.SMALL, "Fear in the streets")
    if was < scale.riot <= now < scale.surrender:
        words = "riot broke out, and the mob went looking for somebody to blame"
        yield Deed(words, Weight.GREAT, "Riot")
    riot_dead = (f.character for f in span.events(FateMet) if (f.fate, f.cause) == ("dead", "riot"))
    if lynched := wording.people(state, riot_dead):
        yield Deed(f"the rioters lynched {lynched}", Weight.GREAT, "The mob’s justice")
    if was < scale.desertion <= now < scale.surrender:
        yield Deed("the defenders began to slip away by night", Weight.GREAT, "The walls empty")
    if gone := sum(len(event.units) for event in span.events(DesertersPicked)):
        yield Deed(f"{spelt(gone, 'unit')} deserted", Weight.NOTABLE, "The walls empty")


def _shortages(history: History, span: Span) -> Iterator[Deed]:
    """Bills that were not met."""
    now, before = _lacking_by_team(span), _lacking_by_team(history.before(span))
    for lacks, short in grouped(now, lambda key: now[key]).items():
        again = "once more " * all(set(lacks) <= set(before.get(key, ())) for key in short)
        words = f"{again}{teams(span.last, short)} {listed(SHORTAGES[lack][0] for lack in lacks)}"
        yield Deed(words, Weight.ASIDE if again else Weight.NOTABLE, SHORTAGES[lacks[0]][1])


def _lacking_by_team(span: Span) -> dict[str, tuple[str, ...]]:
    """By team, for those that were short of anything."""
    lacking = {}
    for key, bills in grouped(span.events(UpkeepSettled), lambda bill: bill.team).items():
        if lacks := [w for w in SHORTAGES if any(getattr(b.settlement.short, w) for b in bills)]:
            lacking[key] = tuple(lacks)
    return lacking


def _losses(history: History, span: Span) -> Iterator[Deed]:
    """Units that the umpires sent away. A reason is quoted once, and not for a shortage."""
    short = _lacking_by_team(span)
    told = {each.reason for each in history.before(span).events(UnitsRuledOn)}
    lost: dict[str, Counter[str]] = {}
    for ruled, moment in span.each(UnitsRuledOn):
        for unit in ruled.units if ruled.what == "gone" else ():
            key = moment.before.units[unit].team
            why = f": “{ruled.reason}”" * (key not in short and ruled.reason not in told)
            lost.setdefault(why, Counter())[key] += 1
    for why, counts in sorted(lost.items()):
        losses = listed(
            f"{teams(span.last, keys)}{' each' * (len(keys) > 1)} lost {wording.some(n, 'unit')}"
            for n, keys in grouped(counts, counts.__getitem__).items()
        )
        yield Deed(losses + why, Weight.SMALL, "The ranks thin")


def _cause(state: State, rise: PanicRose) -> str:
    if rise.cause:
        return wording.noun_phrase(state.pack.panic.causes[rise.cause].name)
    return wording.noun_phrase(rise.reason) if rise.reason.isalpha() else f"“{rise.reason}”"


def proclamations(span: Span) -> Iterator[Deed]:
    for news, moment in span.each(Announced):
        if has_command(moment.entry, Announce.tag) and news.text != LEFT_OUT:
            yield Deed(f"the criers called: “{news.text}”")
    for ruling in span.events(RulingRecorded):
        if ruling.public and ruling.text != LEFT_OUT:
            yield Deed(f"the umpires ruled: “{ruling.text}”")
