from functools import partial

import pytest

from tests.umpire.scenes import amend, assert_undone_cleanly, refused
from tests.umpire.urr.sieges import (
    TREBUCHET,
    WALL,
    batter,
    cast,
    need,
    only_the_game_umpire_passes,
    wall_steps,
)
from tests.umpire.urr.talks import character
from umpire.engine.refusals import Malformed


@pytest.fixture
def fire(play):
    return partial(play.fire_cannon, target="the Prince’s tent")


def news(play):
    return play.view("hall")["announcements"][0]["text"]


def cannon(play):
    return play.view()["siege"]["cannon"]


@pytest.mark.parametrize(
    ("die", "words"),
    [
        (1, "It wrecks a landmark nearby"),
        (2, "It ploughs up open ground"),
        (3, "It hits nothing that matters"),
        (4, "It misses by a hair"),
        (5, "It misfires"),
        (6, "The target is destroyed"),
    ],
)
def test_every_shot_is_announced(play, fire, die, words):
    fire(by="umpire", dice=[die])
    assert news(play) == f"The steam cannon fires at the Prince’s tent. {words}!"


def test_each_earlier_shot_adds_one_and_at_seven_the_gun_is_gone_for_good(play, fire):
    for _ in range(2):
        fire(dice=[1])
        play.end_turn()
    assert cannon(play)["adds"] == "+ earlier shots 2"
    fire(dice=[5])
    assert play.log("team-gnomes")[-1].details == (
        "die 5 + earlier shots 2 = 7 → the gun blows up (real dice)",
    )
    assert play.log("hall")[-1].details == ()
    play.end_turn()
    with refused("The cannon has blown up."):
        fire(override="Please")


@pytest.mark.parametrize(
    ("earlier", "dice", "kept"), [(0, [2, 6], 6), (1, [6, 4], 4), (2, [6, 3], 3), (3, [4, 1], 4)]
)
def test_with_the_balloon_it_keeps_the_total_nearer_six_or_the_lower(
    play, fire, earlier, dice, kept
):
    play.correct_stocks(cannon_shots=earlier, reason="Set the scene")
    play.dice.faces = list(dice)
    fire(spotting=True)
    assert cannon(play)["last_shot"].startswith(
        f"Rolled {dice[0]} and {dice[1]}, and kept die {kept} "
    )


def test_spotting_is_the_balloons_use_for_the_week(play, fire):
    fire(spotting=True, dice=[1, 1])
    with refused("“Balloon” has been used this week."):
        play.use_equipment(equipment="balloon")


def test_a_balloon_that_is_already_up_spots_by_itself(play, fire):
    play.use_equipment(equipment="balloon")
    with refused("This shot takes 2 dice, not 1."):
        fire(dice=[1])
    fire(spotting=False, dice=[1])


def test_the_spell_of_balloons_spots_without_using_the_balloon(play, fire):
    cast(play, "balloons")
    assert cannon(play)["spotted"]
    fire(spotting=True, dice=[1, 2])
    assert not any(piece["spent"] for piece in play.view()["magic"]["equipment"][1:])


def test_it_fires_once_a_week_whether_in_a_storm_or_after_it(storming, fire):
    fire(dice=[1])
    storming.end_turn()
    assert cannon(storming)["why_silent"] == "has fired this week"
    only_the_game_umpire_passes("“Steam cannon” has been used this week.", fire)


def test_a_misfire_puts_the_goddess_empress_out_until_the_next_turn_is_over(play, fire):
    fire(dice=[5])
    play.end_turn()
    out = "is out of play to the end of turn 2"
    assert character(play, "goddess-empress", "team-gnomes")["held_up"] == out
    play.end_turn()
    assert character(play, "goddess-empress")["held_up"] is None


def test_a_dead_empress_is_not_put_out(play, fire):
    play.record_fate(character="goddess-empress", fate="dead")
    fire(dice=[5])
    assert play.state.characters["goddess-empress"].out_until == 0


def test_a_six_breaches_a_wall(play):
    play.fire_cannon(wall=WALL, dice=[6])
    assert (wall_steps(play), play.state.panic) == (0, 1)


def test_a_six_destroys_an_engine(play):
    play.fire_cannon(engine=TREBUCHET, dice=[6])
    assert play.state.engines[TREBUCHET].lost


def test_after_a_six_at_anything_else_the_umpire_says_what_is_lost(play, fire):
    fire(dice=[6])
    assert "the Prince’s tent" in need(play, "The steam cannon has destroyed its target")["text"]


def test_it_needs_one_target_that_still_stands(play, fire):
    batter(play, 7)
    with refused("already breached"):
        play.fire_cannon(wall=WALL)
    with refused("Pick one target", Malformed):
        fire(wall=WALL)
    with refused("Pick one target", Malformed):
        play.fire_cannon()


def test_a_pack_can_do_without_it(play, fire):
    amend(play, siege__cannon=None, briefings={}, guide="")
    assert cannon(play) is None
    with refused("This pack has no cannon."):
        fire()


def test_a_shot_is_taken_back_with_all_that_it_did_and_with_the_shots_that_it_heated(play, fire):
    assert_undone_cleanly(play, "fire_cannon", wall=WALL, spotting=True, dice=[6, 1])
    first = fire(dice=[1])
    play.end_turn()
    fire(dice=[1])
    with refused("1 later entry depends"):
        play.undo(target=first)
