"""Playing cards, drawn fairly with nothing but a die."""

from collections.abc import Iterable

from umpire.engine.tap import Die

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SUITS = {"♥": "red", "♦": "red", "♠": "black", "♣": "black"}
JOKER = "Joker"
DICE_A_DRAW = 4


def colour(card: str) -> str | None:
    return SUITS.get(card[-1])


def deck(jokers: int) -> list[str]:
    return [rank + suit for suit in SUITS for rank in RANKS] + [JOKER] * jokers


def draw(count: int, among: Iterable[str], die: Die) -> list[str]:
    """Fewer, if they run out."""
    left = list(among)
    return [left.pop(_below(len(left), die)) for _ in range(min(count, len(left)))]


def _below(limit: int, die: Die) -> int:
    """A fair number below the limit. The dice are its digits, and a biased result is rerolled."""
    fair = 6**DICE_A_DRAW // limit * limit
    while True:
        number: int = sum((die() - 1) * 6**place for place in range(DICE_A_DRAW))
        if number < fair:
            return number % limit
