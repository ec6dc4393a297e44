"""The part that every game's bots share."""

from dataclasses import replace
from random import Random

import pytest

from app.bots.runner import BotRunner
from app.bots.seats import Seat
from app.bots.urr.bots import BOTS
from umpire.engine.refusals import Forbidden, Malformed


def counting(play, nap_s):
    """Bots at the tables that note their station, and how often they have acted since starting."""
    acts = []

    def bot(seat):
        for number in range(1000):
            acts.append((seat.station.id, number))
            yield nap_s

    bots = replace(BOTS, bot_for=lambda station: bot if station.table else None)
    return BotRunner(play.console, bots, 1), acts


def test_a_bot_acts_again_only_when_its_nap_is_over(play):
    runner, acts = counting(play, 10)
    for time in 0, 9, 10:
        runner.act(time)
    assert [number for station, number in acts if station == "table-1"] == [0, 1]
    assert runner.next_due == 20


def test_a_station_that_a_person_takes_is_left_alone_and_its_bot_then_starts_afresh(play):
    runner, acts = counting(play, 10)
    runner.act(0)
    runner.act(10, taken=["table-1"])
    runner.act(20)
    assert [number for station, number in acts if station == "table-1"] == [0, 0]


def test_a_bot_that_never_naps_cannot_hold_up_the_clock(play):
    runner, _ = counting(play, 0)
    runner.act(0)
    assert runner.next_due > 0


@pytest.mark.parametrize("tables", [2, 6])
def test_bots_come_and_go_with_their_stations(play, tables):
    runner, acts = counting(play, 10)
    runner.act(0)
    play.change_setup(figures={"combat_tables": tables})
    acts.clear()
    runner.act(10)
    assert [station for station, _ in acts] == [f"table-{n + 1}" for n in range(tables)]


def test_a_seat_takes_a_refusal_quietly_but_not_its_own_mistake(play):
    seat = Seat(play.console, play.console.stations["team-urr"], Random(1))
    assert seat.ask("umpire", "declare_storm")
    assert not seat.ask("umpire", "declare_storm")
    with pytest.raises(Forbidden):
        seat.tap("declare_storm")
    with pytest.raises(Malformed):
        seat.ask("umpire", "transfer")
