import pytest

from tests.umpire.scenes import refused


def test_the_owner_chooses_where_the_odd_hit_falls(storm):
    fight = storm(attack="1 infantry", defence="3 infantry")
    first, second, third = fight.units["defence"]
    fight.melee(4, 0)
    fight.move_hit(from_=first, to=third)
    assert fight.steps("defence") == [3, 3, 2]
    with refused("spread evenly"):
        fight.move_hit(from_=first, to=second)


def test_moving_a_hit_can_save_a_unit_even_after_the_last_melee(storm):
    fight = storm(attack="1 infantry", defence="2 infantry with 1 step")
    for hits in 0, 0, 1:
        fight.melee(hits, 0)
    fight.move_hit(from_="urr-infantry-1", to="urr-infantry-2")
    assert fight.steps("defence") == [1, 0]


def test_a_hit_stays_on_its_own_side_and_moves_only_until_the_next_round_is_under_way(storm):
    fight = storm(attack="1 infantry", defence="2 infantry")
    first, second = fight.units["defence"]
    fight.melee(1, 0)
    with refused("same side"):
        fight.move_hit(by="game", from_=first, to=fight.units["attack"][0], override="Please")
    fight.stand()
    with refused("can still move"):
        fight.move_hit(from_=first, to=second)


@pytest.mark.parametrize("moved_up", ["by the owner", "by a retreat"])
def test_a_hit_never_moves_to_a_unit_that_was_in_reserve_when_it_fell(storm, moved_up):
    fight = storm("1 infantry", "1 infantry with 1 step, 4 infantry", area="outer-wall-1")
    fallen, wounded, *_, reserve = fight.units["defence"]
    fight.melee(4, 0)
    if moved_up == "by the owner":
        fight.send_in_reserve(unit=reserve, replaces=fallen)
    else:
        fight.retreat("defence")
    with refused("same side"):
        fight.move_hit(from_=wounded, to=reserve)
    line = fight.play.view()["fights"]["1"]["sides"]["defence"]["line"]
    assert not any(fighter["hit_can_move_to"] for fighter in line)
