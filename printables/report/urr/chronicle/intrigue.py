"""The chronicle of what was done in secret: bargains, meetings, raids and rituals."""

from collections.abc import Iterator, Sequence

from printables.report.tables import grouped
from printables.report.urr import wording
from printables.report.urr.chronicle import alliances, fates
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.history import History, Moment, Span, has_command
from printables.report.wording import Deed
from umpire.text.words import listed
from umpire.urr.diplomacy.meetings import Met
from umpire.urr.economy import books
from umpire.urr.magic.rituals import RitualCast
from umpire.urr.people.characters import FateMet
from umpire.urr.raiding import targets
from umpire.urr.raiding.missions import RaidStopped
from umpire.urr.raiding.raids import RaidRolled, ResolveRaid, why_foiled
from umpire.urr.raiding.theft import Stolen
from umpire.urr.state import State
from umpire.urr.time import dating
from umpire.urr.umpiring.rulings import RulingRecorded
from umpire.urr.views.news.prose import team, teams, whose


def plots(history: History, span: Span) -> Iterator[Deed]:
    yield from alliances.treaties(history, span, secret=True)
    for meeting in span.events(Met):
        if meeting.secret:
            who = wording.people(span.last, meeting.came)
            yield Deed(f"{who} met unseen ({meeting.where})")
    for ruling in span.events(RulingRecorded):
        if not ruling.public and ruling.teams:
            yield Deed(f"the umpires told {teams(span.last, ruling.teams)}: “{ruling.text}”")


def raids(history: History, span: Span) -> Iterator[Deed]:
    """A sentence for each way in which a team's missions ended. Thefts have their own."""
    state, told = span.last, _worth_telling(history, span)
    for key, theirs in grouped(told, lambda raid: state.parties[raid.party].team).items():
        raiders = f"{whose(state, key)} raiders"
        for outcome, missions in grouped(theirs, _outcome_wording).items():
            deed = outcome.format(_targets(state, [raid.target for raid in missions]))
            yield Deed(f"{raiders} {deed}", Weight.ASIDE, "Knives in the dark")
            raiders = f"other raiders from {team(state, key)}"
    thefts = grouped(span.events(Stolen), lambda theft: (theft.thief, theft.victim))
    for (thief, victim), alike in thefts.items():
        loot = grouped(alike, lambda theft: theft.resource)
        goods = listed(
            books.counted(state.pack, sum(t.amount for t in each), kind)
            for kind, each in loot.items()
        )
        if thief:
            words = f"{team(state, thief)} made off with {goods} from {team(state, victim)}"
        else:
            words = f"{team(state, victim)} found {goods} spoilt"
        yield Deed(words, Weight.SMALL, "Thieves in the night")


def _worth_telling(history: History, span: Span) -> Iterator[RaidRolled | RaidStopped]:
    """Leaves out raids that `fates` tells of, and repeated failures against one person."""
    struck = [raid for each in span.each(FateMet) for raid in fates.raids_behind(span, *each)]
    tried = {raid.target for raid in history.before(span).events(RaidRolled) if not raid.guarding}
    for moment in span.moments:
        raid = moment.event
        if not isinstance(raid, RaidRolled | RaidStopped) or raid.guarding or raid in struck:
            continue
        is_first_try = raid.target.startswith("person/") and raid.target not in tried
        if isinstance(raid, RaidStopped):
            if _was_foiled(raid, moment):
                yield raid
        elif _had_an_effect(raid) or is_first_try:
            yield raid


def _was_foiled(stop: RaidStopped, moment: Moment) -> bool:
    """Otherwise its own team called it off, or its target was gone."""
    state = dating.as_of(moment.before, moment.entry.turn)
    was_in_reach = not targets.is_gone(state, stop.target) or why_foiled(state, stop.raid)
    return has_command(moment.entry, ResolveRaid.tag) and bool(was_in_reach)


def _had_an_effect(raid: RaidRolled) -> bool:
    outcome = raid.roll.outcome
    return bool(outcome.own_destroyed or outcome.engine_out or outcome.engine_roll)


def _outcome_wording(raid: RaidRolled | RaidStopped) -> str:
    """What came of it, with `{}` for the target."""
    if isinstance(raid, RaidStopped):
        return f"made for {{}}, but were {raid.why.lower()}"
    if not _had_an_effect(raid):
        return "went after {}, but did no harm"
    if raid.roll.outcome.own_destroyed:
        return "made for {}, and never came back"
    return "crippled {}" if raid.roll.outcome.engine_out else "tampered with {}"


def _targets(state: State, keys: Sequence[str]) -> str:
    people, items = [], []
    for target in dict.fromkeys(keys):
        kind, _, key = target.partition("/")
        if kind == "person":
            people.append(key)
        elif kind in targets.HOLDINGS:
            items.append(f"{whose(state, key)} {targets.HOLDINGS[kind]}")
        elif kind == "engine":
            items.append(f"{whose(state, state.engines[key].team)} {state.engines[key].name}")
        else:
            items.append(targets.name(state, target))
    return listed(filter(None, [*items, wording.people(state, people)]))


def rituals(history: History, span: Span) -> Iterator[Deed]:
    """Each spell the first time that it worked. The turn's costliest is given with its text."""
    known = {e.ritual.name for e in history.before(span).events(RitualCast) if e.ritual.works}
    worked = [event.ritual for event in span.events(RitualCast) if event.ritual.works]
    if not (new := sorted((r for r in worked if r.name not in known), key=lambda r: -r.cost)):
        return
    dearest, *others = {ritual.name: ritual for ritual in new}.values()
    texts = {spell.name: f": {spell.text}" for spell in span.last.pack.spells.values()}
    words = f"{team(span.last, dearest.team)} cast “{dearest.name}”"
    yield Deed(words + texts.get(dearest.name, ""), Weight.ASIDE, "Sorcery")
    if others:
        lesser = (f"{whose(span.last, each.team)} “{each.name}”" for each in others)
        yield Deed(f"{listed(lesser)} worked too")
