"""Paying a week's upkeep, and what comes of falling short."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Count, Model
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import listed
from umpire.urr.base import Event, Tap, TeamId
from umpire.urr.economy import bills, books
from umpire.urr.forces.casualties import RemoveUnits
from umpire.urr.forces.marching import MoveUnits
from umpire.urr.pack.terms import Resource
from umpire.urr.siege import panic
from umpire.urr.state import State
from umpire.urr.state.week import Bill, Settlement
from umpire.urr.time import dating, timetable
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.rulings import RecordRuling


def in_words(goods: Bill) -> str:
    return listed(f"{amount:,} {resource}" for resource, amount in goods if amount)


def consequence(state: State, team: str, resource: Resource) -> str:
    """What follows if the team is short, as the sheet shows it beforehand."""
    pack = state.pack
    if resource == "gold":
        return pack.hiring.unpaid
    if team != pack.panic.besieged_team:
        return pack.teams[team].upkeep.unfed
    return "Panic rises, on paper" if "panic" in state.on_paper else _hunger(state)


def _hunger(state: State) -> str:
    rules = state.pack.panic
    level = min(state.panic + rules.hunger, rules.surrender)
    if level <= state.panic:
        return "Panic stays as it is"
    if level == rules.surrender:
        return f"Panic rises to {level}: surrender"
    coming = panic.troubles(state, at=level)
    set_off = listed(trouble for trouble in coming if trouble not in panic.troubles(state))
    return f"Panic rises to {level}" + (f": {set_off}" if set_off else "")


class UpkeepSettled(Event):
    tag = "upkeep_settled"
    team: str
    week: int
    settlement: Settlement

    def apply(self, state: State) -> State:
        return replace(state, upkeep={**state.upkeep, (self.week, self.team): self.settlement})

    def tell(self, state: State) -> Iterator[Line]:
        team, due, short = state.team_name(self.team), self.settlement.due, self.settlement.short
        sheet = f"Upkeep for {timetable.weeks_in_words(self.week, state.pack.turns)}"
        if self.settlement.waived:
            text = f"{sheet}: nothing is booked for {team}."
        elif in_words(short):
            paid = in_words(bills.lacking(due, short)) or "nothing"
            text = (
                f"{sheet}: {team.does('pay')} {paid}, "
                f"and {team.verb('are')} short by {in_words(short)}."
            )
        else:
            text = f"{sheet}: {team.does('pay')} {in_words(due) or 'nothing, as nothing is due'}."
        yield told(text, self.team)


class SheetCommand(dating.DatedCommand):
    team: TeamId
    week: Amount | None = None
    """The first week of an earlier sheet. Without it, the sheet is that of `for_turn`."""

    def open_sheet(self, tap: Tap) -> int:
        state, team = tap.state, tap.state.team_name(self.team)
        week = self.week or dating.then(tap).turn.week
        if week not in bills.sheets(state):
            raise Refusal(f"No upkeep sheet starts with week {week}.")
        if (week, self.team) in state.upkeep:
            weeks = timetable.weeks_in_words(week, state.pack.turns)
            raise Refusal(f"{team.does('have')} already settled the upkeep for {weeks}.")
        return week


class ShortBy(Model):
    """Whatever is left out goes by the books."""

    food: Count | None = None
    gold: Count | None = None


class PayUpkeep(SheetCommand):
    """Pay what is due, as far as the team can. Your count of its tokens wins over the books."""

    tag = "pay_upkeep"
    label = "Pay upkeep"

    short_by: Annotated[ShortBy, Field(default_factory=ShortBy)]
    """The shortfall to apply, as counted at the table. A key that is left out goes by the books."""

    def decide(self, tap: Tap) -> None:
        week = self.open_sheet(tap)
        due = bills.due(tap.state, self.team, week)
        for resource in books.RESOURCES:
            self._believe_the_tokens(tap, resource, getattr(due, resource))
        short = bills.lacking(due, bills.held(tap.state, self.team))
        settlement = Settlement(due=due, short=short)
        tap.emit(UpkeepSettled(team=self.team, week=week, settlement=settlement))
        reason = f"Upkeep for {timetable.weeks_in_words(week, tap.state.pack.turns)}"
        for resource in books.RESOURCES:
            paid = getattr(due, resource) - getattr(short, resource)
            books.book(tap, self.team, BANK, resource, paid, reason)
            if getattr(short, resource):
                self._go_without(tap, resource)

    def _believe_the_tokens(self, tap: Tap, resource: Resource, due: int) -> None:
        """Correct the books to match the tokens.

        A team that is short has handed in all that it has, and any other has at least what is due.
        """
        short: int | None = getattr(self.short_by, resource)
        if short is None:
            return
        if short > due:
            owing = f"Only {due:,}" if due else "No"
            raise Refusal(f"{owing} {resource} is due, so the shortfall cannot be {short:,}.")
        held = getattr(bills.held(tap.state, self.team), resource)
        if (counted := due - short if short else max(due, held)) != held:
            books.recount(tap, self.team, resource, counted)

    def _go_without(self, tap: Tap, resource: Resource) -> None:
        state, team = tap.state, tap.state.team_name(self.team)
        if resource == "food" and self.team == state.pack.panic.besieged_team:
            panic.follows(tap, state.pack.panic.hunger, "Hunger")
            return
        prompts.ask(
            tap,
            f"{team.does('are')} short of {resource}",
            f"{consequence(state, self.team, resource)}.",
            prompts.form("Remove units", RemoveUnits, team=self.team),
            prompts.form("March them home", MoveUnits, team=self.team, to="vales"),
            prompts.form("Settle it by a ruling", RecordRuling, teams=self.team),
            job="upkeep",
        )


class WaiveUpkeep(SheetCommand):
    """Close a team's line without booking anything: it was settled on paper, or is let off."""

    tag = "waive_upkeep"
    label = "Waive upkeep"

    def decide(self, tap: Tap) -> None:
        settlement = Settlement(due=Bill(), waived=True)
        tap.emit(UpkeepSettled(team=self.team, week=self.open_sheet(tap), settlement=settlement))
