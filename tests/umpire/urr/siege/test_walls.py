from functools import partial

import pytest

from tests.umpire.scenes import PRINCE, assert_undone_cleanly, last_said, refused
from tests.umpire.urr.sieges import (
    WALL,
    any_umpire_passes,
    batter,
    only_the_game_umpire_passes,
    wall_steps,
)

MASONS = "urr-masons-1"


@pytest.fixture
def repair(play):
    return partial(play.repair_wall, wall=WALL, unit=MASONS)


@pytest.mark.parametrize(
    ("wall", "strengths"), [(WALL, [3, 3, 2, 2, 2, 2, 1]), ("inner-wall-1", [2, 2, 2, 1])]
)
def test_a_wall_weakens_step_by_step_to_a_breach_of_strength_one(play, wall, strengths):
    for strength in strengths:
        batter(play, 1, wall)
        area = next(area for area in play.view("hall")["areas"] if area["id"] == wall)
        assert area["wall_strength"] == strength
    assert wall_steps(play, wall) == 0


def test_a_fight_uses_the_wall_as_it_now_stands_and_a_breach_still_admits_only_four(storm):
    fight = storm("5 infantry", "1 infantry", area=WALL)
    batter(fight.play, 7)
    fight.melee(attack=[1, 1, 1, 1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([4, 4, 4, 4], [6])
    assert fight.play.view("table-1")["fights"]["1"]["ground"] == "Breach of strength 1"


def test_all_read_of_the_damage_and_only_the_umpires_why(play):
    batter(play, 2)
    assert last_said(play, "hall") == last_said(play) == "Outer wall 1 loses 2 steps."
    assert (play.log("hall")[-1].details, play.log()[-1].details) == ((), ("Why: Dragon",))


def test_a_wall_goes_no_lower_than_a_breach_and_no_higher_than_whole(play):
    mend = partial(play.change_wall, wall=WALL, change="mend", steps=20, reason="Magic")
    batter(play, 20)
    assert play.view("hall")["announcements"][0]["text"] == "Outer wall 1 is breached!"
    with refused("Outer wall 1 is already breached."):
        batter(play, 1)
    mend()
    assert last_said(play) == "Outer wall 1 gains 7 steps."
    with refused("Outer wall 1 is already whole."):
        mend()


def test_each_unit_of_masons_mends_a_step_a_week(play, repair):
    play.end_turn()
    batter(play, 7)
    repair(by="umpire")
    repair(unit="urr-masons-2")
    assert wall_steps(play) == 2
    assert last_said(play, "team-urr").startswith("Urr Masons 2 works on Outer wall 1.")
    assert last_said(play, "hall") == "Outer wall 1 gains 1 step."
    only_the_game_umpire_passes("Urr Masons 1 has done this week’s work.", repair)
    play.end_turn()
    repair()
    assert wall_steps(play) == 4


def test_in_the_long_turn_they_mend_four_which_can_be_shared_among_walls(play, repair):
    batter(play, 1)
    batter(play, 5, "outer-wall-2")
    repair()
    (masons, _) = play.view()["siege"]["masons"]
    assert (masons["steps_left"], masons["walls"]) == (3, ["outer-wall-2"])
    repair(wall="outer-wall-2")
    assert (wall_steps(play), wall_steps(play, "outer-wall-2")) == (7, 5)


def test_only_living_masons_repair_and_only_what_is_damaged(play, repair):
    with refused("already whole"):
        repair()
    batter(play, 1)
    with refused("Urr Infantry 1 cannot repair walls."):
        repair(unit="urr-infantry-1", override="Please")
    play.remove_units(units=[MASONS], reason="Plague")
    with refused("has been destroyed"):
        repair()


def test_an_umpire_is_warned_of_repairs_in_a_storm_or_to_a_lost_wall(storming, repair):
    batter(storming, 7)
    any_umpire_passes("Repairs belong to a strategic turn", repair)
    storming.end_turn()
    storming.correct_area(area=WALL, holder=PRINCE, reason="Set the scene")
    any_umpire_passes("Outer wall 1 is not open to Urr", repair, unit="urr-masons-2")


def test_masons_need_a_way_to_the_wall(play, repair):
    batter(play, 1)
    play.correct_unit(unit=MASONS, area="vales", reason="Set the scene")
    for number in range(1, 9):
        play.correct_area(area=f"field-{number}", holder=PRINCE, reason="Set the scene")
    any_umpire_passes("There is no way to Outer wall 1", repair)


def test_damage_and_repairs_are_taken_back_and_never_leave_a_wall_more_than_whole(play, repair):
    assert_undone_cleanly(play, "change_wall", wall=WALL, steps=7, reason="Dragon")
    dragon = batter(play, 2)
    assert_undone_cleanly(play, "repair_wall", wall=WALL, unit=MASONS)
    repair()
    play.undo(target=dragon, cascade=True)
    assert wall_steps(play) == 7
