from dataclasses import replace

import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    amend,
    assert_undone_cleanly,
    contest,
    held,
    is_public,
    last_said,
    readers,
    refused,
    to_turn,
)
from umpire.engine.refusals import Forbidden
from umpire.urr.setup.loading import in_play


def change(play, **figures):
    return play.change_setup(figures={k.replace("__", "."): v for k, v in figures.items()})


def left_s(play):
    return play.view()["turn"]["remaining_s"]


def test_every_figure_can_be_changed_and_put_back_without_the_game_having_begun(play):
    before, seen = play.state, play.view()
    texts = {"name": "Ours", "date": "2027-03-06", "starts_at": "09:00"}
    for key in before.settings.figures:
        value = texts.get(key) or play.state.settings.value(key) + 1
        play.change_setup(figures={key: value})
        assert play.state.settings.value(key) == value
        assert not in_play(play.state), key
    play.change_setup(figures=dict.fromkeys(before.settings.figures))
    assert play.view() == seen
    assert replace(play.state, balances=before.balances) == before


def test_the_log_says_what_changed_in_plain_words(play):
    change(play, turns__minutes=25, turns__last_turn=13, date="2027-03-06")
    assert last_said(play, "hall") == (
        "A turn now lasts 25 minutes, not 30. The date is now Saturday 6 March 2027."
    )


def test_a_save_that_changes_nothing_makes_no_entry(play):
    with refused("nothing to save"):
        change(play, turns__minutes=30, starts_at="10:15", name=None, date="")
    assert play.console.seq == 1


@pytest.mark.parametrize(
    ("key", "values", "words"),
    [
        ("name", [" ", "x" * 101, 5, "\ud800"], "“Name of the event” must be from 1 to 100"),
        ("date", ["2027-02-30", "0027-03-06", 6], "“Date” must be a day"),
        ("starts_at", ["24:00", [], ""], "“Start” must be a time of day"),
        ("turns.minutes", [0, 1441, "25", True, 10**400], "“An ordinary turn” must be from 1"),
        ("magic.jokers", [13, -1, 1.5], "“Jokers in the deck” must be a whole number from 0 to 12"),
        ("turns.storm_keeps_minutes", [30], "must be less than a turn’s 30 minutes"),
        ("combat.rounds", [4], "There is no figure called"),
    ],
)
def test_a_fault_is_refused_by_the_pages_label(play, key, values, words):
    for value in values:
        with refused(words):
            play.change_setup(figures={key: value})


def test_a_figure_that_the_rest_of_the_pack_has_no_room_for_is_refused(play):
    phases = play.state.pack.model_dump(mode="json")["turns"]["tactical"]
    amend(play, turns__tactical=[phases[0] | {"end": 0.1}, *phases[1:]])
    with refused("does not fit with “An ordinary turn” at 1 minute."):
        change(play, turns__minutes=1, name="Ours")


def test_the_setup_is_the_game_umpires_alone(play):
    with refused(kind=Forbidden):
        play.change_setup(by="umpire", figures={"name": "Mine"})
    assert [key for key in play.console.stations if play.view(key)["setup"]] == ["game"]


def test_briefings_follow(play):
    amend(play, briefings={URR: "You have {teams.urr.gold} gold."})
    assert play.view("team-urr")["briefing"] == "You have 200 gold."
    change(play, teams__urr__gold=250)
    assert play.view("team-urr")["briefing"] == "You have 250 gold."


def test_the_planned_finish_follows_past_midnight(play):
    change(play, starts_at="20:00", turns__minutes=20, turns__first_turn_minutes=60)
    setup = play.view()["setup"]
    assert (setup["planned_length"], setup["planned_finish"]) == ("5 hours", "01:00")


def test_phases_and_what_a_storm_keeps_stretch_with_the_turn_and_never_drift(play, pack):
    change(play, turns__minutes=15)
    turns = play.state.pack.turns
    assert [(p.start, p.end) for p in turns.tactical[:2]] == [(0, 4), (4, 5)]
    assert (turns.storm_keeps_minutes, turns.first_turn_minutes, turns.shortest_minutes) == (
        4,
        45,
        10,
    )
    for minutes in 7, 23.33, 30:
        change(play, turns__minutes=minutes)
    assert play.state.pack == pack


def test_a_house_ruling_on_what_a_storm_keeps_stretches_too(play):
    change(play, turns__storm_keeps_minutes=5, turns__minutes=25)
    for minutes, keeps in (30, 6), (7, 1.4), (25, 5):
        change(play, turns__minutes=minutes)
        assert play.state.pack.turns.storm_keeps_minutes == keeps


def test_the_turn_under_way_keeps_its_length_and_the_next_has_the_new_one(play):
    play.start_clock()
    to_turn(play, 2)
    play.wait(minutes=24)
    change(play, turns__minutes=20)
    assert "Turn 2 keeps the length that it began with" in last_said(play)
    assert (left_s(play), play.view()["turn"]["phases"]) == (360, ["diplomacy"])
    play.wait(minutes=6)
    assert (play.state.turn.number, left_s(play)) == (3, 1200)


