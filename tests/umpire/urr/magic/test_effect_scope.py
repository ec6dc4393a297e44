import pytest

from tests.umpire.scenes import PRINCE, URR, contest, refused
from tests.umpire.urr.sieges import effects


@pytest.fixture
def fight(storm):
    """Each unit adds 3 to its die, in either volley, and a 1 scores nothing."""
    return storm("1 engineers", "1 engineers")


def bonuses(fight, volley, side="attack"):
    getattr(fight, volley)(attack=[1], defence=[1])
    return fight.totals(side)[0] - 4


def next_volleys(fight, *volleys):
    return [bonuses(fight, volley) for volley in volleys]


@pytest.mark.parametrize(
    ("span", "last_turn"),
    [("turn", 1), ("two_turns", 2), ("week", 2), ("two_weeks", 4), ("next_week", 4), ("game", 5)],
)
def test_each_span_over_two_weeks_that_open_with_a_storm(storming, span, last_turn):
    storming.record_effect(name="Rain", span=span)
    listed_in = []
    for turn in range(1, 6):
        if turn == 3:
            storming.declare_storm()
        listed_in += [turn] * len(effects(storming))
        storming.end_turn()
    assert listed_in == list(range(1, last_turn + 1))


def test_an_effect_shows_in_the_sums_of_the_fights_that_it_covers(fight):
    fight.play.record_effect(name="Zeal", melee=1, team=PRINCE, area="field-1")
    sides = fight.play.view("table-1")["fights"]["1"]["sides"]
    assert (sides["attack"]["effects"], sides["defence"]["effects"]) == (
        {"Zeal": "+1 in melee"},
        {},
    )
    assert next_volleys(fight, "ranged", "melee") == [0, 1]
    working = "Dark Empire Engineers 1: die 1 + engineers 3 + zeal 1 = 5 → no hit"
    assert working in fight.play.log("table-1")[-1].details


@pytest.mark.parametrize(
    ("limit", "touched"),
    [
        ({}, [1, 1]),
        ({"team": URR}, [0, 1]),
        ({"area": "field-2"}, [0, 0]),
        ({"span": "next_week"}, [0, 0]),
    ],
)
def test_it_touches_everybody_everywhere_unless_it_says_otherwise(fight, limit, touched):
    fight.play.record_effect(name="Wind", ranged=1, **limit)
    assert [bonuses(fight, "ranged"), fight.totals("defence")[0] - 4] == touched


def test_one_for_a_round_covers_one_shooting_and_one_melee(fight):
    fight.play.record_effect(name="Zeal", melee=1, ranged=1, span="round")
    assert next_volleys(fight, "ranged", "melee", "ranged", "melee") == [1, 1, 0, 0]


def test_begun_after_the_shooting_it_covers_this_melee_and_the_next_shooting(fight):
    fight.ranged(0, 0)
    fight.play.record_effect(name="Zeal", melee=1, ranged=1, span="round")
    assert next_volleys(fight, "melee", "ranged", "melee") == [1, 1, 0]


def test_it_goes_with_the_turn_of_its_fight_and_otherwise_waits_for_one(fight):
    record = fight.play.record_effect
    record(name="Here", melee=1, span="round", area="field-1")
    record(name="Elsewhere", melee=1, span="round", area="field-2")
    record(name="For others", melee=1, span="round", team="gnomes")
    fight.retreat("attack")
    record(name="Too late", melee=1, span="round")
    fight.play.end_turn()
    assert effects(fight.play) == ["Elsewhere", "For others", "Too late"]


def test_an_attack_that_is_dropped_does_not_use_it_up(play):
    contest(play, "field-1")
    play.record_effect(name="Zeal", melee=1, span="round")
    play.end_turn(override="Out of time")
    assert effects(play) == ["Zeal"]


def test_effects_add_up_but_of_two_with_one_name_only_the_latest_counts(fight):
    for name, value in ("Zeal", 3), ("Zeal", -1), ("Mud", -2):
        fight.play.record_effect(name=name, ranged=value)
    assert bonuses(fight, "ranged") == -3


def test_taking_one_back_takes_the_volleys_that_it_changed_and_no_others(fight):
    zeal = fight.play.record_effect(name="Zeal", melee=1)
    next_volleys(fight, "ranged", "melee")
    with refused("1 later entry depends"):
        fight.play.undo(target=zeal)
