"""Which battles and sieges there are, and their order."""

import pytest

from tests.umpire.rulers.scenes import refused


def mights(play):
    return [(it["attack"]["might"], it["defence"]["might"]) for it in play.view()["conflicts"]]


def test_all_battles_come_before_all_sieges_however_big(acting):
    acting.besiege("corrin", 8, "dunmere-south")
    acting.order(acting.army("ashmoor", 1), "attack", region="brackwater")
    acting.army("brackwater", 1)
    acting.go_to("warfare", turn=2)
    assert acting.waiting() == ["the battle of Brackwater", "the siege of South Dunmere"]


def test_the_conflict_with_most_might_in_all_goes_first(acting):
    acting.besiege("ashmoor", 4, "greywood-north")
    acting.besiege("corrin", 2, "dunmere-south")
    acting.go_to("warfare", turn=2)
    assert acting.waiting() == ["the siege of South Dunmere", "the siege of North Greywood"]
    assert mights(acting) == [(2, 4), (4, 1)]


def test_equal_conflicts_go_in_the_order_declared(acting):
    older, younger = acting.army("ashmoor", 2), acting.army("corrin", 2)
    acting.order(younger, "besiege", location="dunmere-north")
    acting.order(older, "besiege", location="greywood-north")
    acting.go_to("warfare", turn=2)
    assert acting.waiting() == ["the siege of North Dunmere", "the siege of North Greywood"]


def test_those_that_are_over_are_listed_in_the_order_in_which_they_ended(acting):
    acting.besiege("corrin", 2, "dunmere-north")
    acting.besiege("ashmoor", 3, "greywood-north")
    acting.besiege("brackwater", 4, "eastmarch-north")
    planned = acting.go_to("warfare", turn=2).waiting()
    acting.confirm_result(winner="nobody")
    acting.call_off_conflict(conflict=acting.view()["conflicts"][1]["id"])
    acting.confirm_result(winner="nobody")
    assert [each["title"] for each in acting.view("hall")["conflicts"]] == planned


def test_one_is_settled_out_of_turn_only_by_an_override_and_play_waits_for_all(acting):
    acting.besiege("ashmoor", 4, "greywood-north")
    acting.besiege("corrin", 2, "dunmere-north")
    last = acting.go_to("warfare", turn=2).view()["conflicts"][-1]["id"]
    with refused("so the siege of North Greywood is settled before that"):
        acting.roll_conflict(conflict=last)
    acting.confirm_result(conflict=last, winner="nobody", override="They must leave")
    with refused("First settle the siege of North Greywood, or call it off."):
        acting.next_phase(override="Hurry")


def test_a_besieger_first_fights_the_holders_armies_in_that_region(acting):
    acting.besiege("ashmoor", 3, "brackwater-south")
    for might in 1, 2:
        acting.army("brackwater", might)
    acting.go_to("warfare", turn=2)
    assert acting.waiting() == ["the battle of Brackwater", "the siege of South Brackwater"]
    assert mights(acting) == [(3, 3), (3, 4)]


def test_it_lays_its_siege_only_if_it_wins(acting):
    acting.besiege("ashmoor", 3, "brackwater-south")
    acting.army("brackwater", 2)
    acting.go_to("warfare", turn=2)
    for winner, sieges in ("attack", 1), ("nobody", 0), ("defence", 0):
        settled = acting.confirm_result(winner=winner)
        assert len(acting.waiting()) == sieges
        acting.undo(target=settled)


@pytest.mark.parametrize(
    ("winner", "why"),
    [
        ("nobody", "the attacker was held off in battle"),
        ("defence", "the attacker has no Army left that is fit to lay it"),
    ],
)
def test_every_screen_says_why_a_siege_was_never_laid(acting, winner, why):
    acting.besiege("ashmoor", 3, "brackwater-south")
    acting.army("brackwater", 2)
    acting.go_to("warfare", turn=2).confirm_result(winner=winner)
    assert acting.view("hall")["conflicts"][-1]["sentence"] == f"Nothing came of it: {why}."


