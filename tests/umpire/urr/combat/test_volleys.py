import pytest

from umpire.urr.combat import volleys


def test_a_total_of_6_is_one_hit_10_two_and_14_three(pack):
    hits = {total: volleys.hits(total, pack.combat) for total in (-3, 5, 6, 9, 10, 13, 14, 30)}
    assert hits == {-3: 0, 5: 0, 6: 1, 9: 1, 10: 2, 13: 2, 14: 3, 30: 3}


def test_each_unit_rolls_one_die_and_adds_its_score(storm):
    fight = storm(attack="2 infantry, 1 undead", defence="1 militia, 1 archers")
    fight.melee(attack=[1, 6, 3], defence=[4, 4])
    assert (fight.totals("attack"), fight.totals("defence")) == ([5, 10, 6], [6, 5])
    assert fight.now.volleys[-1].hits == {"attack": 3, "defence": 1}


def test_every_sum_is_shown(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.melee(attack=[6], defence=[1])
    sums = fight.play.log("table-1")[-1].details
    assert "Dark Empire Infantry 1: die 6 + infantry 4 − wall 4 = 6 → 1 hit" in sums


def test_a_unit_fights_at_full_strength_until_its_last_step_goes(storm):
    fight = storm(attack="1 infantry with 1 step", defence="1 infantry")
    fight.melee(attack=[6], defence=[1])
    assert fight.steps("defence") == [2]


def test_a_unit_with_a_ranged_score_of_0_does_not_shoot(storm):
    fight = storm(attack="1 archers, 1 infantry", defence="1 militia, 1 masons")
    fight.stand()
    fight.resolve_ranged()
    assert list(fight.now.volleys[0].rolls) == ["dark-empire-archers-1", "urr-militia-1"]


def test_a_unit_whose_melee_score_is_for_the_other_stance_rolls_no_die(storm):
    fight = storm(attack="1 cavalry, 1 archers, 1 militia", defence="1 archers, 1 undead")
    fight.melee(attack=[1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([7], [2])


@pytest.mark.parametrize(
    ("hits", "steps", "left"),
    [
        (3, [4, 4, 4], [3, 3, 3]),
        (4, [4, 4, 4], [2, 3, 3]),
        (2, [2, 4, 3], [2, 3, 2]),
        (6, [1, 4, 4], [0, 1, 2]),
        (9, [1, 2], [0, 0]),
        (0, [4], [4]),
    ],
)
def test_hits_spread_evenly_and_odd_ones_fall_on_the_strongest(hits, steps, left):
    losses = volleys.spread(hits, dict(enumerate(steps)))
    assert [had - losses[unit] for unit, had in enumerate(steps)] == left


@pytest.mark.parametrize(
    ("terrain", "modifier"), [("wood", 1), ("city", 1), ("bog", 1), ("hill", 1), ("river", 2)]
)
def test_terrain_hinders_attack_and_helps_defence_in_melee_only(storm, terrain, modifier):
    fight = storm("1 engineers", "1 engineers", areas__field_1__terrain=terrain)
    fight.ranged(attack=[1], defence=[1])
    assert fight.totals("attack") == fight.totals("defence") == [4]
    fight.melee(attack=[1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([4 - modifier], [4 + modifier])


@pytest.mark.parametrize(
    ("area", "strength"), [("outer-wall-1", 4), ("inner-wall-1", 3), ("outer-wall-2", 2)]
)
def test_a_wall_adds_its_strength_to_its_holder_and_takes_it_from_the_attacker(
    storm, area, strength
):
    with_3_steps = {"combat__walls__worn": {"strength": [1, 2, 2, 2]}}
    fight = storm(
        "1 engineers", "1 engineers", area, **with_3_steps, areas__outer_wall_2__wall="worn"
    )
    for volley in fight.ranged, fight.melee:
        volley(attack=[1], defence=[1])
        assert (fight.totals("attack"), fight.totals("defence")) == ([4 - strength], [4 + strength])


def test_a_wall_has_no_terrain(storm):
    fight = storm("1 infantry", "1 infantry", "outer-wall-1", areas__outer_wall_1__terrain="river")
    fight.melee(attack=[1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([1], [9])


def test_a_wall_neither_helps_a_sally_nor_hinders_an_attacker_who_stands_to_meet_it(storm):
    fight = storm(attack="1 engineers", defence="1 engineers", area="outer-wall-1")
    fight.set_stance(side="defence", stance="attack")
    fight.set_stance(side="attack", stance="defend")
    fight.ranged(attack=[1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([0], [8])
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == fight.totals("defence") == [4]


def test_a_wall_that_nobody_holds_serves_nobody(storm):
    fight = storm("1 infantry", "1 infantry", "outer-wall-1", areas__outer_wall_1__holder=None)
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == fight.totals("defence") == [5]


def test_a_wall_does_not_shelter_a_defender_against_its_own_holder(storm):
    fight = storm("1 infantry", "1 infantry", "outer-wall-1")
    fight.play.correct_area(area="outer-wall-1", holder="dark-empire", reason="Taken last turn")
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == fight.totals("defence") == [5]
