"""The laptop sleeps, restarts, or has its time of day set."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta, timezone

import pytest

from app.console import folder
from app.system.clock_monitor import ClockMonitor, steady_s
from tests.app.client import GIFT
from tests.play import FakeClock, LoadedDice, Play
from umpire.engine.refusals import Forbidden, Refusal

OFFER = "The console was off or asleep"


class Laptop(ExitStack):
    """Has a time of day that can be set, and steady seconds that cannot."""

    def __init__(self, path):
        super().__init__()
        self.clock, self.steady_s, self.play = FakeClock(), 0, None
        self._path = path
        self._start()

    def _start(self):
        self.game = self.enter_context(folder.opened(self._path, now=self.clock, die=LoadedDice()))
        console = self.game.console
        self.play = self.play or Play(console)  # A new one would use the same ids again.
        self.play.console = console
        console.scheduler.clock_monitor = ClockMonitor(self.clock(), steady=lambda: self.steady_s)
        console.resume(self.game.last_alive())

    def run(self, minutes):
        for _ in range(round(minutes * 12)):
            self.sleep(minutes=5 / 60)

    def sleep(self, minutes, set_forward=0):
        self.steady_s += minutes * 60
        self.play.wait(minutes + set_forward)

    def set_forward(self, minutes):
        self.sleep(0, set_forward=minutes)

    def restart(self, minutes, set_forward=0):
        self.game.note_alive()
        self.close()
        self.clock.step(minutes + set_forward)
        self._start()

    @property
    def turn(self):
        """Its number, whether it runs, and its minutes left."""
        turn = self.play.view()["turn"]
        return turn["number"], turn["running"], round(turn["remaining_s"] / 60, 2)

    def offers(self, station="game"):
        needs = [need for need in self.play.view(station)["needs"] if need["title"] == OFFER]
        return {way["label"]: way["command"] for need in needs for way in need["ways"]}


@pytest.fixture
def laptop(tmp_path, game_folder):
    """Five minutes into a turn of 45. `game_folder` saves reading the pack at each start."""
    with Laptop(tmp_path / "laptop") as laptop:
        laptop.play.start_clock()
        laptop.run(5)
        yield laptop


@pytest.fixture(params=["sleep", "restart"])
def gap(request, laptop):
    return getattr(laptop, request.param)


def test_the_steady_clock_of_this_system_counts_forwards():
    assert 0 < steady_s() <= steady_s()


def test_a_laptop_that_stays_awake_enters_nothing_by_itself(laptop):
    before = laptop.play.console.seq
    laptop.run(10)
    assert (laptop.play.console.seq, laptop.turn) == (before, (1, True, 30))


@pytest.mark.parametrize(("way", "left"), [(0, 40), (1, 37)], ids=["given back", "let stand"])
def test_a_gap_counts_as_played_and_is_offered_once(laptop, gap, way, left):
    gap(3)
    assert laptop.turn == (1, True, 37)
    assert laptop.offers("umpire") == {}
    command = list(laptop.offers().values())[way]
    laptop.play.settle_gap(**command)
    assert (laptop.turn, laptop.offers()) == ((1, True, left), {})
    with pytest.raises(Refusal, match="no gap"):
        laptop.play.settle_gap(**command)


def test_a_long_gap_stops_at_the_end_of_that_turn_and_offers_only_what_the_turn_lost(laptop, gap):
    gap(600)
    assert laptop.turn == (1, False, 0)
    laptop.play.settle_gap(give_back=True)
    assert laptop.turn == (1, False, 40)


def test_gaps_add_up_and_their_offer_ends_with_the_turn(laptop, gap):
    gap(1)
    gap(2)
    assert laptop.play.state.clock.gap_s == 180
    laptop.play.end_turn()
    assert laptop.offers() == {}


def test_a_few_seconds_are_not_worth_an_offer(laptop, gap):
    gap(0.25)
    assert (laptop.turn, laptop.offers()) == ((1, True, 39.75), {})


def test_a_paused_clock_loses_nothing_to_a_gap(laptop, gap):
    paused = laptop.play.pause_clock()
    gap(600)
    assert (laptop.turn, laptop.play.console.seq) == ((1, False, 40), paused)


def test_a_break_goes_on_through_a_gap_but_play_does_not_resume_in_one(laptop, gap):
    laptop.play.take_break(minutes=10)
    gap(4)
    assert laptop.play.state.clock.break_until == laptop.clock().timestamp() + 6 * 60
    gap(60)
    assert (laptop.turn, laptop.offers()) == ((1, False, 40), {})
    assert laptop.play.state.clock.break_until is None


def test_a_gap_neither_adds_to_overtime_nor_wipes_it(laptop, gap):
    laptop.play.set_turn_ending(automatic=False)
    laptop.run(44)
    gap(600)
    assert (laptop.turn, laptop.offers()) == ((1, False, -4), {})


def test_a_tap_that_is_first_to_meet_a_sleep_does_not_end_the_turn(laptop):
    laptop.steady_s += 3600
    laptop.clock.step(60)
    laptop.play.transfer(**GIFT)
    assert laptop.turn == (1, False, 0)


@pytest.mark.parametrize("minutes", [90, -90])
class TestSettingTheTimeOfDay:
    def test_takes_nothing_from_a_running_turn(self, laptop, minutes):
        laptop.set_forward(minutes)
        laptop.run(1)
        assert (laptop.turn, laptop.offers()) == ((1, True, 39), {})
        laptop.restart(2)
        assert laptop.turn == (1, True, 37)

    def test_takes_nothing_from_a_paused_one(self, laptop, minutes):
        laptop.play.pause_clock()
        laptop.set_forward(minutes)
        laptop.restart(2)
        laptop.play.start_clock()
        laptop.run(1)
        assert laptop.turn == (1, True, 39)

    def test_leaves_a_break_as_long_as_it_was(self, laptop, minutes):
        laptop.play.take_break(minutes=10)
        laptop.set_forward(minutes)
        laptop.run(9)
        assert laptop.turn == (1, False, 40)
        laptop.run(2)
        assert laptop.turn == (1, True, 39)

    @pytest.mark.parametrize(("asleep", "turn"), [(3, (1, True, 37)), (600, (1, False, 0))])
    def test_during_sleep_is_told_apart_from_the_sleep(self, laptop, minutes, asleep, turn):
        laptop.sleep(asleep, set_forward=minutes)
        assert laptop.turn == turn
        laptop.play.settle_gap(give_back=True)
        assert laptop.turn[2] == 40

    def test_during_a_restart_costs_nothing_that_cannot_be_given_back(self, laptop, minutes):
        laptop.restart(0, set_forward=minutes)
        if minutes > 0:  # Nothing can tell it from having been off for that long.
            laptop.play.settle_gap(give_back=True)
        assert laptop.turn == (1, minutes < 0, 40)


def test_midnight_and_daylight_saving_change_nothing(laptop):
    late = datetime(2027, 3, 27, 23, 58, tzinfo=UTC)
    laptop.set_forward((late - laptop.clock()) / timedelta(minutes=1))
    before = laptop.play.console.seq
    laptop.run(4)
    laptop.clock.now = laptop.clock.now.astimezone(timezone(timedelta(hours=1)))
    laptop.run(1)
    laptop.restart(0)
    assert (laptop.turn, laptop.play.console.seq) == ((1, True, 35), before)
    assert laptop.play.view()["turn"]["utc_offset_s"] == 3600


def test_an_undo_reaches_across_a_gap_and_leaves_the_clock_alone(laptop):
    gift = laptop.play.transfer(**GIFT)
    laptop.sleep(3, set_forward=-60)
    with pytest.raises(Refusal, match="not taken back"):
        laptop.play.undo(target=laptop.play.console.seq)
    laptop.play.undo(target=gift)
    assert laptop.play.view()["balances"]["urr"]["gold"] == 200
    assert (laptop.turn, laptop.play.state.clock.gap_s) == ((1, True, 37), 180)


def test_a_reopened_turn_is_not_offered_the_gap_of_the_turn_after_it(laptop):
    ended = laptop.play.end_turn()
    laptop.sleep(3, set_forward=60)
    laptop.play.undo(target=ended)
    assert (laptop.turn, laptop.offers()) == ((1, False, 40), {})


def test_only_the_console_says_that_it_slept(play):
    with pytest.raises(Forbidden):
        play.wake_up(gap_s=600)
    with pytest.raises(Forbidden):
        play.follow_time_of_day(seconds=600)
