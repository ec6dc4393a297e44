import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    contest,
    hand_over,
    held,
    last_said,
    needs,
    refused,
    to_turn,
)
from umpire.engine.refusals import Forbidden

CENTRE = "palace", "council-hall", "ziggurat"


def at_the_last_door(play):
    """The Prince holds two of the three, and a fight for the Ziggurat is at table 1."""
    hand_over(play, PRINCE, "outer-wall-1", "quarter-1", "inner-wall-1", *CENTRE[:2])
    contest(play, "ziggurat")
    play.assign_table(area="ziggurat", table=1)


def test_the_prince_wins_at_once_with_the_whole_centre_and_every_screen_says_so(play):
    play.start_clock()
    at_the_last_door(play)
    play.record_result(by="table-1", table=1, winner="attack")
    for station in play.console.stations:
        assert play.view(station)["outcome"]["headline"] == "The Prince wins"
    assert "The Prince wins! He holds the whole centre" in last_said(play, "hall")
    assert not play.view()["turn"]["running"]


def test_he_needs_all_three_at_one_time(play):
    at_the_last_door(play)
    hand_over(play, URR, "palace")
    play.record_result(table=1, winner="attack")
    assert play.state.outcome is None


@pytest.mark.parametrize(("victor", "winner"), [("attack", "prince"), ("defence", "urr")])
def test_the_last_turns_fights_are_finished_first(play, victor, winner):
    to_turn(play, 13)
    play.start_clock()
    at_the_last_door(play)
    play.wait(minutes=31)
    assert play.state.outcome is None
    play.record_result(table=1, winner=victor)
    assert play.state.outcome.winner == winner


def test_undoing_the_winning_blow_reopens_the_game_with_no_time_lost(play):
    play.start_clock()
    at_the_last_door(play)
    play.wait(minutes=20)
    blow = play.record_result(table=1, winner="attack")
    play.wait(minutes=15)
    play.undo(target=blow)
    turn = play.view()["turn"]
    assert (play.state.outcome, turn["running"], turn["remaining_s"]) == (None, False, 600)
    assert "wins" not in str(play.view("hall")["announcements"])


def test_the_game_umpire_can_end_the_game_for_a_reason_of_his_own(play):
    with refused(kind=Forbidden):
        play.declare_winner(by="umpire", winner="urr", reason="The Prince is dead.")
    play.declare_winner(winner="urr", reason="The Prince is dead.")
    assert last_said(play, "hall") == "Announced: Urr stays free! The Prince is dead."


def test_a_game_ends_once(play):
    play.declare_winner(winner="urr", reason="Peace")
    hand_over(play, PRINCE, *CENTRE)
    assert play.state.outcome.winner == "urr"
    with refused("The game is over"):
        play.declare_winner(winner="prince", reason="War")


def test_after_the_end_nothing_nags_and_the_books_stay_open(play):
    play.set_reminder(text="Lunch", turn=1)
    play.declare_winner(winner="urr", reason="Peace")
    assert not needs(play)
    assert not any(job["waiting"] for job in play.view()["jobs"])
    play.trade(seller="gnomes", food=1, buyer=URR, gold=1)
    assert held(play, URR) == 199


def test_a_fight_that_still_waits_when_the_game_ends_is_called_to_no_table(play):
    hand_over(play, PRINCE, "outer-wall-1", "quarter-1", "inner-wall-1", *CENTRE[:2])
    contest(play, "ziggurat", "quarter-2")
    play.assign_table(area="ziggurat", table=1)
    play.record_result(table=1, winner="attack")
    assert play.view("hall")["queue"] == []
    with refused("over"):
        play.assign_table(by="table-2", area="quarter-2", table=2)
