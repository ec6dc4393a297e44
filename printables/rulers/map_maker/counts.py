"""How many Regions and Realms the book suggests, in each variant."""

from random import Random
from typing import NamedTuple

from umpire.engine.refusals import Refusal
from umpire.text.words import listed

VARIANTS = {
    "standard": "One Region each",
    "powerful": "Two Regions each",
    "intrigue": "Many Realms of the gamemaster’s",
    "exploration": "More wild land than settled",
}
FEWEST_PLAYERS, MOST_PLAYERS = 2, 12


class Counts(NamedTuple):
    players: tuple[int, ...]
    """The Regions of each player's Realm."""
    others: tuple[int, ...]
    """The Regions of each Realm that the gamemaster plays."""
    wild: int

    @property
    def realms(self) -> tuple[int, ...]:
        return self.players + self.others

    @property
    def regions(self) -> int:
        return sum(self.realms) + self.wild


def counts(players: int, variant: str, chance: Random) -> Counts:
    """A variant changes one figure, and those that are worked out from it follow."""
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Refusal(f"A map is made for {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
    if variant not in VARIANTS:
        raise Refusal(f"There is no variant “{variant}”. Pick {listed(VARIANTS, 'or')}.")
    theirs = (2 if variant == "powerful" else 1,) * players
    others = (1,) * (sum(theirs) // 2)
    if variant == "intrigue":
        others = (chance.choice((2, 3)), chance.choice((2, 3)), *(1,) * (2 * players - 2))
    owned = sum(theirs + others)
    return Counts(theirs, others, owned + 1 if variant == "exploration" else owned // 3)
