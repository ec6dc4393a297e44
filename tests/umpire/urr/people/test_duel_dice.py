import pytest

from umpire.urr.people import duel_dice


@pytest.mark.parametrize(
    ("own", "opponent", "dice"),
    [
        ([], [], 1),
        (["loathsome", "great"], ["thinks_great"], 1),
        ([], ["loathsome"], 0),
        (["thinks_great"], [], 2),
        (["thinks_great"], ["loathsome"], 1),
        (["thinks_great", "will_not_start"], [], 0),
    ],
)
def test_the_dice_of_the_follow_through_test(pack, own, opponent, dice):
    assert duel_dice.dice_in_the_test(own, opponent, pack.duels) == dice


@pytest.mark.parametrize(
    ("own", "dice"),
    [
        (["thinks_great", "will_not_start"], 1),
        (["great"], 2),
        (["will_not_start", "will_finish"], 2),
        (["great", "will_not_start", "will_finish"], 3),
    ],
)
def test_the_dice_of_the_fight(pack, own, dice):
    assert duel_dice.dice_in_the_fight(own, pack.duels) == dice


def test_each_side_keeps_its_best_die_and_does_not_add_them():
    assert duel_dice.loser({"a": [4, 4, 4], "b": [5]}) == "a"
    assert duel_dice.loser({"a": [1, 6], "b": [5]}) == "b"
    assert duel_dice.loser({"a": [5, 4], "b": [5]}) is None
