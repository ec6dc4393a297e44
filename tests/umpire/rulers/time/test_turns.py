import pytest

from tests.umpire.rulers.scenes import refused
from umpire.engine.refusals import Forbidden, Stale

PLAYERS = "ashmoor", "brackwater", "corrin"


def test_a_turn_is_start_action_warfare_and_end_and_then_the_next_begins(play):
    seen = []
    for _ in range(5):
        play.next_phase(override="Said aloud")
        seen.append((play.state.turn, play.state.phase))
    assert seen == [(1, "start"), (1, "action"), (1, "warfare"), (1, "end"), (2, "start")]


def test_a_turn_is_a_season_and_the_first_is_spring(play):
    assert [play.state.pack.calendar.called(turn) for turn in range(1, 6)] == [
        *(f"{season} of year 1" for season in ("Spring", "Summer", "Autumn", "Winter")),
        "Spring of year 2",
    ]


@pytest.mark.parametrize("turn_is", ["season", "week", "month", "year"])
def test_every_fourth_turn_is_the_new_year_whatever_a_turn_is_called(play, turn_is):
    play.amend(calendar={"turn_is": turn_is})
    calendar = play.state.pack.calendar
    assert [turn for turn in range(1, 13) if calendar.is_new_year(turn)] == [4, 8, 12]
    assert calendar.called(4) in ("Winter of year 1", f"{turn_is.title()} 4")


def test_the_steps_of_each_phase_come_in_the_books_order(play):
    """A New Year in which every step has something to do."""
    play.go_to("action", turn=3).enrich("ashmoor")
    ashmoor = {"by": "team-ashmoor"}
    play.host_assembly(**ashmoor, guests=["corrin"])
    play.construct_building(**ashmoor, kind="forge", location="ashmoor-south")
    play.besiege("ashmoor", 2, "brackwater-north")
    play.army("brackwater", 2)
    play.send_messenger(**ashmoor, to="corrin", text="Come")
    play.go_to("warfare", turn=4).confirm_result(winner="defence", result="routed")
    play.go_to("end")
    assert play.steps() == [
        *("travel", "building", "production", "total"),
        *("assembly", "delivery"),
        *("battles", "sieges"),
        *("homecoming", "retreat", "new_year", "loss"),
    ]


def test_traded_goods_come_in_after_building_work_and_before_production(acting):
    acting.construct_building(realm="brackwater", kind="forge", location="brackwater-south")
    offer = acting.offer_exchange(realm="ashmoor", to="brackwater", gives={"food": 1})
    acting.go_to("action").reply(realm="brackwater", letter=str(offer), accepts=True)
    acting.construct_building(realm="brackwater", kind="court", location="brackwater-south")
    assert acting.go_to("start").steps() == ["building", "trade", "production", "total"]


def test_the_steps_of_the_new_year_are_left_out_of_other_turns(acting):
    steps = {step["id"] for phase in acting.view()["phases"] for step in phase["steps"]}
    assert steps.isdisjoint({"assembly", "new_year"})


def test_play_moves_on_when_every_ruler_has_said_that_they_are_done(acting):
    acting.say_done(by="team-ashmoor")
    assert acting.view()["awaited"] == ["brackwater", "corrin"]
    with refused("Brackwater and Corrin have not said that they are done."):
        acting.next_phase()
    acting.say_done(by="team-brackwater")
    acting.say_done(realm="corrin")
    acting.next_phase()
    assert acting.state.phase == "warfare"
    assert acting.view()["awaited"] == list(PLAYERS)


def test_a_ruler_can_take_back_being_done(acting):
    acting.say_done(by="team-ashmoor")
    acting.say_done(by="team-ashmoor", done=False)
    assert "ashmoor" in acting.view()["awaited"]


def test_nobody_waits_for_a_ruler_with_no_region(acting):
    acting.reassign_region(region="corrin")
    assert acting.view()["awaited"] == ["ashmoor", "brackwater"]


