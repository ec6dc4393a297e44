from tests.umpire.scenes import refused


def turn(play):
    return play.view()["turn"]


def test_the_remaining_turns_and_their_phases_shrink_to_finish_on_time(play):
    play.start_clock()
    play.finish_by(time="15:00")
    assert turn(play)["remaining_s"] == 45 * 60
    assert "T15:00:00" in turn(play)["finishes_at"]
    play.wait(minutes=45)
    assert turn(play)["remaining_s"] == 20 * 60
    play.wait(minutes=7)
    assert turn(play)["phases"] == ["movement", "raids"]


def test_a_later_time_gives_the_length_back_but_no_more(play):
    play.finish_by(time="15:00")
    play.finish_by(time="22:00")
    play.end_turn()
    assert turn(play)["remaining_s"] == 30 * 60


def test_a_time_that_cannot_be_met_is_refused_with_the_earliest_that_can(play):
    with refused("13:00"):
        play.finish_by(time="12:00")
    play.finish_by(time="13:00")


def test_a_game_can_finish_after_midnight(play):
    play.wait(minutes=10 * 60)
    play.finish_by(time="1:00")
    assert turn(play)["finishes_at"].startswith("2027-03-07T01:00")


def test_the_next_turn_can_be_called_the_last(play):
    play.call_last_turn()
    assert play.view("hall")["turn"]["last"] == 2
    play.end_turn()
    with refused("This is the last turn"):
        play.finish_by(time="17:00")
    play.end_turn()
    assert turn(play)["over"]


def test_the_call_can_be_taken_back(play):
    play.call_last_turn(turn="this")
    play.call_last_turn(turn="as_planned")
    assert turn(play)["last"] == 13


def test_a_fourteenth_turn_takes_an_override(play):
    for _ in range(12):
        play.end_turn()
    with refused("after turn 13 at the latest"):
        play.call_last_turn()
    play.call_last_turn(override="The hall is ours all night")
    assert turn(play)["last"] == 14
