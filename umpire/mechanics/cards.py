"""Playing cards, drawn fairly with nothing but a die."""

from umpire.engine.tap import Die

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SUITS = {"♥": "red", "♦": "red", "♠": "black", "♣": "black"}
JOKER = "Joker"
DICE_A_DRAW = 4


def colour(card: str) -> str | None:
    return SUITS.get(card[-1])


def draw(count: int, jokers: int, die: Die) -> list[str]:
    deck = [rank + suit for suit in SUITS for rank in RANKS] + [JOKER] * jokers
    return [deck.pop(_below(len(deck), die)) for _ in range(count)]


def _below(limit: int, die: Die) -> int:
    """A fair number below the limit. The dice are its digits, and a biased result is rerolled."""
    fair = 6**DICE_A_DRAW // limit * limit
    while True:
        number: int = sum((die() - 1) * 6**place for place in range(DICE_A_DRAW))
        if number < fair:
            return number % limit
