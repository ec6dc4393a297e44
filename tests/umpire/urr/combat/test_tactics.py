import pytest

from tests.umpire.scenes import last_said, needs, refused


def test_if_both_attack_both_use_the_attack_modifiers(storm):
    fight = storm("1 infantry", "1 cavalry, 1 militia", areas__field_1__terrain="river")
    fight.set_stance(side="defence", stance="attack")
    fight.melee(attack=[1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([3], [5])


def test_if_both_defend_they_may_shoot_but_nothing_happens_in_the_melee(storm):
    fight = storm(attack="1 engineers", defence="1 engineers")
    fight.set_stance(side="attack", stance="defend")
    fight.ranged(attack=[3], defence=[3])
    with refused("Both sides defend"):
        fight.melee(1, 0)
    fight.resolve_melee()
    assert fight.now.volleys[-1].rolls == {}
    assert fight.steps("attack") == fight.steps("defence") == [3]


def test_a_stance_lasts_one_round(storm):
    fight = storm(attack="1 cavalry", defence="1 infantry")
    fight.set_stance(side="attack", stance="defend")
    fight.melee()
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == [7]


def test_a_raiding_party_gives_its_unit_one_more_attacking_or_defending_in_melee_only(storm):
    fight = storm(attack="2 engineers", defence="2 engineers")
    for side in "attack", "defence":
        fight.attach_raiders(unit=fight.units[side][0])
    fight.ranged(attack=[1, 1], defence=[1, 1])
    assert fight.totals("attack") == fight.totals("defence") == [4, 4]
    fight.melee(attack=[1, 1], defence=[1, 1])
    assert fight.totals("attack") == fight.totals("defence") == [5, 4]


def test_a_team_attaches_no_more_raiding_parties_than_it_has(storm):
    fight = storm(attack="1 infantry", defence="4 infantry")
    *three, fourth = fight.units["defence"]
    for unit in three:
        fight.attach_raiders(unit=unit)
    with refused("no raiding party left"):
        fight.attach_raiders(by="umpire", unit=fourth)
    fight.attach_raiders(unit=three[0], attached=False)
    fight.attach_raiders(by="umpire", unit=fourth)


def test_a_table_never_learns_that_no_raiders_are_left_but_the_umpires_do(storm):
    fight = storm(attack="1 infantry", defence="2 infantry", teams__urr__raiding_parties=1)
    first, second = fight.units["defence"]
    fight.attach_raiders(unit=first)
    assert "Check the raiders at table 1" not in needs(fight.play)
    fight.attach_raiders(unit=second)
    assert "Check the raiders at table 1" in needs(fight.play)
    assert last_said(fight.play, "table-1") == "Table 1: a raiding party joins Urr Infantry 2."
    assert "Check the" not in str(fight.play.view("table-1"))


@pytest.mark.parametrize(
    ("switch", "ranged", "melee"),
    [("dwarves-on-a-hill", 0, 1), ("closing-in", 1, 0), ("at-undead", -1, 0)],
)
def test_a_switch_changes_only_the_sums_of_its_side(storm, switch, ranged, melee):
    fight = storm(attack="1 engineers", defence="1 engineers")
    fight.set_switch(side="defence", switch=switch, on=True)
    for volley, modifier in (fight.ranged, ranged), (fight.melee, melee):
        volley(attack=[1], defence=[1])
        assert (fight.totals("attack"), fight.totals("defence")) == ([4], [4 + modifier])


def test_a_switch_is_off_until_the_umpire_turns_it_on(storm):
    fight = storm(attack="1 undead", defence="1 archers")
    fight.ranged(defence=[2])
    assert fight.totals("defence") == [6]


def test_the_umpire_rules_any_other_modifier_and_lifts_it_by_its_name(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    fight.rule_modifier(side="attack", name="Omens", melee=-2)
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == [3]
    fight.rule_modifier(side="attack", name="Omens")
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == [5]
    with refused("Say what it adds"):
        fight.rule_modifier(side="attack", name="Omens")
