from tests.umpire.scenes import PRINCE, contest, holder, ids, lay, refused
from umpire.engine.refusals import Stale


def turn(play, *keys):
    return tuple(play.view()["turn"][key] for key in keys)


def overtime(play):
    return play.view("hall")["clock"]["overtime_reason"]


def test_the_first_turn_stands_for_four_weeks_and_each_later_one_for_one(play):
    play.end_turn()
    assert turn(play, "number", "week") == (2, 5)
    play.end_turn()
    assert turn(play, "number", "week") == (3, 6)


def test_at_zero_the_next_turn_starts_by_itself(play):
    play.start_clock()
    play.wait(minutes=45)
    assert turn(play, "number", "running", "remaining_s") == (2, True, 1800)


def test_the_game_ends_after_turn_13_whatever_the_kinds_of_turn(play):
    play.start_clock()
    for number in range(1, 14):
        assert turn(play, "number", "over") == (number, False)
        if number % 2:
            play.declare_storm()
        play.end_turn()
    assert turn(play, "number", "over", "running") == (13, True, False)
    for command in play.end_turn, play.start_clock, play.declare_storm:
        with refused("The game is over"):
            command(override="One more")


def test_an_unfinished_fight_holds_the_turn_and_can_be_finished_late(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    fight.play.start_clock()
    fight.play.wait(minutes=32)
    assert turn(fight.play, "number", "remaining_s") == (1, -120)
    assert "Field 1" in overtime(fight.play)
    fight.retreat("defence")
    fight.close_fight()
    assert turn(fight.play, "number") == (2,)


def test_an_unanswered_attack_holds_the_turn_too(storming):
    storming.start_clock()
    lay(storming, "attack", "field-1")
    storming.wait(minutes=31)
    assert turn(storming, "number") == (1,)


def test_the_game_umpire_can_have_turns_wait_for_his_word(play):
    play.set_turn_ending(automatic=False)
    play.start_clock()
    play.wait(minutes=46)
    assert turn(play, "number") == (1,)
    assert "game umpire" in overtime(play)


def test_ending_a_turn_over_an_unfinished_fight_takes_an_override_and_drops_it(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    with refused("Outer wall 1 is not finished"):
        fight.play.end_turn()
    fight.play.end_turn(override="No time")
    assert (fight.holder, fight.whereabouts("attack")) == ("urr", {"field-1"})
    assert not fight.play.state.fights


def test_ending_a_turn_closes_a_fight_that_is_already_decided(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.retreat("defence")
    fight.play.end_turn()
    assert (fight.holder, fight.whereabouts("defence")) == (PRINCE, {"quarter-1"})


def test_stacks_dissolve_and_units_keep_their_area_and_their_losses(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.melee(4, 1)
    fight.close_fight()
    fight.play.end_turn()
    assert fight.play.view()["stacks"] == []
    assert (fight.whereabouts("attack"), fight.steps("attack")) == ({"outer-wall-1"}, [3])


def test_an_attack_that_the_defender_never_closed_on_takes_nothing(storming):
    lay(storming, "attack", "field-1", ids(PRINCE, "infantry", 1))
    storming.end_turn()
    assert holder(storming, "field-1") is None
    assert storming.state.units["dark-empire-infantry-1"].area == "camp"


def test_a_tap_just_after_zero_does_not_end_a_second_turn(play):
    play.start_clock()
    play.wait(minutes=45)
    with refused("already ended", Stale):
        play.end_turn(turn=1)


def test_undoing_a_turns_end_pauses_the_clock_where_it_stood(play):
    play.start_clock()
    play.wait(minutes=20)
    ended = play.end_turn()
    play.wait(minutes=3)
    play.adjust_clock(seconds=30)
    play.undo(target=ended)
    assert turn(play, "number", "week", "running", "remaining_s") == (1, 1, False, 25 * 60)


def test_a_turn_that_ran_out_is_reopened_with_a_minute_to_go(play):
    play.start_clock()
    play.wait(minutes=45)
    ran_out = play.console.seq
    play.wait(minutes=30)
    play.undo(target=ran_out, cascade=True)
    play.start_clock()
    assert turn(play, "number", "remaining_s") == (1, 60)


def test_undoing_the_last_turns_end_reopens_the_game_and_its_fights(play):
    play.call_last_turn(turn="this")
    contest(play, "field-1")
    play.undo(target=play.end_turn(override="Time is up"))
    assert turn(play, "over") == (False,)
    play.assign_table(area="field-1", table=1)


def test_a_clock_that_is_paused_in_overtime_says_what_the_turn_waits_for(play):
    contest(play, "field-1")
    play.start_clock()
    play.wait(minutes=31)
    assert play.view()["needs"] == []
    play.pause_clock()
    (need,) = play.view()["needs"]
    assert need["title"] == "The turn’s time is up, and the clock is paused"
    assert need["text"] == "The fight for Field 1 is not finished."


def test_more_than_three_unfinished_fights_are_counted_and_not_named(play):
    contest(play, "field-1", "field-2", "field-3", "field-4")
    assert overtime(play) == "4 fights are not finished."
