from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from tests.play import LoadedDice
from umpire.mechanics import cards


@pytest.mark.parametrize("jokers", [0, 1, 3])
def test_over_every_throw_of_the_dice_each_card_comes_up_equally_often(jokers):
    drawn = Counter()
    for faces in product(range(1, 7), repeat=cards.DICE_A_DRAW):
        with suppress(IndexError):  # This throw is rolled again.
            drawn.update(cards.draw(1, cards.deck(jokers), list(faces).pop))
    of_jokers = drawn.pop(cards.JOKER, 0)
    (each,) = set(drawn.values())
    assert (len(drawn), of_jokers) == (52, each * jokers)


def test_a_throw_that_would_favour_the_first_cards_is_rolled_again():
    assert cards.draw(1, cards.deck(0), iter([6, 6, 6, 6, 2, 1, 1, 1]).__next__) == ["2♥"]


def test_no_card_is_drawn_twice_and_half_the_deck_is_of_each_colour():
    deck = cards.draw(54, cards.deck(2), LoadedDice())
    assert len(set(deck)) == 53
    assert Counter(map(cards.colour, deck)) == {"red": 26, "black": 26, None: 2}
