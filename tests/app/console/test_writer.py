import pytest

from app.console import folder, writer
from tests.app.client import GIFT
from tests.live import running
from tests.play import FakeClock, LoadedDice, Play
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME, UMPIRE


@pytest.fixture
def start(tmp_path):
    """Each start is on the same folder, with the same clock on the wall."""
    clock = FakeClock()
    return lambda: folder.opened(tmp_path, now=clock, die=LoadedDice())


def test_a_restart_folds_the_same_state_and_still_knows_every_id(start):
    with start() as game:
        first = game.console.submit(GAME, {"id": "kept", **GIFT})
        play = Play(game.console)
        play.undo(target=game.console.submit(GAME, {"id": "undone", **GIFT}))
        play.start_clock()
        state, log = play.state, play.log()

    with start() as game:
        assert game.console.submit(GAME, {"id": "kept", **GIFT}) == first
        assert game.console.submit(GAME, {"id": "undone", **GIFT}) == first + 1
        assert (game.console.state, Play(game.console).log()) == (state, log)


def test_two_stations_may_happen_on_the_same_id(play):
    seqs = [play.console.submit(station, {"id": "1", **GIFT}) for station in (GAME, UMPIRE)]
    assert seqs == [2, 3]


def test_the_id_of_a_refused_command_is_not_used_up(play):
    with pytest.raises(Refusal):
        play.pause_clock(id="again")
    play.start_clock()
    play.pause_clock(id="again")
    assert not play.view()["turn"]["running"]


def test_an_entry_older_than_the_kept_states_can_still_be_undone(play, monkeypatch):
    monkeypatch.setattr(writer, "STATES_KEPT", 2)
    gifts = [play.transfer(**GIFT | {"amount": amount}) for amount in (1, 2, 4, 8, 16)]

    for target in gifts[3], gifts[0], gifts[4]:
        play.undo(target=target)

    assert play.view()["balances"]["urr"]["gold"] == 200 + 2 + 4


def turn_after_a_gap(start, minutes, paused=False):
    with start() as game:
        play = Play(game.console)
        play.start_clock()
        play.wait(minutes=5)
        if paused:
            play.pause_clock()
    play.clock.step(minutes)
    with start() as game, running(game) as live:
        live.call(game.console.keep_time)
        turn = live.call(Play(game.console).view)["turn"]
    return turn["number"], turn["running"], turn["remaining_s"] / 60


def test_after_a_restart_the_clock_is_as_if_it_had_kept_running(start):
    assert turn_after_a_gap(start, minutes=3) == (1, True, 45 - 5 - 3)


def test_after_a_long_gap_the_clock_waits_at_the_end_of_that_turn(start):
    assert turn_after_a_gap(start, minutes=600) == (1, False, 0)


def test_a_paused_clock_stays_where_it_was(start):
    assert turn_after_a_gap(start, minutes=600, paused=True) == (1, False, 45 - 5)
