from tests.umpire.scenes import refused


def clock(play):
    turn = play.view()["turn"]
    return turn["number"], turn["running"], turn["remaining_s"] / 60


def test_the_clock_counts_only_while_it_runs(play):
    play.wait(minutes=5)
    play.start_clock()
    play.wait(minutes=5)
    play.pause_clock()
    play.wait(minutes=60)
    assert clock(play) == (1, False, 40)


def test_the_clock_is_neither_paused_nor_started_twice(play):
    with refused("not running"):
        play.pause_clock()
    play.start_clock()
    with refused("already running"):
        play.start_clock()


def test_winding_the_clock_back_opens_a_phase_again(play):
    play.start_clock()
    play.wait(minutes=16)
    play.adjust_clock(seconds=120)
    assert clock(play) == (1, True, 31)
    assert "administration" in play.view()["turn"]["phases"]


def test_wound_back_past_its_start_a_turn_waits_at_its_first_phases(play):
    play.adjust_clock(seconds=600)
    assert clock(play) == (1, False, 55)
    assert play.view()["turn"]["phases"] == ["administration", "magic"]


def test_wound_on_past_its_end_only_this_turn_ends(play):
    play.start_clock()
    play.adjust_clock(seconds=-100_000)
    assert clock(play) == (2, True, 30)


def test_play_resumes_by_itself_after_a_break(play):
    play.start_clock()
    play.take_break(minutes=20)
    assert "T17:20:00" in play.view()["turn"]["finishes_at"]
    play.wait(minutes=19)
    assert clock(play) == (1, False, 45)
    play.wait(minutes=1)
    assert clock(play) == (1, True, 45)


def test_a_pause_makes_a_break_open_ended(play):
    play.take_break(minutes=5)
    play.pause_clock()
    play.wait(minutes=10)
    assert clock(play) == (1, False, 45)


def test_after_a_restart_the_clock_has_run_on_but_not_past_the_turns_end(play):
    play.start_clock()
    stopped = play.clock()
    play.clock.step(minutes=10)
    play.console.resume(stopped)
    assert clock(play) == (1, True, 35)
    stopped = play.clock()
    play.clock.step(minutes=600)
    play.console.resume(stopped)
    assert clock(play) == (1, False, 0)
