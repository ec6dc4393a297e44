"""How an attack ended, in a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.report.urr import wording
from printables.report.urr.history import Span
from printables.report.wording import varied
from umpire.urr.combat.results import AttackDecided
from umpire.urr.forces import ground
from umpire.urr.state import State
from umpire.urr.state.forces import Result
from umpire.urr.views.news.prose import team, whose


class Attack(NamedTuple):
    result: Result
    owner: str | None
    """Whose ground it was, if another team led its defence for them."""


def attack(before: State, result: Result) -> Attack:
    holder = before.ground[result.area].holder
    own = result.defender in (None, holder) or ground.allied(before, result.attacker, holder)
    return Attack(result, None if own else holder)


def attacks(span: Span) -> list[Attack]:
    return [attack(moment.before, event.result) for event, moment in span.each(AttackDecided)]


def sentence(state: State, alike: Sequence[Attack], bloodless: bool = False, nth: int = 0) -> str:
    """One sentence for attacks that had the same teams and the same ending.

    `nth` is its place in a paragraph, so that two in a row are worded differently.
    """
    like, where = alike[0], wording.areas(state, (each.result.area for each in alike))
    ways = (_won if like.result.winner == "attack" else _failed)(state, like, where, bloodless)
    return wording.sentence(varied(like.result.turn + nth, *ways))


def _names(state: State, result: Result) -> tuple[str, str]:
    defender = team(state, result.defender) if result.defender else "nobody"
    return team(state, result.attacker), defender


def _won(state: State, like: Attack, where: str, bloodless: bool) -> list[str]:
    attacker, defender = _names(state, like.result)
    owner = like.owner and team(state, like.owner)
    match like.result.how:
        case "unopposed":
            return [f"{attacker} took {where} without a fight"]
        case "wiped_out":
            return [
                f"{attacker} took {where}, where the defenders fell to the last",
                f"{attacker} overran {where}, and left no defender standing",
            ]
        case "retreat" if owner:
            fled = f"{defender} fell back{' without a blow' * bloodless}"
            return [f"{fled}, and {owner} lost {where} to {attacker}"]
        case "retreat" if bloodless:
            return [f"{defender} gave up {where} to {attacker} without a blow"]
        case "retreat":
            return [
                f"{defender} fell back, and left {where} to {attacker}",
                f"{defender} yielded {where} to {attacker}",
            ]
        case _:
            return [f"{attacker} won {where} from {owner or defender}"]


def _failed(state: State, like: Attack, where: str, bloodless: bool) -> list[str]:
    attacker, defender = _names(state, like.result)
    held = f"defended {where} for {team(state, like.owner)}" if like.owner else f"held {where}"
    match like.result.how:
        case "wiped_out":
            return [f"at {where}, {defender} cut down every attacker"]
        case "retreat" if bloodless:
            return [
                f"at {where}, {attacker} took one look at the defenders and withdrew",
                f"{attacker} came up to {where}, and thought better of it",
                f"{whose(state, like.result.attacker)} move on {where} ended without a blow",
            ]
        case "retreat":
            return [
                f"{defender} {held} until {attacker} sounded the retreat",
                f"{attacker} tried for {where}, but found {defender} too strong",
            ]
        case "both_wiped_out":
            return [f"at {where}, {attacker} and {defender} fought until nobody was left"]
        case "both_left":
            return [f"at {where}, neither {attacker} nor {defender} stayed to fight it out"]
        case "stood":
            return [
                f"{defender} stood firm at {where}, and {attacker} had to draw off",
                f"{attacker} could not carry {where}, for {defender} would not be moved",
            ]
        case "dropped":
            return [f"{whose(state, like.result.attacker)} attack on {where} came to nothing"]
        case _:
            return [f"{defender} {held} against {attacker}"]
