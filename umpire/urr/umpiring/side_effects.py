"""Log lines for what a command changes without an event of its own: journeys and debts."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product

from umpire.engine.lines import Line, told
from umpire.text.words import listed
from umpire.urr.base import Tap
from umpire.urr.diplomacy import dues, journeys, whereabouts
from umpire.urr.economy import bills, hiring
from umpire.urr.state import State
from umpire.urr.state.travels import Journey, Traveller
from umpire.urr.time import timetable


def lines(before: State, tap: Tap) -> Iterator[Line]:
    endings = journeys.JourneyEnded, journeys.JourneyCalledOff
    ended = {event.journey for event in tap.events if isinstance(event, endings)}
    for journey in before.travels.journeys.values():
        if journey.id not in ended:
            yield from _company(before, tap.state, journey)
    yield from _last_wages(before, tap.state)
    yield from _open_wages(before, tap.state)
    yield from _dropped_bills(before, tap.state)
    settled = {event.due for event in tap.events if isinstance(event, dues.TermSettled)}
    yield from _dropped_terms(before, tap.state, settled)


def _company(before: State, after: State, journey: Journey) -> Iterator[Line]:
    """Who has left a journey, rejoined it, or changed hands on it."""
    still = after.travels.journeys.get(journey.id)
    was = whereabouts.company(before, journey)
    now = whereabouts.company(after, still) if still else ()
    title, line = journeys.title(after, journey), partial(journeys.line, after, journey)
    names = partial(whereabouts.in_words, after)

    def team(state: State, traveller: Traveller) -> str:
        return whereabouts.piece(state, traveller).team

    if was and not now:
        yield line(f"{title} has nobody left on the road, so its journey is over.", was)
    elif left := [each for each in was if each not in now]:
        yield line(f"{title} goes on without {names(left)}.", left)
    if back := [each for each in now if each not in was]:
        yield line(f"{title} is rejoined by {names(back)}.", back)
    if handed := [each for each in now if team(before, each) != team(after, each)]:
        to, serving = after.pack.vales.called(journey.to), after.team_name(team(after, handed[0]))
        text = f"{title} marches on to {to}, with {names(handed)} now serving {serving}."
        yield line(text, handed)


def _last_wages(before: State, after: State) -> Iterator[Line]:
    """What is owed at the end follows the mercenaries, when they die or pass to another team."""
    change = Counter[str]()
    for key, unit in after.units.items():
        old = before.units.get(key)
        if old and old is not unit and unit.contract and unit.contract == old.contract:
            change[old.owner] -= unit.contract.owed if old.steps else 0
            change[unit.owner] += unit.contract.owed if unit.steps else 0
    for team in (team for team, gold in change.items() if gold):
        name, owed = after.team_name(team), hiring.owed(hiring.mercenaries(after, team))
        text = (
            f"{name} now {name.verb('owe')} mercenaries {owed:,} gold at the end, "
            f"instead of {owed - change[team]:,}."
        )
        yield told(text, team, weight="detail")


def _open_wages(before: State, after: State) -> Iterator[Line]:
    """A bill counts the units that are there when it is paid, so one that is open can change."""
    if before.units is after.units or not any(
        unit.contract and unit.contract.wage and unit is not after.units.get(key)
        for key, unit in before.units.items()
    ):
        return
    for week, team in product(bills.sheets(before), before.pack.teams):
        was, now = (bills.due(state, team, week).gold for state in (before, after))
        if was != now and (week, team) not in after.upkeep:
            name, weeks = after.team_name(team), timetable.weeks_in_words(week, after.pack.turns)
            text = f"{name} now {name.verb('owe')} {now:,} gold for {weeks}, instead of {was:,}."
            yield told(text, team, weight="detail")


def _dropped_bills(before: State, after: State) -> Iterator[Line]:
    dropped = sorted(set(bills.sheets(before)) - set(bills.sheets(after)))
    if "upkeep" in before.on_paper or not dropped:
        return
    for team in before.pack.teams:
        unpaid = (week for week in dropped if bills.is_unpaid(before, team, week))
        if weeks := listed(timetable.weeks_in_words(week, before.pack.turns) for week in unpaid):
            name = before.team_name(team)
            text = f"{name.does('are')} no longer asked for the upkeep of {weeks}."
            yield told(text, team, weight="detail")


def _dropped_terms(before: State, after: State, settled: set[str]) -> Iterator[Line]:
    accounted_for = settled | {due.id for due in dues.dues(after)}
    for due in dues.dues(before):
        if due.id not in accounted_for:
            parties = before.agreements[due.agreement].parties
            yield told(f"No longer due: {due.words}.", *parties, weight="detail")
