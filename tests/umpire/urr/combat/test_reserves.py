import pytest

from tests.umpire.scenes import refused


@pytest.mark.parametrize(("area", "limit"), [("field-1", 8), ("outer-wall-1", 4)])
def test_eight_a_side_fight_in_the_open_and_four_at_a_wall(storm, area, limit):
    fight = storm(attack="10 infantry", defence="9 infantry", area=area)
    for side in "attack", "defence":
        assert list(fight.now.force(side).line) == fight.units[side][:limit]


def test_reserves_take_no_hits_and_fill_gaps_between_rounds(storm):
    fight = storm(attack="6 infantry", defence="1 infantry", area="outer-wall-1")
    fight.ranged(0, 13)
    assert fight.steps("attack") == [0, 1, 1, 1, 4, 4]
    fight.melee(attack=[None, 1, 1, 1], defence=[1])
    fight.stand()
    assert list(fight.now.attack.line) == fight.units["attack"][2:]


def test_before_the_first_volley_the_owner_picks_who_fights(storm):
    fight = storm(attack="5 infantry", defence="1 infantry", area="outer-wall-1")
    first, *_, last = fight.units["attack"]
    fight.send_in_reserve(unit=last, replaces=first)
    fight.ranged(0, 4)
    assert fight.steps("attack") == [4, 3, 3, 3, 3]
    with refused("only fill gaps"):
        fight.send_in_reserve(unit=first, replaces=last)


def test_between_rounds_the_owner_picks_who_fills_a_gap(storm):
    fight = storm(attack="6 infantry", defence="1 infantry", area="outer-wall-1")
    fallen, *others, _passed_over, picked = fight.units["attack"]
    fight.melee(0, 13)
    with refused("own side"):
        fight.send_in_reserve(unit=picked, replaces=fight.units["defence"][0])
    fight.send_in_reserve(unit=picked, replaces=fallen)
    fight.stand()
    assert list(fight.now.attack.line) == [picked, *others]
