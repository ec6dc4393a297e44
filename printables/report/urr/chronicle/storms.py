"""The chronicle of the storms and sallies."""

from collections.abc import Container, Hashable, Iterator, Sequence
from typing import get_args

from printables.report.tables import grouped
from printables.report.urr import endings, wording
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.fights import Battle, Details
from printables.report.urr.history import History, Span
from printables.report.urr.wording import area, areas
from printables.report.wording import Deed, varied
from umpire.text.words import capital
from umpire.urr.pack.terms import Ring
from umpire.urr.state import State
from umpire.urr.state.forces import Result
from umpire.urr.views.news.prose import in_words, spelt

INSIDE = [ring for ring in reversed(get_args(Ring)) if ring not in ("camp", "field")]


def fighting(history: History, span: Span, battles: Sequence[Battle]) -> Iterator[Deed]:
    """Ground that was won comes first, then what was held, and last the attacks that fizzled."""
    state, attacks = span.last, endings.attacks(span)
    fought = [battle for battle in battles if battle.result.turn == span.last.turn.number]
    bloodless = [battle.result for battle in fought if battle.bloodless]
    if span.last.turn.kind == "tactical":
        yield _storm(history, span, [each.result for each in attacks])

    def likeness(attack: endings.Attack) -> Hashable:
        r = attack.result
        return r.attacker, r.defender, attack.owner, r.winner, r.how, r in bloodless

    attacks.sort(key=lambda each: (each.result.winner != "attack", each.result in bloodless))
    for nth, alike in enumerate(grouped(attacks, likeness).values()):
        words = endings.sentence(state, alike, alike[0].result in bloodless, nth)
        yield Deed(words, *_weight_and_title(span, [each.result for each in alike]))
    bloody = [battle for battle in fought if battle.cost]
    hardest = max(bloody, key=lambda battle: battle.cost, default=None)
    if hardest and hardest.details:
        where = area(state, hardest.result.area)
        there = "there" if len(attacks) == 1 else f"at {where},"
        there = f"the hardest fighting was {there} where" if len(bloody) > 1 else there
        words = f"{there} {_toll(hardest.assailant, hardest.details)}"
        yield Deed(words, Weight.NOTABLE, f"Blood at {where}")


def _toll(assailant: str | None, details: Details) -> str:
    led = f"{assailant} led" if assailant else "the attack brought"
    odds = f"{spelt(details.units['attack'], 'unit')} against {in_words(details.units['defence'])}"
    lost, dealt = details.steps_lost["attack"], details.steps_lost["defence"]
    theirs = " to the defenders’" if lost and dealt else ", while the defenders lost"
    return f"{led} {odds}, and lost {spelt(lost, 'step')}{theirs} {in_words(dealt)}"


def _storm(history: History, span: Span, results: Sequence[Result]) -> Deed:
    number, storms = span.last.turn.number, history.storms
    nth = storms.index(number) + 1
    storm, places = f"{wording.ordinal(nth)} storm", len({result.area for result in results})
    if places > 1:
        words = varied(
            number,
            f"the Prince’s {storm} broke in {spelt(places, 'place')} at once",
            f"the horns blew for the {storm}, on {spelt(places, 'front')}",
        )
    else:
        words = f"the Prince sounded his {storm}{', but no blow was struck' * (not places)}"
    if history.now.outcome and nth == len(storms) > 1:
        return Deed(words, Weight.NOTABLE, "The last storm")
    return Deed(words, Weight.NOTABLE if nth == 1 else Weight.SMALL, f"The {storm}")


def _weight_and_title(span: Span, results: Sequence[Result]) -> tuple[Weight, str]:
    state, like = span.last, results[0]
    where = areas(state, (result.area for result in results))
    if like.winner != "attack":
        return Weight.SMALL, "" if like.how == "dropped" else f"The stand at {where}"
    if state.allegiances[like.attacker] != "prince":
        return Weight.GREAT, f"{capital(where)} won back"
    if innermost := deepest(state, {result.area for result in results}):
        return Weight.GREAT, f"The fall of {area(state, innermost)}"
    return Weight.NOTABLE, "The noose tightens" if span.last.turn.number > 1 else "The host arrives"


def deepest(state: State, among: Container[str]) -> str | None:
    """The one nearest the centre, unless all lie outside the walls."""
    within = (key for ring in INSIDE for key in state.pack.ring(ring) if key in among)
    return next(within, None)
