from functools import partial

import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    last_said,
    refused,
)
from tests.umpire.urr.sieges import (
    HEAVY,
    TREBUCHET,
    WALL,
    any_umpire_passes,
    batter,
    emplace,
    only_the_game_umpire_passes,
    wall_steps,
)
from umpire.engine.refusals import Forbidden


@pytest.fixture
def fire(play):
    emplace(play)
    return partial(play.fire_engine, engine=TREBUCHET, wall=WALL)


def battery(play, engine=TREBUCHET):
    return next(each for each in play.view()["siege"]["batteries"] if each["id"] == engine)


@pytest.mark.parametrize(
    ("die", "left", "word"), [(2, 7, "misses"), (3, 6, "hits"), (6, 6, "hits")]
)
def test_a_trebuchet_takes_one_step_off_a_wall_with_a_three_or_more(play, fire, die, left, word):
    fire(by="umpire", dice=[die])
    assert wall_steps(play) == left
    assert last_said(play, "hall").startswith(f"Trebuchet 1 fires at Outer wall 1, and {word}.")


def test_the_heavy_trebuchet_rolls_three_dice(play, fire):
    emplace(play, HEAVY)
    with refused("This shot takes 3 dice, not 1."):
        fire(engine=HEAVY, dice=[6])
    play.dice.faces = [3, 2, 5]
    fire(engine=HEAVY)
    assert wall_steps(play) == 5
    assert battery(play, HEAVY)["sums"] == [
        f"{sum_} (the console’s dice)"
        for sum_ in ("die 3 → a step", "die 2 → a miss", "die 5 → a step")
    ]


def test_a_modifier_counts_on_each_die_and_only_the_crew_reads_the_sums(play, fire):
    emplace(play, HEAVY)
    play.record_effect(name="Rain", siege=-1)
    assert battery(play, HEAVY)["adds"] == "− rain 1"
    fire(engine=HEAVY, dice=[3, 3, 4])
    assert wall_steps(play) == 6
    assert play.log("team-longbeards")[-1].details[0] == "die 3 − rain 1 = 2 → a miss (real dice)"
    assert play.log("team-urr")[-1].details == ()


@pytest.mark.parametrize(
    ("limit", "left"),
    [
        ({"area": "field-1"}, 7),
        ({"area": WALL}, 7),
        ({"area": "field-2"}, 6),
        ({"team": PRINCE}, 7),
        ({"team": URR}, 6),
    ],
)
def test_an_effect_can_be_for_a_team_for_where_it_stands_or_for_its_target(play, fire, limit, left):
    play.record_effect(name="Mist", siege=-1, **limit)
    fire(dice=[3])
    assert wall_steps(play) == left


def test_an_engine_fires_once_a_week_and_only_once_in_the_long_turn(play, fire):
    fire(dice=[1])
    only_the_game_umpire_passes("Trebuchet 1 has fired this week.", fire, dice=[1])
    play.end_turn()
    assert (battery(play)["why_silent"], battery(play)["sums"]) == (None, [])
    fire(dice=[3])
    assert wall_steps(play) == 6


def test_a_move_costs_an_engine_the_weeks_shot_even_if_it_was_made_in_a_storm(storming):
    storming.move_units(engines=[TREBUCHET], to="field-1")
    storming.end_turn()
    with refused("Trebuchet 1 has moved this week."):
        storming.fire_engine(engine=TREBUCHET, wall=WALL)
    storming.end_turn()
    storming.fire_engine(engine=TREBUCHET, wall=WALL, dice=[3])
    assert wall_steps(storming) == 6


def test_nor_does_one_that_has_fired_move_on_in_the_same_week(play, fire):
    fire()
    with refused("fired this week"):
        play.move_units(engines=[TREBUCHET], to="field-2")


def test_its_range_is_the_neighbouring_wall(play, fire):
    assert battery(play)["targets"] == [WALL]
    any_umpire_passes("Outer wall 2 is not next to Field 1.", fire, wall="outer-wall-2")


def test_an_umpire_is_warned_of_a_shot_at_the_engines_own_wall(play, fire):
    play.hand_over_engine(engine=TREBUCHET, to=URR)
    assert battery(play)["targets"] == []
    any_umpire_passes("held by the engine’s own side", fire)


def test_engines_are_silent_in_a_storm(play, fire):
    play.declare_storm()
    any_umpire_passes("belong to a strategic turn", fire)


def test_no_override_passes_a_shot_that_cannot_be(play, fire):
    batter(play, 7, "outer-wall-2")
    for words, fields in {
        "Outer wall 2 is already breached.": {"wall": "outer-wall-2"},
        "Field 2 is not a wall.": {"wall": "field-2"},
        "still in the Vales": {"engine": HEAVY},
    }.items():
        with refused(words):
            fire(override="Please", **fields)
    with refused(kind=Forbidden):
        fire(by="team-dark-empire")


def test_a_shot_that_is_taken_back_can_be_fired_again(play, fire):
    assert_undone_cleanly(play, "fire_engine", engine=TREBUCHET, wall=WALL, dice=[6])


def test_taking_back_one_shot_leaves_anothers_unless_that_made_the_breach(play, fire):
    emplace(play, "trebuchet-2")
    first = fire(dice=[6])
    fire(engine="trebuchet-2", dice=[6])
    play.undo(target=first)
    assert wall_steps(play) == 6
    dragon = batter(play, 5)
    fire(dice=[6])
    with refused("1 later entry depends"):
        play.undo(target=dragon)
    play.undo(target=dragon, cascade=True)
    assert (wall_steps(play), play.state.panic) == (6, 0)
