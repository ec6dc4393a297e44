"""The chronicle of what happened to characters: death, wounds, capture and release."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from printables.report.tables import grouped
from printables.report.urr import people, wording
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.history import History, Moment, Span
from printables.report.wording import Deed
from umpire.urr.people import characters
from umpire.urr.people.characters import FateMet
from umpire.urr.raiding.raids import RaidRolled
from umpire.urr.views.news.prose import team


def fates(history: History, span: Span) -> Iterator[Deed]:
    """Characters who died come first. Deaths in a riot are left to `city.unrest`."""
    met = list(span.each(FateMet))
    dead = {fate.character for fate, _ in met if fate.fate == "dead"}
    met.sort(key=lambda each: each[0].character not in dead)
    for (was, now), alike in groupby(met, lambda each: _captors(*each)):
        if was != now:
            yield _changed_hands(span, [fate.character for fate, _ in alike], was, now)
        else:
            yield from filter(None, (_harm(span, *each) for each in alike))
    if span is history.turns[-1] and span.last.outcome and history.options.secrets:
        held = (each for each in characters.living(span.last) if each.captor)
        for captor, theirs in grouped(held, lambda each: str(each.captor)).items():
            who = wording.people(span.last, (each.id for each in theirs))
            yield Deed(f"{team(span.last, captor)} never let {who} go")


def _captors(fate: FateMet, moment: Moment) -> tuple[str | None, str | None]:
    """Whose prisoner they were before it, and after."""
    key = fate.character
    return moment.before.characters[key].captor, moment.after.characters[key].captor


def _changed_hands(span: Span, keys: list[str], was: str | None, now: str | None) -> Deed:
    state = span.last
    who = wording.people(state, keys)
    if now is None:
        words = f"{who}, held by {team(state, str(was))}, went free"
        return Deed(words, Weight.SMALL, "Out of the dungeons")
    how = f"out of the hands of {team(state, was)}" if was else "prisoner"
    return Deed(f"{team(state, now)} took {who} {how}", Weight.NOTABLE, f"The capture of {who}")


def _harm(span: Span, fate: FateMet, moment: Moment) -> Deed | None:
    state = moment.after
    who, slayer = wording.people(state, [fate.character]), people.victor(moment)
    by = slayer and wording.people(state, [slayer])
    how = f" {characters.CAUSES[fate.cause]}" * (fate.cause != "ruling")
    senders = {state.parties[raid.party].team for raid in raids_behind(span, fate, moment)}
    if len(senders) == 1:
        by, how = f"raiders sent by {team(state, *senders)}", ""
    if fate.fate == "dead" and fate.cause != "riot":
        words = f"{by} killed {who}{how}" if by else f"{who} died{how}"
        return Deed(words, Weight.GREAT, f"The death of {who}")
    if fate.fate == "injured":
        words = f"{by} wounded {who}{how}" if by else f"{who} was wounded{how}"
        return Deed(words, Weight.ASIDE, "Blood is drawn")
    if fate.fate == "out_for_a_turn":
        return Deed(f"{by} put {who} out of action" if by else f"{who} was put out of action{how}")
    return None


def raids_behind(span: Span, fate: FateMet, moment: Moment) -> list[RaidRolled]:
    """The earlier raids on this character whose result was left to an umpire.

    Umpires often record a wound or a capture as a plain ruling, so that cause counts too.
    """
    causes = ("raid",) if fate.fate == "dead" else ("raid", "ruling")
    if fate.cause not in causes or fate.fate == "back_to_normal":
        return []
    earlier = (each.event for each in takewhile(lambda each: each is not moment, span.moments))
    return [
        raid
        for raid in earlier
        if isinstance(raid, RaidRolled)
        and raid.target == f"person/{fate.character}"
        and raid.roll.outcome.umpire_says
        and fate.captor in (None, moment.before.parties[raid.party].team)
    ]
