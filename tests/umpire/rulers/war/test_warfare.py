import pytest

from tests.umpire.rulers.scenes import refused
from umpire.engine.refusals import Forbidden, Malformed


@pytest.fixture
def siege(acting):
    """Summer: 6 Might of Ashmoor against the 4 of Brackwater Keep."""
    acting.besiege("ashmoor", 6, "brackwater-south")
    return acting.go_to("warfare", turn=2)


def the_army(play):
    (army,) = play.state.armies.values()
    return army


def proposal(play):
    return tuple(play.view()["conflicts"][0]["proposal"].values())


def test_besiegers_throw_a_die_for_each_might_and_fives_and_sixes_count(siege):
    siege.dice.faces = [1, 2, 3, 4, 5, 6, 4, 4, 4, 5]
    siege.roll_conflict()
    assert "Ashmoor: 1 2 3 4 5 6 → 2 successes (the console’s dice)." in siege.heard("hall")
    assert "The Garrison: 4 4 4 5 → 1 success" in siege.heard("hall")


def test_real_dice_are_entered_as_their_faces_or_as_the_successes(siege):
    siege.roll_conflict(attack=[6, 6, 6, 1, 1, 1], defence=1)
    assert "The Garrison: 4 dice → 1 success (real dice)." in siege.heard("hall")
    assert proposal(siege) == ("attack", None)


def test_real_dice_must_fit_the_pool(siege):
    with refused("Ashmoor rolls 6 dice, and not 2."):
        siege.roll_conflict(attack=[6, 6])
    with refused("The Garrison rolls 4 dice, so cannot have 5 successes."):
        siege.roll_conflict(defence=5)
    for dice in [7], -1, "many", True:
        with refused("“Attack”: Give the faces, each from 1 to 6, or the number of", Malformed):
            siege.roll_conflict(attack=dice)


def test_the_wider_the_margin_the_worse_the_proposed_result(siege):
    for margin, result in enumerate([None, "routed", "crippled", "defeated", "broken"]):
        rolled = siege.roll_conflict(attack=0, defence=margin)
        assert proposal(siege) == ("defence" if margin else "nobody", result)
        siege.undo(target=rolled)


def test_nothing_follows_from_the_dice_until_the_gamemaster_confirms(siege):
    siege.roll_conflict(attack=3, defence=0)
    assert "brackwater-south" in siege.state.locations
    with refused("Those dice have been rolled."):
        siege.roll_conflict()
    with refused("Ask the gamemaster", Forbidden):
        siege.confirm_result(by="team-ashmoor")
    siege.confirm_result()
    assert siege.town("ashmoor-west").name == "Brackwater Keep"


def test_the_gamemaster_may_change_the_result(siege):
    siege.roll_conflict(attack=0, defence=4)
    siege.confirm_result(result="routed")
    assert the_army(siege).beaten == "routed"


def test_or_name_the_winner_with_no_roll(siege):
    with refused("Roll the dice first, or name the winner."):
        siege.confirm_result()
    siege.confirm_result(winner="defence")
    assert "and the Army of Ashmoor is Routed." in siege.heard("hall")


def test_a_garrison_that_holds_loses_a_might_for_each_success_against_it(siege):
    siege.roll_conflict(attack=1, defence=3)
    siege.confirm_result()
    assert siege.garrison("brackwater-south") == 3


def test_a_settlement_that_falls_has_no_garrison_until_the_new_year(siege):
    siege.confirm_result(winner="attack")
    assert siege.garrison("ashmoor-west") == 0
    assert siege.go_to("end", turn=4).garrison("ashmoor-west") == 4


@pytest.mark.parametrize(("result", "might"), [("routed", 6), ("crippled", 3)])
def test_a_routed_or_crippled_army_heads_home_at_that_end_of_turn(siege, result, might):
    siege.confirm_result(winner="defence", result=result)
    assert (the_army(siege).might, siege.where(the_army(siege).id)) == (6, "brackwater")
    army = the_army(siege.go_to("end"))
    assert (army.might, siege.where(army.id), army.beaten) == (might, "ashmoor", None)


def test_from_afar_it_goes_at_its_speed(acting):
    army = acting.besiege("ashmoor", 2, "corrin-north")
    acting.go_to("warfare", turn=3).confirm_result(winner="defence", result="routed")
    assert [acting.go_to("end").where(army) for _ in range(2)] == ["brackwater", "ashmoor"]


