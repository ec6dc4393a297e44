import pytest

from tests.umpire.scenes import (
    PRINCE,
    assert_undone_cleanly,
    follow,
    hand_over,
    last_said,
    needs,
    readers,
    refused,
    to_turn,
)


def due(play):
    return [need["text"] for need in play.view("umpire")["needs"] if not need["later"]]


def test_a_reminder_is_due_from_its_turn_until_somebody_deals_with_it(play):
    play.set_reminder(by="umpire", text="Open the letter", turn=2)
    assert last_said(play) == "A reminder is set for turn 2: Open the letter"
    assert (due(play), readers(play)) == ([], set())
    to_turn(play, 3)
    assert due(play) == ["Open the letter"]
    assert play.view("team-urr")["needs"] == []
    follow(play, "Dealt with")
    assert (needs(play), last_said(play)) == ([], "Dealt with: Reminder for turn 2.")


def test_a_reminder_can_be_cancelled_before_its_turn(play):
    play.set_reminder(text="Open the letter", turn=9)
    follow(play, "Cancel it")
    assert needs(play) == []


@pytest.mark.parametrize("turn", [1, 14])
def test_a_reminder_is_for_a_turn_that_can_still_be_played(play, turn):
    play.end_turn()
    with refused("Pick a turn from 2 to 13"):
        play.set_reminder(text="Open the letter", turn=turn)


def test_of_two_umpires_who_deal_with_a_prompt_the_second_is_told(play):
    prompt = str(play.set_reminder(text="Open the letter", turn=1))
    assert_undone_cleanly(play, "settle_prompt", prompt=prompt)
    play.settle_prompt(prompt=prompt)
    with refused("Somebody has already dealt with that"):
        play.settle_prompt(by="umpire", prompt=prompt)


def test_one_tap_can_raise_two_prompts_and_each_is_settled_by_itself(play):
    play.hire(team="gnomes", offer="sellswords")
    play.end_turn()
    play.pay_upkeep(team="gnomes", short_by={"food": 1, "gold": 1})
    assert needs(play) == ["Gnomes are short of food", "Gnomes are short of gold"]
    follow(play, "Dealt with")
    assert needs(play) == ["Gnomes are short of gold"]


def test_once_the_prince_holds_every_field_an_umpire_is_asked_about_a_blockade(play):
    hand_over(play, PRINCE, *play.state.pack.ring("field"))
    assert (needs(play), play.state.panic) == (["A complete blockade?"], 0)
    follow(play, "It is: panic +1")
    assert (needs(play), play.state.panic) == ([], 1)


def test_a_prompt_from_an_earlier_turn_is_dated_unless_it_was_set_for_that_turn(play):
    play.set_reminder(text="Feed the cat", turn=1)
    play.expect_force(units=["redbeards-infantry-1"], to="field-5", turn=1)
    play.call_game_umpire(by="table-1")
    play.end_turn()
    assert {need["title"] for need in play.view()["needs"] if need["prompt"]} == {
        "Reminder for turn 1",
        "Redbeards arrive in turn 1",
        "Table 1 calls the game umpire (turn 1)",
    }