@pytest.mark.parametrize("defender_taps_first", [True, False])
def test_a_stand_off_stops_the_siege_though_the_defender_attacked_too(acting, defender_taps_first):
    besieger, defender = acting.army("ashmoor", 3), acting.army("brackwater", 2)
    acting.order(besieger, "besiege", location="brackwater-south")
    acting.go_to("action", turn=2).order(defender, "attack", region="brackwater", enemy="ashmoor")
    if defender_taps_first:
        acting.order(besieger, "besiege", location="brackwater-south")
    assert mights(acting.go_to("warfare"))[0] == (3, 2)
    acting.confirm_result(winner="nobody")
    assert acting.waiting() == []


def test_so_does_a_stand_off_in_which_the_besieger_was_the_one_attacked(acting):
    acting.besiege("ashmoor", 3, "greywood-north")
    acting.order(acting.army("eastmarch", 2), "attack", region="greywood", enemy="ashmoor")
    acting.go_to("warfare", turn=2).confirm_result(winner="nobody")
    assert acting.waiting() == []


def test_a_realms_armies_at_one_location_lay_one_siege(acting):
    for might in 2, 3:
        acting.besiege("ashmoor", might, "greywood-north")
    assert mights(acting.go_to("warfare", turn=2)) == [(5, 1)]


def test_another_realms_guards_fight_beside_the_regions_owner(acting):
    acting.order(acting.army("corrin", 3), "guard", region="brackwater")
    acting.army("brackwater", 1)
    acting.order(acting.army("ashmoor", 2), "attack", region="brackwater")
    assert mights(acting.go_to("warfare", turn=2)) == [(2, 4)]


def test_two_realms_that_attack_each_other_in_a_region_fight_one_battle(acting):
    for realm, enemy in ("ashmoor", "eastmarch"), ("eastmarch", "ashmoor"):
        acting.order(acting.army(realm, 2), "attack", region="greywood", enemy=enemy)
    assert acting.go_to("warfare", turn=2).waiting() == ["the battle of Greywood"]


def test_armies_that_cross_on_the_road_or_pass_through_do_not_fight(acting):
    acting.order(acting.army("ashmoor", 2), "attack", region="brackwater")
    acting.order(acting.army("brackwater", 2), "attack", region="ashmoor")
    acting.order(acting.army("corrin", 2), "attack", region="highfell", enemy="dunmere")
    acting.army("dunmere", 2)
    assert acting.go_to("warfare", turn=2).waiting() == []
    assert "does not find what it came to Brackwater to attack" in acting.heard("team-ashmoor")


def test_a_second_siege_of_a_location_is_against_whoever_took_it_in_the_first(acting):
    acting.correct_location(location="ashmoor-west", attribute="industry")
    acting.besiege("ashmoor", 3, "brackwater-north")
    acting.besiege("corrin", 2, "brackwater-north")
    acting.go_to("warfare", turn=2).confirm_result(winner="attack")
    assert acting.view()["conflicts"][-1]["defence"]["realm"] == "ashmoor"


def test_or_lapses_if_the_location_has_merged_away(acting):
    acting.besiege("ashmoor", 3, "brackwater-north")
    acting.besiege("corrin", 2, "brackwater-north")
    acting.go_to("warfare", turn=2).confirm_result(winner="attack")
    why = "the Location has changed hands"
    assert f"Nothing comes of the siege of North Brackwater: {why}." in acting.heard("hall")


def test_the_gamemaster_can_call_one_off(acting):
    army = acting.besiege("ashmoor", 3, "brackwater-north")
    siege = acting.go_to("warfare", turn=2).view()["conflicts"][0]["id"]
    acting.call_off_conflict(conflict=siege)
    with refused("There is no such battle or siege waiting"):
        acting.call_off_conflict(conflict=siege)
    assert acting.go_to("end").where(army) == "ashmoor"
