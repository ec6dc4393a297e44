import pytest

from tests.umpire.scenes import refused
from tests.umpire.urr.clashes import BOWS, GNOMES, GUARD, HAMSTERS, Clash, cast

MEDIOCRITY, SHIRT = "spell-of-some-mediocrity", "blue-shirt-of-life"


@pytest.fixture
def play(published):
    return published


def faces(fight):
    return {roll.die for roll in fight.now.volleys[-1].rolls.values()}


def test_every_die_of_both_sides_counts_as_the_face_whatever_is_rolled(play):
    cast(play, MEDIOCRITY, 1, area="field-1")
    fight = Clash(play, [*GUARD, BOWS[0]], [GNOMES[0], HAMSTERS[0]])
    assert fight.seen["fixed_face"] == 3
    fight.ranged([0, 0, 6])
    assert faces(fight) == {3}
    fight.resolve_melee()
    assert (faces(fight), fight.seen["volley"]["source"]) == ({3}, "fixed by magic")
    fight.retreat("defence")
    fight.roll_pursuit(unit=HAMSTERS[0], die=6)
    assert fight.now.pursuits[0].roll.kept == 3


def test_dice_are_fixed_for_one_fight_in_the_area_named(play):
    cast(play, MEDIOCRITY, 1, area="field-1")
    for number, (area, face) in enumerate([("field-2", None), ("field-1", 3), ("field-1", None)]):
        fight = Clash(
            play, [f"dark-empire-infantry-{number + 1}"], [f"urr-militia-{number + 1}"], area
        )
        assert fight.seen["fixed_face"] == face
        fight.ranged(0, 0)
        fight.record_result(winner="defence")


def test_the_first_rounds_losses_come_back_and_no_others(play):
    play.change_steps(units=GNOMES[:1], change="harm", steps=3, reason="Bad beer")
    cast(play, SHIRT, 2, on="gnomes")
    fight = Clash(play, [*GUARD, *BOWS], GNOMES)
    fight.ranged(2, 0)
    assert fight.steps("defence") == [0, 3]
    before = play.state
    play.undo(by="table-1", target=fight.melee(1, 2))
    assert play.state == before
    fight.melee(1, 2)
    assert (fight.steps("defence"), sum(fight.steps("attack"))) == ([1, 4], 14)
    with refused("has no hit"):
        fight.move_hit(from_=GNOMES[0], to=GNOMES[1])
    fight.melee(2, 0)
    assert fight.steps("defence") == [0, 3]


@pytest.mark.parametrize("volley", ["ranged", "melee"])
def test_a_side_that_is_wiped_out_in_the_first_round_rises_for_the_second(play, volley):
    cast(play, SHIRT, 2, on="gnomes")
    fight = Clash(play, [*GUARD, *BOWS], GNOMES[:1])
    getattr(fight, volley)(4, 0)
    if volley == "ranged":
        fight.melee(0, 0)
    assert (fight.now.round, fight.now.result, fight.steps("defence")) == (2, None, [4])


def test_it_restores_in_only_so_many_fights_and_one_without_losses_is_not_counted(play):
    cast(play, SHIRT, 4, on="urr")
    for number, (hits, left) in enumerate([(0, 4), (1, 4), (1, 4), (1, 3)], 1):
        fight = Clash(
            play, [f"dark-empire-infantry-{number}"], [f"urr-militia-{number}"], f"field-{number}"
        )
        fight.melee(hits, 0)
        assert fight.steps("defence") == [left]
        fight.record_result(winner="defence")
