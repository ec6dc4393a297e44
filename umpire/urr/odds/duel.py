"""A duel's chances, counted over every throw of the dice."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Annotated, TypeVar

from pydantic import Field

from umpire.engine.faults import folded
from umpire.engine.refusals import Malformed, Refusal
from umpire.mechanics.odds import Answer, Exact, Question, RandomSource, exactly, percent, throws
from umpire.text.words import listed
from umpire.urr.odds.typed import Typed, entries, meant, unknown
from umpire.urr.people import duel_dice, duels
from umpire.urr.people.duel_dice import DUELLISTS, SWITCHES, Dice
from umpire.urr.state import State
from umpire.urr.state.people import Character, Duel, Duellist, DuelSwitch

T = TypeVar("T")

MOST_DICE = 6
PLAIN = "plain"
TRAITS: dict[str, DuelSwitch] = {
    switch.replace("_", "-"): switch for switch in SWITCHES if switch != "guard"
}
"""The traits that change the odds. A guard changes only the verdict, so is not among them."""


class DuelOdds(Answer):
    fight: Exact
    a_wins: Exact
    b_wins: Exact
    tie: Exact
    """The chance of a tie. Like the two fields above, it assumes that there is a fight."""
    names: Annotated[dict[Duellist, str], Field(exclude=True)]
    traits: Annotated[dict[Duellist, list[str]], Field(exclude=True)]

    @property
    def who(self) -> list[str]:
        return [f"{self.names[side]} {listed(own)}." for side, own in self.traits.items() if own]

    @property
    def shown(self) -> dict[str, str]:
        return {name: percent(chance) for name, chance in self.model_dump().items()}

    def in_words(self) -> Iterator[str]:
        yield from self.who
        yield f"It comes to blows: {exactly(self.fight)}"
        yield "If it does:" if self.fight else "If it did:"
        yield f"  {self.names['a']} wins: {exactly(self.a_wins)}"
        yield f"  {self.names['b']} wins: {exactly(self.b_wins)}"
        yield f"  A tie breaks it up: {exactly(self.tie)}"
        yield "These odds are exact."


class DuelQuestion(Question[State]):
    """Each side is a list of traits. A character among them brings its own powers."""

    a: Typed
    b: Typed

    def answer(self, state: State, random: RandomSource) -> DuelOdds:
        sides = dict(zip(DUELLISTS, (_read(state, self.a), _read(state, self.b)), strict=True))
        test = Duel("", "", {}, {side: switches for side, (_, switches) in sides.items()})
        blows = _chances(
            state, test, lambda dice: duel_dice.follows_through(dice, state.pack.duels)
        )
        losers = _chances(state, replace(test, stage="fight"), duel_dice.loser)
        return DuelOdds(
            fight=Fraction(0 if duels.magicians(test) else blows(True)),
            a_wins=losers("b"),
            b_wins=losers("a"),
            tie=losers(None),
            names={side: who.name if who else side.upper() for side, (who, _) in sides.items()},
            traits={
                side: [_run_on(SWITCHES[s]) for s in own] for side, own in test.switches.items()
            },
        )


def _chances(state: State, duel: Duel, judge: Callable[[Dice], T]) -> Callable[[T], Fraction]:
    """The chance of each judgement of the duel's next roll."""
    dice = duels.dice_to_roll(state, duel)
    if (most := max(dice.values())) > MOST_DICE:
        raise Refusal(f"Odds go up to {MOST_DICE} dice a side, and this duel would take {most}.")
    ways: Counter[T] = Counter()
    for (a, a_ways), (b, b_ways) in product(*(throws(dice[side]).items() for side in DUELLISTS)):
        ways[judge({"a": a, "b": b})] += a_ways * b_ways
    return lambda judgement: Fraction(ways[judgement], ways.total())


def _read(state: State, typed: str) -> tuple[Character | None, tuple[DuelSwitch, ...]]:
    who: Character | None = None
    switches: list[DuelSwitch] = []
    for word in entries(typed):
        key = _key(state, word)
        if key in TRAITS:
            switches.append(TRAITS[key])
        elif character := state.characters.get(key):
            if who not in (None, character):
                raise Malformed(f"“{word}” is a second character on one side of the duel.")
            who = character
            switches += duel_dice.presets(character.powers)
    for switch in switches:
        if why := duel_dice.why_barred(switch, switches, who is None or "named" in who.powers):
            hint = " Add “will-not-start”." if switch == "will_finish" else ""
            raise Refusal(f"“{SWITCHES[switch]}”: {_run_on(why)}{hint}")
    return who, tuple(dict.fromkeys(switches))


def _key(state: State, word: str) -> str:
    """Of a trait or a character. A trait is also known by its words on the duel's screen."""
    cast = {key: character.name for key, character in state.characters.items()}
    keys = {name: key for key in cast for name in (cast[key], key)} | {PLAIN: PLAIN}
    keys |= {name: key for key, switch in TRAITS.items() for name in (SWITCHES[switch], key)}
    if key := keys.get(word) or {folded(name): k for name, k in keys.items()}.get(folded(word)):
        return key
    if key := meant(word, keys, lambda key: cast.get(key, key)):
        return key
    names = [*cast.values(), *(SWITCHES[switch] for switch in TRAITS.values())]
    raise unknown(word, "a trait or a character", [PLAIN, *TRAITS], names)


def _run_on(words: str) -> str:
    return words[0].lower() + words[1:]
