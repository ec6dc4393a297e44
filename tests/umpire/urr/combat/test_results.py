import pytest

from tests.umpire.scenes import PRINCE, contest, holder, last_said, lay, refused
from umpire.engine.refusals import Refusal


def test_if_both_sides_stand_after_round_three_the_area_keeps_its_holder(storm):
    fight = storm(attack="4 infantry", defence="1 militia", area="outer-wall-1")
    for _ in range(3):
        fight.melee(1, 0)
    assert (fight.winner, fight.holder) == (None, "urr")


def test_if_both_sides_are_wiped_out_the_area_keeps_its_holder(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.melee(4, 4)
    assert (fight.winner, fight.holder) == (None, "urr")


def test_the_map_changes_when_the_fight_is_decided_and_everybody_hears(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.melee(4, 0)
    assert fight.holder == PRINCE
    assert last_said(fight.play, "hall").startswith("Dark Empire takes Outer wall 1")


def test_a_defender_who_wins_on_nobodys_ground_holds_it(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    fight.retreat("attack")
    assert fight.holder == "urr"


def test_a_team_that_defends_an_allys_ground_does_not_take_it(storm):
    fight = storm("1 infantry", "1 infantry", areas__field_1__holder="temple-hermits")
    fight.retreat("attack")
    assert fight.holder == "temple-hermits"


@pytest.mark.parametrize(
    ("winner", "holds"), [("attack", PRINCE), ("defence", "urr"), ("neither", "urr")]
)
def test_only_the_result_can_be_entered_with_the_boxes_never_opened(play, winner, holds):
    contest(play, "outer-wall-1")
    play.assign_table(table=1, area="outer-wall-1")
    play.record_result(by="table-1", table=1, winner=winner)
    assert holder(play, "outer-wall-1") == holds
    assert not play.state.fights


def test_only_the_result_can_be_entered_midway_with_the_steps_left(storm):
    fight = storm(attack="2 infantry", defence="1 infantry")
    fight.melee(1, 1)
    fight.record_result(winner="attack", steps={"urr-infantry-1": 0})
    assert (fight.steps("attack"), fight.steps("defence")) == ([3, 4], [0])


def test_a_result_whose_winner_alone_is_wiped_out_takes_an_override(storm):
    fight = storm(attack="2 infantry", defence="1 infantry")
    result = {"winner": "defence", "steps": {"urr-infantry-1": 0}}
    with refused("leaves the winner no unit"):
        fight.record_result(**result)
    fight.record_result(**result, by="game", override="They fled from the smoke")
    assert fight.holder == "urr"


def test_closing_a_fight_that_is_not_over_takes_an_override_and_drops_the_attack(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    with refused("not over"):
        fight.close_fight()
    fight.close_fight(by="game", override="Called off")
    assert (fight.holder, fight.whereabouts("attack")) == ("urr", {"field-1"})


def test_an_attack_entered_late_takes_its_area_only_when_an_umpire_says(play):
    contest(play)
    lay(play, "attack", "field-1", override="Entered late")
    assert holder(play, "field-1") is None
    play.take_unopposed(by="umpire", area="field-1")
    assert holder(play, "field-1") == PRINCE


def test_no_area_falls_while_the_defender_may_still_answer(storming):
    lay(storming, "attack", "field-1")
    with refused("has not closed"):
        storming.take_unopposed(area="field-1", override="Please")


@pytest.mark.parametrize("winner", ["attack", "defence"])
def test_with_both_sides_at_no_steps_nobody_wins_without_an_override(storm, winner):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    steps = dict.fromkeys(fight.units["attack"] + fight.units["defence"], 0)
    with pytest.raises(Refusal, match="leaves the winner no unit") as refusal:
        fight.record_result(winner=winner, steps=steps)
    (neither,) = refusal.value.remedies
    fight.play.record_result(by="table-1", **neither.command)
    assert (fight.holder, fight.steps("attack"), fight.steps("defence")) == ("urr", [0], [0])


def test_a_result_gives_back_only_what_this_fights_volleys_took_and_only_if_it_is_sure(storm):
    fight = storm(attack="1 infantry with 3 steps", defence="2 militia")
    fight.melee(2, 1)
    (unit,) = fight.units["attack"]
    for fields in {"steps": {unit: 3}}, {"steps": {unit: 4}, "sure": True}:
        with refused("Only magic"):
            fight.record_result(winner="defence", **fields)
    fight.record_result(winner="defence", steps={unit: 3}, sure=True)
    assert (fight.steps("attack"), fight.steps("defence")) == ([3], [3, 3])


def test_a_result_for_a_fight_that_is_decided_must_agree_with_it(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.melee(4, 0)
    with pytest.raises(Refusal, match=r"is over\. Dark Empire takes") as refusal:
        fight.record_result(winner="defence", steps={fight.units["attack"][0]: 2})
    (keep,) = refusal.value.remedies
    fight.play.record_result(by="table-1", **keep.command)
    assert (fight.holder, fight.steps("attack"), fight.play.state.fights) == (PRINCE, [2], {})


def test_a_defender_who_has_stood_three_rounds_can_be_said_to_hold(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    for _ in range(3):
        fight.melee(0, 0)
    fight.record_result(winner="defence")
    assert [result.how for result in fight.play.state.results] == ["stood"]
