import pytest

from tests.umpire.scenes import PRINCE, refused
from umpire.engine.refusals import Malformed

ACTIONS = [
    ("declare_retreat", {"side": "defence", "retreats": False}),
    ("declare_retreat", {"side": "attack", "retreats": False}),
    ("resolve_ranged", {}),
    ("resolve_melee", {"hits": {"attack": 0, "defence": 0}}),
]


def test_a_fight_is_three_rounds_of_four_actions_in_order(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    for action in ACTIONS * 3:
        for tag, fields in (other for other in ACTIONS if other != action):
            with refused("out of order"):
                getattr(fight, tag)(**fields)
        getattr(fight, action[0])(**action[1])
    with refused("This fight is over"):
        fight.resolve_melee(by="game", override="One more")


def test_the_game_umpire_can_skip_ahead_and_the_fight_goes_on_from_there(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    fight.resolve_melee(by="game", override="Nobody retreats or shoots")
    assert (fight.now.round, fight.now.action) == (2, "defence_retreat")


@pytest.mark.parametrize(("side", "holder"), [("defence", PRINCE), ("attack", "urr")])
def test_a_retreat_ends_the_fight_costs_nothing_and_leaves_the_area(storm, side, holder):
    fight = storm(attack="1 archers", defence="1 archers", area="outer-wall-1")
    fight.retreat(side)
    assert (fight.now.stage, fight.holder, fight.steps(side)) == ("decided", holder, [4])


def test_a_volley_that_fells_the_last_defender_ends_the_fight(storm):
    fight = storm(attack="2 archers", defence="1 archers with 1 step", area="field-1")
    fight.ranged(attack=[6, 6], defence=[1])
    assert fight.winner == "attack"


def test_both_sides_roll_at_once_so_a_unit_that_falls_still_strikes(storm):
    fight = storm(attack="1 infantry with 1 step", defence="1 militia with 1 step")
    fight.melee(attack=[2], defence=[4])
    assert fight.steps("attack") == fight.steps("defence") == [0]


def test_ranged_losses_are_taken_before_the_melee(storm):
    fight = storm(attack="1 archers", defence="2 infantry with 1 step")
    fight.ranged(attack=[2])
    fight.resolve_melee()
    assert list(fight.now.volleys[-1].rolls) == ["urr-infantry-2"]


def test_hits_beyond_the_fighting_units_are_lost_and_the_reserves_fight_on(storm):
    fight = storm(attack="1 infantry", defence="5 infantry", area="outer-wall-1")
    fight.melee(20, 0)
    assert (fight.steps("defence"), fight.now.stage) == ([0, 0, 0, 0, 4], "fighting")
    fight.melee(4, 0)
    assert fight.winner == "attack"


def test_the_console_rolls_when_no_dice_are_given(storm):
    fight = storm(attack="2 archers", defence="1 militia")
    fight.stand()
    fight.play.dice.faces = [6, 1, 4]
    fight.resolve_ranged()
    assert (fight.totals("attack"), fight.totals("defence")) == ([10, 5], [6])


def test_real_dice_are_given_for_exactly_the_units_that_roll(storm):
    fight = storm(attack="2 archers", defence="1 infantry")
    for dice in {"attack": [6]}, {"attack": [6, 6], "defence": [6]}:
        with refused("one die for each unit that rolls"):
            fight.ranged(**dice)
    with refused("more than 6", Malformed):
        fight.ranged(attack=[7, 1])


def test_hits_are_given_for_both_sides_and_never_together_with_dice(storm):
    fight = storm(attack="1 archers", defence="1 infantry")
    for fields in {"hits": {"attack": 1}}, {"hits": {"attack": 1, "defence": 0}, "dice": {}}:
        with refused(kind=Malformed):
            fight.resolve_ranged(**fields)


def test_more_hits_than_the_dice_could_score_are_asked_about(storm):
    fight = storm(attack="1 infantry", defence="1 militia")
    fight.stand()
    with refused("Dark Empire rolls no dice here, which cannot score 2 hits") as caught:
        fight.resolve_ranged(hits={"attack": 2, "defence": 0})
    (remedy,) = caught.value.remedies
    fight.play.batch(by="table-1", commands=[remedy.command])
    assert fight.steps("defence") == [2]


def test_the_log_says_where_a_volley_was_and_undo_sums_up_both_answers(storm):
    fight = storm(attack="1 archers", defence="1 militia")
    fight.stand()
    assert fight.play.log("table-1")[-1].brief == "Table 1: nobody retreats in round 1."
    fight.ranged(attack=[2], defence=[1])
    assert fight.play.log("table-1")[-1].text == (
        "Table 1: round 1 ranged at Field 1: Dark Empire 1 hit, Urr no hits (real dice)."
    )
