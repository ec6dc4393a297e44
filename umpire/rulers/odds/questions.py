"""The chance of swaying a Ruler whom the gamemaster plays."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb
from typing import Annotated

from pydantic import Field

from umpire.mechanics.odds import FACES, Answer, Exact, Question, RandomSource, percent
from umpire.rulers import pools
from umpire.rulers.diplomacy import swaying
from umpire.rulers.state import State

Dice = Annotated[int, Field(strict=True, ge=0, le=200)]


def spread(dice: int, success_from: int) -> list[int]:
    """In how many ways so many dice give each number of successes."""
    good = pools.successes(FACES, success_from)
    bad = len(FACES) - good
    return [comb(dice, n) * good**n * bad ** (dice - n) for n in range(dice + 1)]


def chance_to_sway(player_dice: int, gm_dice: int, success_from: int) -> Fraction:
    theirs = spread(gm_dice, success_from)
    ways = sum(
        ours
        * sum(each for against, each in enumerate(theirs) if swaying.persuades(scored, against))
        for scored, ours in enumerate(spread(player_dice, success_from))
    )
    return Fraction(ways, len(FACES) ** (player_dice + gm_dice))


class SwayOdds(Answer):
    persuaded: Exact

    def in_words(self) -> Iterator[str]:
        yield f"The Ruler is persuaded: {percent(self.persuaded)}."


class Sway(Question[State]):
    player_dice: Dice
    gm_dice: Dice

    def answer(self, state: State, random: RandomSource) -> SwayOdds:
        success_from = state.pack.swaying.success_from
        return SwayOdds(persuaded=chance_to_sway(self.player_dice, self.gm_dice, success_from))


QUESTIONS: dict[str, type[Question[State]]] = {"sway": Sway}
