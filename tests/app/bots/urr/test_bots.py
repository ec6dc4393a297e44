"""The bots in a hall that is not all bots, and with a pack that is not ours."""

from random import Random

import pytest

from app.bots.runner import BotRunner
from app.bots.urr.bots import BOTS
from app.features import rehearsal
from tests.play import Play
from tests.small_pack import NEW_TEAM
from tests.umpire.scenes import PRINCE, Fight, contest, hand_over
from tests.umpire.urr.walks.people import PeopleWalker
from tests.umpire.urr.walks.storms import Walker, answer
from tests.umpire.urr.walks.week import WeekWalker
from umpire.urr.forces import stacks
from umpire.urr.game import RULES


def let_bots_play(play, minutes, taken=()):
    runner = BotRunner(play.console, BOTS, 1)
    for time in range(0, minutes * 60, 5):
        runner.act(time, taken)
        play.wait(seconds=5)


@pytest.fixture
def contested(play):
    """Two boxes on a wall, laid by a person, and the clock not yet started."""
    hand_over(play, PRINCE, "field-1")
    contest(play, "outer-wall-1")
    return play


def test_they_play_a_groups_own_pack_and_its_new_team_takes_part(small_game):
    game = rehearsal.play_in_memory(*small_game, 1)
    assert any(result.defender for result in game.state.results)
    assert any(NEW_TEAM in each.parties for each in game.state.agreements.values())
    assert not [bill for bill in game.state.upkeep.values() if bill.short.food]


def test_a_fight_at_a_persons_table_is_left_to_them(play):
    Fight(play, attack="2 infantry", defence="2 militia", area="field-1")
    before = play.state.fights[1]
    let_bots_play(play, 10, taken=["table-1"])
    assert play.state.fights[1] == before


def test_a_waiting_fight_is_called_only_by_a_table_that_no_person_has(contested):
    let_bots_play(contested, 5, taken=[f"table-{n}" for n in contested.state.pack.tables])
    assert stacks.queue(contested.state) == ["outer-wall-1"]


def test_the_umpire_opens_the_boxes_of_teams_that_do_not_come(contested):
    let_bots_play(contested, 15, taken=["team-urr", "team-dark-empire"])
    assert contested.state.results[0].how in ("retreat", "wiped_out", "stood")


def test_a_clock_that_was_left_paused_and_manual_is_carried_on(play):
    play.start_clock()
    play.set_turn_ending(automatic=False)
    play.adjust_clock(seconds=-44 * 60)
    play.pause_clock()
    let_bots_play(play, 4)
    assert play.state.turn.number == 2


def test_a_team_that_heads_the_magic_queue_and_says_nothing_is_served(play):
    play.queue_for_ritual(by="team-gnomes", team="gnomes")
    let_bots_play(play, 6, taken=["team-gnomes"])
    assert play.state.rituals[0].team == "gnomes"


@pytest.mark.parametrize("person", [Walker, WeekWalker, PeopleWalker])
def test_they_finish_a_game_whatever_people_have_done_to_it(pack, person):
    rng = Random(1)
    with rehearsal.in_memory(RULES, pack, 1) as (console, clock):
        play = Play(console)
        runner, walker = BotRunner(console, BOTS, 1), person(play, 1)
        for step in range(200):
            if step % 25 == 0:
                taken = rng.sample(list(console.stations), 3)
            clock.run_to(step * 20)
            runner.act(clock.elapsed_s, taken)
            answer(play, *walker.next_request())
        rehearsal.play_out(console, clock, 2)
        assert console.state.outcome