def test_only_the_gamemaster_moves_play_on(acting):
    with refused("Ask the gamemaster", Forbidden):
        acting.next_phase(by="team-ashmoor")


def test_a_ruler_undoes_their_own_entries_only_until_the_phase_moves_on(acting):
    first, second = (acting.send_messenger(by="team-ashmoor", to="corrin", text=t) for t in "ab")
    acting.undo(by="team-ashmoor", target=second)
    with refused("another station’s entry", Forbidden):
        acting.undo(by="team-corrin", target=first)
    acting.go_to("warfare")
    with refused("Play has moved on", Forbidden):
        acting.undo(by="team-ashmoor", target=first)


def test_only_the_gamemasters_undo_returns_to_an_earlier_phase(acting):
    before = acting.state
    acting.go_to("warfare").undo(target=acting.console.seq)
    assert acting.state == before


def test_a_tap_from_a_screen_that_showed_another_phase_is_refused(acting):
    revision = acting.view()["turn"]["revision"]
    acting.say_done(by="team-ashmoor", revision=revision)
    acting.go_to("warfare")
    with refused("Play has moved on", Stale):
        acting.say_done(by="team-ashmoor", revision=revision)


def test_nothing_is_done_before_the_campaign_begins(play):
    with refused("The campaign has not begun."):
        play.say_done(by="team-ashmoor")


def test_actions_wait_for_the_action_phase_unless_the_gamemaster_overrides(play):
    play.go_to("start")
    with refused("Actions are taken in the Action phase. Only the gamemaster can override"):
        play.establish_settlement(by="team-ashmoor", location="ashmoor-west")
    play.establish_settlement(realm="ashmoor", location="ashmoor-west", override="Forgotten")
    assert play.town("ashmoor-west")


def test_a_ruler_acts_only_for_their_own_realm_and_the_gamemaster_for_any(acting):
    with refused("only for their own Realm", Forbidden):
        acting.say_done(by="team-ashmoor", realm="corrin")
    with refused("Pick the Realm"):
        acting.establish_settlement(location="dunmere-west")
    with refused("There is no Realm called “atlantis”"):
        acting.say_done(realm="atlantis")
    acting.establish_settlement(realm="dunmere", location="dunmere-west")
    assert acting.town("dunmere-west")


def test_the_log_lists_a_start_of_turn_under_the_turn_that_it_starts(play):
    last = play.go_to("start", turn=2).log()[-1]
    assert (last.turn, last.text[:16]) == (2, "Summer of year 1")


def test_the_new_year_closes_assemblies_refills_garrisons_brings_armies_home_and_builds(acting):
    acting.enrich("ashmoor")
    acting.host_assembly(realm="ashmoor")
    acting.establish_settlement(realm="ashmoor", location="ashmoor-west", name="Newtown")
    acting.besiege("ashmoor", 3, "brackwater-south")
    acting.go_to("warfare", turn=2).roll_conflict(attack=1, defence=4)
    acting.confirm_result(result="defeated")
    steps = acting.go_to("end", turn=4).view()["phases"][-1]["steps"]
    said = " ".join(next(step["lines"] for step in steps if step["id"] == "new_year"))
    in_order = "Ashmoor closes", "is refilled", "comes home", "Newtown is now"
    assert sorted(in_order, key=said.index) == list(in_order)


def test_a_tap_that_waited_is_not_paid_for_from_a_later_turns_resources(acting):
    acting.raise_army(by="team-ashmoor", region="ashmoor", might=1, for_turn=1)
    acting.go_to("action")
    with refused("That was meant for turn 1, and this is turn 2."):
        acting.raise_army(by="team-ashmoor", region="ashmoor", might=1, for_turn=1)
    with refused("That was meant for turn 1, and this is turn 2."):
        acting.transfer(from_="bank", to="ashmoor", resource="food", amount=1, for_turn=1)