@pytest.mark.parametrize(("result", "might"), [("routed", 8), ("crippled", 4)])
def test_it_stays_beaten_until_it_is_home_and_loses_its_might_once(acting, result, might):
    army = acting.besiege("ashmoor", 8, "corrin-north")
    acting.go_to("warfare", turn=3).confirm_result(winner="defence", result=result)
    acting.go_to("action")
    assert (acting.where(army), the_army(acting).beaten) == ("brackwater", result)
    with refused(f"Army 1 is {result.title()}, and takes no orders until it is home."):
        acting.order(army, "besiege", location="brackwater-north")
    acting.go_to("action")
    assert (acting.where(army), the_army(acting).beaten) == ("ashmoor", None)
    assert the_army(acting).might == might
    acting.order(army, "besiege", location="brackwater-north")


@pytest.mark.parametrize(("result", "might"), [("defeated", 3), ("broken", 1)])
def test_a_defeated_or_broken_army_comes_home_only_at_the_new_year(siege, result, might):
    siege.confirm_result(winner="defence", result=result)
    assert siege.where(the_army(siege.go_to("warfare", turn=4)).id) == "brackwater"
    army = the_army(siege.go_to("end"))
    assert (army.might, siege.where(army.id), army.beaten) == (might, "ashmoor", None)


def test_it_then_comes_home_from_however_far(acting):
    army = acting.besiege("ashmoor", 2, "dunmere-north")
    acting.go_to("warfare", turn=4).confirm_result(winner="defence", result="broken")
    assert acting.go_to("end").where(army) == "ashmoor"


def test_until_then_it_takes_no_orders_eats_nothing_and_cannot_be_fought(siege):
    siege.confirm_result(winner="defence", result="defeated")
    army = the_army(siege.go_to("action")).id
    assert siege.purse("ashmoor")["food"] == 2
    with refused("Army 1 is Defeated, and takes no orders until it is home."):
        siege.order(army, "return")
    siege.order(siege.army("brackwater", 2), "attack", region="brackwater", enemy="ashmoor")
    assert siege.go_to("warfare").waiting() == []


def test_in_a_battle_every_army_of_the_losing_side_takes_the_result(acting):
    attacker = acting.army("ashmoor", 4)
    acting.order(attacker, "attack", region="brackwater")
    defenders = [acting.army("brackwater", 2) for _ in range(2)]
    acting.go_to("warfare", turn=2).roll_conflict(attack=3, defence=1)
    acting.confirm_result()
    acting.go_to("end")
    assert [acting.state.armies[army].might for army in (attacker, *defenders)] == [4, 1, 1]


@pytest.mark.parametrize(("result", "is_ruled"), [("routed", False), ("broken", True)])
def test_everybody_hears_when_the_gamemaster_sets_the_dice_aside(siege, result, is_ruled):
    siege.roll_conflict(attack=0, defence=1)
    siege.confirm_result(result=result)
    assert ("by the gamemaster’s ruling" in siege.heard("hall")) == is_ruled


def test_the_siege_of_a_location_that_has_merged_says_where_it_went(siege):
    siege.confirm_result(winner="attack")
    assert siege.view("hall")["conflicts"][0]["sentence"].endswith("merged into West Ashmoor.")


@pytest.mark.parametrize(
    ("own_armies", "losers", "words"),
    [
        (0, ["corrin"], "the Army of Corrin is Routed."),
        (1, ["brackwater", "corrin"], "the Armies of Brackwater and Corrin are Routed."),
    ],
)
def test_the_losers_are_those_whose_armies_were_beaten(acting, own_armies, losers, words):
    guard = acting.army("corrin", 3)
    acting.order(guard, "guard", region="brackwater")
    for _ in range(own_armies):
        acting.army("brackwater", 1)
    acting.order(acting.army("ashmoor", 2), "attack", region="brackwater")
    acting.go_to("warfare", turn=2).confirm_result(winner="attack")
    sentence = f"Ashmoor wins the battle of Brackwater, and {words}"
    assert sentence in acting.heard("team-corrin")
    acting.correct_army(army=guard, might=0)
    (battle,) = acting.view("hall")["conflicts"]
    assert (battle["sentence"], battle["defence"]["realms"]) == (sentence, losers)
    assert battle["parties"] == ["ashmoor", "brackwater", "corrin"]


def test_a_guard_that_wins_has_the_credit(acting):
    acting.order(acting.army("corrin", 3), "guard", region="brackwater")
    acting.army("brackwater", 1)
    acting.order(acting.army("ashmoor", 2), "attack", region="brackwater")
    acting.go_to("warfare", turn=2).confirm_result(winner="defence")
    assert "Brackwater and Corrin win the battle of Brackwater" in acting.heard("hall")
