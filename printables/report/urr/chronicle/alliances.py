"""The chronicle of treaties, changes of side, levies and loans."""

from collections import Counter
from collections.abc import Iterable, Iterator

from printables.report.tables import grouped
from printables.report.urr import wording
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.history import History, Span
from printables.report.wording import Deed, varied
from umpire.text.words import capital, listed
from umpire.urr.diplomacy.agreements import AgreementEnded, AgreementMade
from umpire.urr.diplomacy.dues import UnitsGivenBack, UnitsLent
from umpire.urr.diplomacy.sides import AllegianceSet
from umpire.urr.forces.troops import UnitsJoined
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state.diplomacy import Agreement
from umpire.urr.views.news import deals
from umpire.urr.views.news.prose import in_words, spelt, team, teams, whose

DECLARATIONS: dict[Allegiance, tuple[str, str]] = {
    "prince": ("threw in with the Prince", "{who} for the Prince"),
    "urr": ("declared for {city}", "{who} for {city}"),
    "neutral": ("withdrew from the war", "Farewell to {who}"),
}


def alliances(history: History, span: Span) -> Iterator[Deed]:
    state = span.last
    yield from treaties(history, span, secret=False)
    for side, turned in grouped(span.events(AllegianceSet), lambda e: e.allegiance).items():
        who = teams(state, (event.team for event in turned))
        deed, title = (it.format(who=who, city=state.pack.city_name) for it in DECLARATIONS[side])
        yield Deed(f"{who} {deed}", Weight.GREAT, capital(title))
    if joined := grouped(span.events(UnitsJoined), lambda event: event.team):
        sizes = Counter({key: sum(len(e.numbers) for e in its) for key, its in joined.items()})
        (key, most), *others = sizes.most_common()
        verb = varied(span.last.turn.number, "took on", "mustered")
        levies = [f"{team(state, key)} {verb} {wording.some(most, 'new unit')}"]
        levies += (f"{team(state, other)} {in_words(number)}" for other, number in others)
        yield Deed(listed(levies), Weight.ASIDE, "The ranks swell")
    for loan, moment in span.each(UnitsLent):
        lenders = teams(state, (moment.before.units[unit].owner for unit in loan.units))
        yield Deed(f"{lenders} lent {team(state, loan.to)} {spelt(len(loan.units), 'unit')}")
    for back, moment in span.each(UnitsGivenBack):
        units = moment.before.units.values()
        lent = [unit for unit in units if unit.on_loan and unit.on_loan.term == back.term]
        owners = teams(state, (unit.owner for unit in lent))
        borrowers = teams(state, (unit.team for unit in lent))
        yield Deed(f"{borrowers} gave back the troops that {owners} had lent")


def treaties(history: History, span: Span, secret: bool) -> Iterator[Deed]:
    """Leaves out their texts, and those that never took effect: the treaties section has both."""
    state, at_last = span.last, history.now.agreements

    def told(keys: Iterable[str]) -> list[Agreement]:
        real = (state.agreements[key] for key in keys if not deals.fell_through(at_last[key]))
        return [agreement for agreement in real if agreement.secret == secret]

    made = told(event.id for event in span.events(AgreementMade))
    for number, agreement in enumerate(made):
        ways = ("struck a bargain", "came to an understanding") if secret else ("signed a treaty",)
        words = f"{teams(state, agreement.parties)} {varied(number, *ways)}"
        title, promised = "Whispers" if secret else "Ink and wax", deals.promised(state, agreement)
        yield Deed(f"{words}: {promised}" if promised else words, Weight.SMALL, title)
        if agreement.ended == "broken":
            words = f"the ink was hardly dry when {team(state, str(agreement.ended_by))} broke it"
            yield Deed(words, Weight.NOTABLE, "A treaty torn up")
    ends = told(end.agreement for end in span.events(AgreementEnded))
    broken = (each for each in ends if each.ended == "broken" and each not in made)
    for by, alike in grouped(broken, lambda each: str(each.ended_by)).items():
        others = teams(state, (party for each in alike for party in each.parties if party != by))
        title = f"{capital(whose(state, by))} broken word"
        yield Deed(f"{team(state, by)} broke faith with {others}", Weight.GREAT, title)
    for each in ends:
        if each.ended == "ended":
            yield Deed(f"the agreement between {teams(state, each.parties)} came to an end")
