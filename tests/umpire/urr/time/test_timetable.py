import pytest


def turn(play):
    return play.view()["turn"]


def test_the_first_turn_lasts_45_minutes_and_the_others_30(play):
    assert turn(play)["remaining_s"] == 45 * 60
    play.end_turn()
    assert turn(play)["remaining_s"] == 30 * 60


@pytest.mark.parametrize("stretch", [1, 1.5], ids=["ordinary turn", "long first turn"])
def test_the_phases_of_a_strategic_turn_overlap_and_stretch_with_it(play, stretch):
    if stretch == 1:
        play.end_turn()
    play.start_clock()
    start = 0
    for end, phases in [
        (10, ["administration", "magic"]),
        (14, ["movement", "raids"]),
        (15, ["movement", "trebuchets"]),
        (20, ["movement", "diplomacy"]),
        (29, ["diplomacy"]),
        (30, []),
    ]:
        assert turn(play)["phases"] == phases
        play.wait(minutes=(end - start) * stretch, seconds=-1)
        assert turn(play)["phases"] == phases
        play.wait(seconds=1)
        start = end


def test_a_tactical_turn_has_its_own_phases(storming):
    storming.start_clock()
    storming.wait(minutes=21)
    assert turn(storming)["phases"] == ["combat-2"]


def test_thirteen_turns_from_a_quarter_past_ten_end_at_five(play):
    play.start_clock()
    play.wait(minutes=7)
    assert turn(play)["finishes_at"].startswith("2027-03-06T17:00:00")


def test_a_pause_pushes_the_finish_back(play):
    play.start_clock()
    play.pause_clock()
    play.wait(minutes=10)
    assert "T17:10:00" in turn(play)["finishes_at"]


def test_the_planned_finish_stays_put_while_the_day_falls_behind(play):
    play.start_clock()
    play.adjust_clock(seconds=20 * 60)
    play.call_last_turn()
    assert play.view()["clock"]["planned_finish"] == "17:00"
