"""The chronicle of powers, conditions, special forces, ways in, and goods."""

from collections import Counter
from collections.abc import Iterator

from printables.report.tables import grouped
from printables.report.urr import wording
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.history import History, Span
from printables.report.wording import Deed
from umpire.text.words import listed
from umpire.urr.combat.pursuit import PursuitRolled
from umpire.urr.diplomacy import routes
from umpire.urr.diplomacy.setting_out import JourneyBegan
from umpire.urr.economy import books, goods
from umpire.urr.economy.guests import GuestsChanged
from umpire.urr.forces.traits import BargainStruck, UnitsArmed
from umpire.urr.magic.conditions import ConditionBegan
from umpire.urr.people import purses
from umpire.urr.people.powers import PowerUsed
from umpire.urr.views.news.prose import spelt, team, teams, whose


def powers(span: Span) -> Iterator[Deed]:
    state = span.last
    for use, moment in span.each(PowerUsed):
        who = wording.people(state, [use.character])
        power = moment.after.pack.powers[use.power].name
        if use.on:
            words = f"{who} turned “{power}” on {wording.people(state, [use.on])}"
            yield Deed(words, Weight.SMALL, "Sorcery")
        else:
            yield Deed(f"{who} made use of “{power}”")
    suffered = [began.effect for began in span.events(ConditionBegan)]
    for name, alike in grouped(suffered, lambda effect: effect.name).items():
        people = wording.people(state, (each.character for each in alike if each.character))
        places = wording.areas(state, (each.area for each in alike if each.area))
        yield Deed(f"“{name}” was the lot of {listed(filter(None, [people, places]))}")


def forces(span: Span) -> Iterator[Deed]:
    state = span.last
    for bargain in span.events(BargainStruck):
        words = (
            f"{team(state, bargain.team)} struck a bargain with {state.units[bargain.unit].name}"
        )
        yield Deed(words, Weight.SMALL, "A dangerous bargain")
    for armed, moment in span.each(UnitsArmed):
        grade = state.pack.traits[armed.grade].name.lower()
        for key, number in Counter(moment.after.units[unit].team for unit in armed.units).items():
            yield Deed(f"{team(state, key)} armed {spelt(number, 'unit')} with {grade}")
    for rolled, moment in span.each(PursuitRolled):
        if steps := sum(rolled.pursuit.losses.values()):
            unit = moment.after.units[rolled.pursuit.unit]
            where = wording.area(state, moment.before.fights[rolled.table].area)
            yield Deed(
                f"after the fight at {where}, {whose(state, unit.team)} {unit.name} "
                f"cost the enemy {spelt(steps, 'step')}"
            )


def ways_in(span: Span) -> Iterator[Deed]:
    state = span.last
    opened = (each for each in span.events(routes.RouteSet) if each.open)
    for route, alike in grouped(opened, lambda each: each.route).items():
        way, guests = routes.called(state.pack, route), dict.fromkeys(each.to for each in alike)
        yield Deed(f"{way} stood open to {teams(state, guests)}", Weight.SMALL, "A secret way")
    through = (each.journey for each in span.events(JourneyBegan) if each.journey.by_route)
    for journey in through:
        way = routes.called(state.pack, str(journey.by_route))
        yield Deed(f"a party from {team(state, journey.team)} set out through {way}")


def trade(history: History, span: Span) -> Iterator[Deed]:
    state = span.last
    sales = grouped(span.events(goods.GoodsSold), lambda sale: (sale.team, sale.good))
    for (key, good), alike in sales.items():
        sold = books.counted(state.pack, sum(sale.amount for sale in alike), good)
        yield Deed(f"{team(state, key)} sold {sold} for {sum(s.gold for s in alike):,} gold")
    for key, alike_guests in grouped(span.events(GuestsChanged), lambda each: each.team).items():
        if (guests := sum(each.change for each in alike_guests)) > 0:
            yield Deed(f"{team(state, key)} took in {guests:,} more mouths")
    if span is history.turns[-1] and state.outcome and history.options.secrets:
        for role, gold in purses.held(state).items():
            if gold:
                who = wording.people(state, [role])
                yield Deed(f"{who} ended the day with {gold:,} gold in a private purse")
        contests = (key for key, good in state.pack.goods.items() if good.contested_by)
        yield from (Deed(goods.verdict(state, good)) for good in contests)
