from itertools import permutations

import pytest

from tests.umpire.scenes import PRINCE, contest, hand_over, holder, lay, refused


@pytest.fixture
def lost_wall(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    fight.retreat("defence")
    return fight


@pytest.fixture
def cut_off(storm):
    fight = storm("1 infantry", "1 militia", areas__outer_wall_1__holder="dark-empire")
    fight.record_result(winner="attack")
    return fight


def test_an_attacker_still_outside_after_round_three_goes_back_to_where_he_came_from(storm):
    fight = storm(attack="1 infantry", defence="1 militia", area="outer-wall-1")
    for _ in range(3):
        fight.melee(0, 0)
    fight.close_fight()
    assert fight.whereabouts("attack") == {"field-1"}
    assert fight.whereabouts("defence") == {"outer-wall-1"}


def test_a_beaten_defender_falls_back_into_the_city_when_the_fight_is_closed(lost_wall):
    assert lost_wall.whereabouts("defence") == {"outer-wall-1"}
    lost_wall.close_fight()
    assert lost_wall.whereabouts("defence") == {"quarter-1"}


def test_he_may_pick_any_neighbouring_area_of_his_side(lost_wall):
    for area in "field-1", "palace":
        with refused("not a neighbouring area"):
            lost_wall.close_fight(fall_back_to=area)
    lost_wall.close_fight(fall_back_to="outer-wall-8")
    assert lost_wall.whereabouts("defence") == {"outer-wall-8"}


def test_the_cut_off_may_escape_off_the_map_and_the_log_says_who_they_were(cut_off):
    cut_off.play.rule_on_cut_off(area="field-1", fate="escape", to="vales")
    assert cut_off.whereabouts("defence") == {None}
    assert cut_off.play.log()[-1].text.endswith("escape to the Vales: 1 unit of Urr.")


def test_with_nowhere_to_go_the_umpire_may_let_him_escape(cut_off):
    assert cut_off.play.view()["storm"]["cut_off"] == {"field-1": "1 unit of Urr"}
    cut_off.play.rule_on_cut_off(by="umpire", area="field-1", fate="escape", to="palace")
    assert cut_off.whereabouts("defence") == {"palace"}
    with refused("Nobody is cut off"):
        cut_off.play.rule_on_cut_off(area="field-1", fate="lost")


def test_with_nowhere_to_go_the_umpire_may_rule_him_lost(cut_off):
    cut_off.play.rule_on_cut_off(area="field-1", fate="lost")
    assert cut_off.steps("defence") == [0]


def test_his_team_cannot_march_him_away_before_the_ruling(cut_off):
    play = cut_off.play
    play.end_turn()
    play.declare_storm()
    break_out = {"team": "urr", "units": cut_off.units["defence"]}
    with refused("yet to rule on the cut-off Militia 1"):
        lay(play, "attack", "field-2", by="team-urr", **break_out)
    lay(play, "attack", "field-2", by="umpire", override="They break out", **break_out)
    assert play.view()["storm"]["cut_off"] == {}


def test_defenders_who_stood_by_are_driven_out_with_the_rest(play):
    contest(play, "outer-wall-3")
    play.assign_table(area="outer-wall-3", table=1)
    play.record_result(table=1, winner="attack", fall_back_to="outer-wall-4")
    assert play.state.units["urr-militia-3"].area == "outer-wall-4"


def test_those_who_stand_in_an_area_that_falls_unopposed_fall_back(storming):
    lay(storming, "attack", "outer-wall-3")
    for side in "attack", "defence":
        storming.close_commitments(side=side)
    assert storming.state.units["urr-militia-3"].area == "quarter-2"


def test_an_attack_left_unopposed_by_an_undo_takes_its_area_when_the_turn_ends(play):
    contest(play, "field-2")
    defence = next(entry for entry in play.log() if "Urr defends" in entry.text)
    play.undo(target=defence.seq)
    assert holder(play, "field-2") is None
    play.end_turn()
    assert holder(play, "field-2") == "dark-empire"


def fight_in_order(play, results):
    for area, winner in results:
        play.assign_table(table=1, area=area)
        play.record_result(by="table-1", table=1, winner=winner)


def storm_of(play, *tokens):
    play.declare_storm()
    for side in "attack", "defence":
        for its_side, team, area, units in tokens:
            if its_side == side:
                lay(play, side, area, units, team=team, override="To set the scene")
        play.close_commitments(side=side)


STORMER = "dark-empire-infantry-1"
SALLIES = {
    "by an attack": [("attack", "urr"), ("defence", PRINCE)],
    "by defending ground that nobody held": [("defence", "urr"), ("attack", PRINCE)],
}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("sally", SALLIES)
def test_attackers_whose_start_was_taken_this_turn_are_cut_off(play, sally, order):
    play.move_units(to="field-1", units=[STORMER], take=sally == "by an attack")
    play.end_turn()
    storm_of(
        play,
        ("attack", PRINCE, "outer-wall-1", [STORMER]),
        ("defence", "urr", "outer-wall-1", None),
        *((side, team, "field-1", None) for side, team in SALLIES[sally]),
    )
    fight_in_order(play, [("outer-wall-1", "defence"), ("field-1", SALLIES[sally][0][0])][::order])
    assert play.view()["storm"]["cut_off"] == {"outer-wall-1": "1 unit of Dark Empire"}
    assert any("Infantry 1: cut off at" in line for e in play.log() for line in e.covered)
    play.rule_on_cut_off(by="umpire", area="outer-wall-1", fate="escape", to="camp")
    assert play.state.units[STORMER].area == "camp"


@pytest.mark.parametrize("order", list(permutations(["outer-wall-1", "quarter-1"])))
def test_defenders_whose_refuge_falls_too_end_in_the_same_place_in_either_order(play, order):
    hand_over(play, PRINCE, "outer-wall-8")
    storm_of(
        play,
        *(("attack", PRINCE, area, None) for area in order),
        ("defence", "urr", "outer-wall-1", ["urr-militia-1"]),
        ("defence", "urr", "quarter-1", None),
    )
    fight_in_order(play, [(area, "attack") for area in order])
    assert play.state.units["urr-militia-1"].area == "outer-wall-2"