def test_the_first_turn_changes_as_it_runs_but_never_ends_by_it(play):
    play.start_clock()
    play.wait(minutes=30)
    with refused("less than a minute left"):
        change(play, turns__first_turn_minutes=30)
    change(play, turns__first_turn_minutes=35, turns__minutes=20)
    assert left_s(play) == 300


def test_the_past_is_not_rewritten(play):
    play.start_clock()
    with refused("Those weeks have begun"):
        change(play, turns__first_turn_weeks=2)
    to_turn(play, 3)
    with refused("The first turn has been played"):
        change(play, turns__first_turn_minutes=60)
    with refused("To make it the last, give 3 turns"):
        change(play, turns__last_turn=2)
    change(play, turns__last_turn=3)
    play.end_turn()
    with refused("The game is over"):
        change(play, turns__last_turn=13)


def test_new_turns_replace_the_remedies_for_a_late_day(play):
    play.start_clock()
    play.finish_by(time="15:00")
    play.call_last_turn()
    change(play, turns__minutes=25, turns__last_turn=10)
    assert "no longer shortened" in last_said(play)
    play.end_turn()
    assert (left_s(play), play.view()["turn"]["last"]) == (1500, 10)


def test_stations_follow_the_tables_but_one_with_a_fight_stays(play):
    contest(play, "field-1")
    play.assign_table(area="field-1", table=3)
    with refused("There is fighting at table 3"):
        change(play, combat_tables=2)
    change(play, combat_tables=3)
    assert "table-4" not in play.console.stations


def test_a_teams_stock_is_booked_and_is_its_own_secret(play):
    play.start_clock()
    play.transfer(from_=URR, to=PRINCE, resource="gold", amount=150)
    with refused("“Urr: gold” cannot be less than 150, since only 50 gold is left"):
        change(play, teams__urr__gold=20)
    change(play, teams__urr__gold=160)
    assert (held(play, URR), readers(play)) == (10, {"team-urr"})
    line = play.console.log(play.console.stations["game"]).statement(URR)[0]
    assert (line.change, line.reason) == (-40, "Starting stock changed")


def test_in_play_the_traders_and_the_crops_change_by_the_difference(play):
    play.buy_food(team=URR, amount=30)
    play.burn_crops(field="field-1")
    standing = sum(play.state.crops.values())
    with refused("“The traders’ stock” cannot be less than 30"):
        change(play, food__traders_stock=29)
    change(play, food__traders_stock=40, food__crops=150)
    assert (play.state.traders, sum(play.state.crops.values())) == (10, standing + 50)
    assert (play.state.crops["field-1"], readers(play)) == (0, set())


def test_raiding_parties_keep_their_hits_and_none_is_lost_or_brought_back(play):
    for number, steps in (1, 0), (2, 1):
        play.correct_party(party=f"urr-party-{number}", steps=steps, reason="To set the scene")
    for full, expected in (4, [0, 3, 4]), (1, [0, 1, 1]):
        change(play, raids__party_steps=full)
        assert [p.steps for p in play.state.parties.values() if p.team == URR] == expected


def test_a_change_is_not_undone_but_what_came_before_it_can_be(play):
    play.start_clock()
    to_turn(play, 2)
    play.wait(minutes=25)
    bought, ended = play.buy_food(team=URR, amount=4), play.end_turn()
    changed = change(play, turns__minutes=20, food__traders_stock=50, teams__urr__gold=300)
    with refused("Change them again instead"):
        play.undo(target=changed)
    play.undo(target=bought)
    play.undo(target=ended)
    assert (play.state.traders, held(play, URR)) == (50, 300)
    assert (play.state.turn.number, left_s(play), play.state.pack.turns.minutes) == (2, 300, 20)


def test_no_undo_overdraws_a_team_whose_stock_was_cut(play):
    gift = play.transfer(from_="bank", to=URR, resource="gold", amount=100)
    play.transfer(from_=URR, to=PRINCE, resource="gold", amount=100)
    change(play, teams__urr__gold=0)
    with refused("cannot be taken back"):
        play.undo(target=gift, cascade=True)


def test_a_house_rule_in_words_does_not_begin_the_game_and_can_be_withdrawn(play):
    play.record_ruling(text="No running", readers="everybody")
    assert not in_play(play.state)
    play.record_ruling(text="No running")
    assert in_play(play.state)
    assert_undone_cleanly(play, "withdraw_ruling", text="No running")
    play.withdraw_ruling(text="No running")
    assert is_public(play)
    assert [ruling.public for ruling in play.state.rulings] == [False]
    with refused("no ruling for everybody in those words"):
        play.withdraw_ruling(text="No running")
