"""The bots among people, and what they may know."""

from random import Random
from types import SimpleNamespace

import pytest

from app.bots.rulers import forces, marching
from app.bots.rulers.bots import BOTS
from app.bots.rulers.ruler import Ruler, Temper
from app.bots.runner import BotRunner
from app.bots.seats import Seat
from app.console import packs
from app.features import rehearsal
from app.features.practice import opening
from tests.app.bots.rulers.campaigns import shipped
from tests.play import FakeClock
from tests.umpire.rulers.scenes import Campaign, small_world
from umpire.rulers.game import RULES
from umpire.rulers.pack.goods import Goods


@pytest.fixture
def stage():
    with rehearsal.in_memory(RULES, small_world(), 1) as (console, clock):
        yield console, clock


def ruler_at(console, station, realm):
    return Ruler(Seat(console, console.stations[station], Random(1)), realm)


def perform(console, seconds, taken=()):
    runner = BotRunner(console, BOTS, console.seq)
    for time in range(seconds):
        runner.act(time, taken)


def test_a_ruler_at_the_gamemasters_station_knows_no_more_than_at_its_own(stage):
    console, clock = stage
    known = []

    def compare(state):
        for realm in ("ashmoor", "brackwater") if state.phase == "action" else ():
            own, behind_the_screen = (
                (
                    it.purse,
                    it.armies,
                    it.treaties,
                    [letter.id for letter in it.inbox],
                    it.spare_food,
                )
                for it in (ruler_at(console, key, realm) for key in (f"team-{realm}", "game"))
            )
            assert own == behind_the_screen
            known.append(own)
        return state.turn > 8

    rehearsal.play_until(console, clock, 1, compare)
    assert all(any(each[part] for each in known) for part in range(5))


def test_the_demo_opens_in_a_lively_action_phase_of_the_second_year():
    with opening.opened(*packs.read("rulers"), FakeClock()) as demo:
        state = demo.console.state
        assert (state.phase, state.done) == ("action", ())
        assert 5 <= state.turn <= 8
        assert any(army.orders for army in state.armies.values())
        turn = state.turn
        perform(demo.console, 200)
        assert demo.console.state.turn > turn


def test_play_waits_for_a_person_and_goes_on_when_they_hand_back(stage):
    console, _ = stage
    perform(console, 100, taken=["team-corrin"])
    assert (console.state.phase, set(console.state.done)) == ("start", {"ashmoor", "brackwater"})
    perform(console, 200)
    assert console.state.turn > 1


def test_the_bots_take_over_in_the_middle_of_a_siege_and_of_an_offer(stage):
    play = Campaign(stage[0]).go_to("action")
    play.enrich("ashmoor")
    army = play.army("ashmoor", 6)
    play.issue_orders(realm="ashmoor", army=army, errand="besiege", location="greywood-north")
    play.draft_treaty(realm="ashmoor", to="eastmarch", title="Peace", text="No war.")
    play.go_to("warfare", turn=2).roll_conflict()

    perform(play.console, 200)
    assert play.state.turn > 3
    first, *rest = play.state.letters.values()
    assert [it.sender for it in rest if it.answers == first.id] == ["eastmarch"]


def test_players_keep_up_with_a_gamemaster_who_never_waits(stage):
    play = Campaign(stage[0])
    runner = BotRunner(play.console, BOTS, 1)
    for time in range(0, 400, 4):
        runner.act(time, taken=["game"])
        if time % 12 == 0:
            while any(it.is_open for it in play.state.conflicts.values()):
                play.confirm_result(winner="attack")
            play.next_phase(override="They said so aloud")
    assert play.state.turn > 8
    assert sum(bool(at.settlement) for at in play.state.locations.values()) > 5


@pytest.mark.parametrize(("faithful", "errand"), [(0.9, "return"), (0.1, "besiege")])
def test_only_an_honest_ruler_calls_off_a_march_on_a_new_ally(stage, faithful, errand):
    play = Campaign(stage[0]).go_to("action")
    play.enrich("ashmoor")
    play.draft_treaty(realm="ashmoor", to="brackwater", title="Peace", text="No war.")
    play.go_to("action", turn=2).enrich("ashmoor")
    play.reply(realm="brackwater", letter=next(iter(play.state.letters)), accepts=True)
    army = play.army("ashmoor", 4)
    play.issue_orders(realm="ashmoor", army=army, errand="besiege", location="brackwater-north")
    play.go_to("action", turn=3)

    ruler = ruler_at(play.console, "team-ashmoor", "ashmoor")
    ruler.temper = Temper(warlike=1, sociable=0, faithful=faithful)
    marching.give_orders(ruler)
    assert play.state.armies[army].orders.errand == errand


def test_a_campaign_lasts_five_new_years_whatever_the_calendar():
    calendar = shipped().calendar.model_copy(update={"seasons": ("Dry", "Wet")})
    pack = small_world().model_copy(update={"calendar": calendar})
    assert rehearsal.play_in_memory(RULES, pack, 1).state.turn == 10


@pytest.mark.parametrize(("spare_food", "can_feed"), [(5, False), (6, True)])
def test_a_ruler_keeps_food_for_a_beaten_army_at_the_packs_own_rate(spare_food, can_feed):
    dear = {"army_upkeep": Goods(food=3), "might_per_upkeep": 4}
    prices = SimpleNamespace(warfare=shipped().warfare.model_copy(update=dear), buildings={})
    beaten = SimpleNamespace(might=4, beaten="routed")
    ruler = SimpleNamespace(
        view=SimpleNamespace(prices=prices), towns=[], armies=[beaten], spare_food=spare_food
    )
    assert forces._can_feed(ruler, 0, 4) == can_feed
