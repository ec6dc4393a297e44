import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    hand_over,
    held,
    last_said,
    readers,
    refused,
    to_turn,
)


def standing(play):
    return sum(field["crops"] for field in play.view()["market"]["fields"])


def test_the_crops_lie_evenly_in_the_eight_fields(play):
    assert list(play.state.crops.values()) == [13] * 4 + [12] * 4


def test_crops_grow_by_a_quarter_a_week_rounded_down_until_week_6(play):
    totals = {}
    for _ in range(3):
        play.end_turn()
        totals[play.state.turn.week] = standing(play)
    assert totals == {5: 243, 6: 303, 7: 303}


def test_a_week_that_is_played_again_does_not_grow_again(play):
    totals = []
    for number, week in (1, 1), (2, 5):
        play.end_turn()
        play.correct_turn(number=number, week=week, reason="Ended too soon")
        play.end_turn()
        totals.append(standing(play))
    assert totals == [243, 303]


def test_weeks_that_were_skipped_by_mistake_grow_when_they_are_played(play):
    play.correct_turn(number=2, week=5, reason="A slip")
    play.end_turn()
    play.correct_turn(number=1, week=1, reason="Put right")
    to_turn(play, 3)
    assert standing(play) == 303


def test_the_length_of_the_first_turn_is_fixed_once_it_has_grown(play):
    play.end_turn()
    play.correct_turn(number=1, week=1, reason="Ended too soon")
    with refused("The first turn has been played"):
        play.change_setup(figures={"turns.first_turn_weeks": 3})


def test_nothing_grows_during_a_storm(storming):
    storming.end_turn()
    assert standing(storming) == 100


def test_urr_harvests_the_fields_that_nobody_holds(play):
    play.harvest(by="umpire", field="field-1")
    assert (held(play, URR, "food"), play.state.crops["field-1"]) == (23, 0)
    assert last_said(play) == "Urr harvests 13 food from Field 1."
    assert readers(play) == {"team-urr"}


def test_urr_can_harvest_for_an_upkeep_that_falls_due_in_a_storm(storming):
    storming.harvest(by="umpire", field="field-1", amount=5)
    assert held(storming, URR, "food") == 15


def test_whoever_holds_a_field_has_its_crops_and_so_have_his_allies(play):
    hand_over(play, PRINCE, "field-1")
    play.set_allegiance(team="wolf-clan", allegiance="prince")
    play.harvest(field="field-1", amount=3)
    play.harvest(field="field-1", amount=3, team="wolf-clan")
    assert (held(play, PRINCE, "food"), held(play, "wolf-clan", "food")) == (43, 18)


@pytest.mark.parametrize("command", ["harvest", "burn_crops"])
def test_anybody_else_must_take_the_field_first(play, command):
    send = getattr(play, command)
    with refused("Dark Empire must take Field 1") as caught:
        send(by="umpire", field="field-1", team=PRINCE)
    send(by="umpire", field="field-1", team=PRINCE, override=caught.value.override)
    assert play.state.crops["field-1"] == 0


def test_at_most_50_is_harvested_in_a_week_by_all_teams_together(storming):
    hand_over(storming, PRINCE, "field-1")
    for number in 1, 2, 3, 4:
        storming.harvest(field=f"field-{number}")
    assert standing(storming) == 50
    storming.end_turn()
    with refused("so no more can be. Only the game umpire can override"):
        storming.harvest(by="umpire", field="field-5")
    storming.end_turn()
    assert storming.view()["market"]["left_to_harvest"] == 50


def test_no_override_harvests_more_than_stands(play):
    with refused("Field 1 has only 13 food standing"):
        play.harvest(field="field-1", amount=14, override="Please")
    with refused("There are no crops in Outer wall 1"):
        play.harvest(field="outer-wall-1", override="Please")


def test_everybody_sees_a_field_burn_and_nothing_grows_there_again(play):
    hand_over(play, PRINCE, "field-1")
    play.burn_crops(by="umpire", field="field-1")
    assert last_said(play, "hall") == "Dark Empire burns the crops of Field 1."
    to_turn(play, 3)
    with refused("There are no crops in Field 1"):
        play.burn_crops(field="field-1")


@pytest.mark.parametrize("command", ["harvest", "burn_crops"])
def test_a_turns_end_does_not_depend_on_the_crops_and_what_is_put_back_has_grown(play, command):
    entry = getattr(play, command)(field="field-1")
    play.end_turn()
    play.harvest(field="field-2", amount=10)
    play.undo(target=entry)
    assert (standing(play), held(play, URR, "food")) == (233, 20)


def test_undoing_a_turns_end_takes_back_the_growth(play):
    play.undo(target=play.end_turn())
    assert standing(play) == 100
