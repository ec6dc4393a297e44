"""Every spell that is shipped, and how one is aimed."""

from collections import Counter

import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    held,
    last_said,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import WALL, any_umpire_passes, batter, cast, emplace, wall_steps

IN_A_FIGHT = {
    # The attacker's bonus in each volley of two rounds: ranged, melee, ranged, melee.
    "omens": [1, 1, 0, 0],
    "blood-oath": [0, 1, 0, 1],
    "choking-fog": [-2, 0, -2, 0],
    "steam-screen": [-1, 0, -1, 0],
    "strong-tea": [0, 2, 0, 0],
    "true-flight": [2, 0, 2, 0],
    "briars": [0, -1, 0, -1],
    "steady-hearts": [0, 1, 0, 1],
}


def two_rounds(fight):
    """What is added to each side's engineers, volley by volley."""
    bonuses = {"attack": [], "defence": []}
    for volley in (fight.ranged, fight.melee) * 2:
        volley(attack=[1], defence=[1])
        for side, added in bonuses.items():
            added.append(fight.totals(side)[0] - 4)
    return bonuses


def steps(play, *units):
    return [play.state.units[unit].steps for unit in units]


def test_each_nation_has_two_or_three_spells_of_ours_for_each_kind_of_turn(pack):
    ours = Counter((s.team, s.turn) for s in pack.spells.values() if s.standing == "ours")
    assert (len(ours), set(ours.values())) == (8, {2, 3})


def test_every_spell_can_be_cast_and_taken_back(play):
    batter(play, 3)
    play.correct_area(area=WALL, holder="nobody", reason="Set the scene")
    for spell in play.state.pack.spells:
        aim = {"spell": spell, "on": URR, "area": WALL, "override": "Whatever the turn"}
        assert_undone_cleanly(play, "cast_ritual", in_colour=4, jokers=1, **aim)


@pytest.mark.parametrize(("spell", "bonuses"), IN_A_FIGHT.items())
def test_a_spell_of_battle_applies_by_itself_to_its_team_alone(storm, spell, bonuses):
    fight = storm("1 engineers", "1 engineers")
    cast(fight.play, spell, on=PRINCE, area="field-1", override="Whatever the turn")
    assert two_rounds(fight) == {"attack": bonuses, "defence": [0, 0, 0, 0]}


def test_after_a_joker_the_omens_turn_bad_and_nobody_need_be_asked(storm):
    fight = storm("1 engineers", "1 engineers")
    cast(fight.play, "omens", jokers=1)
    assert two_rounds(fight)["attack"] == [-1, -1, 0, 0]
    assert needs(fight.play) == []


def test_a_spell_for_its_own_nation_everywhere_cannot_be_aimed_elsewhere(storm):
    fight = storm("1 engineers", "1 engineers")
    cast(fight.play, "omens", on=URR, area="field-2")
    assert two_rounds(fight) == {"attack": [1, 1, 0, 0], "defence": [0, 0, 0, 0]}


def test_a_friend_is_told_of_a_spell_and_a_foe_is_not(storming):
    tea = cast(storming, "strong-tea", on=URR, area=WALL)
    fog = cast(storming, "choking-fog", on=URR, area=WALL)
    assert readers(storming, tea) == {"team-gnomes", "team-urr"}
    assert readers(storming, fog) == {"team-dark-empire"}


@pytest.mark.parametrize(
    ("spell", "team", "food"),
    [("feast", "gnomes", 12), ("orchard", URR, 6), ("full-bowls", URR, 5)],
)
def test_a_spell_of_plenty_is_booked_and_a_feast_gives_four_a_point(play, spell, team, food):
    before = held(play, team, "food")
    cast(play, spell, on=URR, in_colour=3)
    assert held(play, team, "food") == before + food
    assert last_said(play, f"team-{team}").endswith(f"” gives {team.capitalize()} {food} food.")


def test_the_one_colossus_batters_walls_like_a_trebuchet(play):
    cast(play, "colossus", area="field-1")
    assert last_said(play, "hall") == "Colossus now stands in Field 1, for Dark Empire."
    play.fire_engine(engine="colossus-1", wall=WALL, dice=[3])
    assert wall_steps(play) == 6
    play.end_turn()
    with refused("Colossus: no more than 1 can stand at one time."):
        cast(play, "colossus", area="field-2")


def test_an_umpire_is_warned_of_a_colossus_raised_inside_the_city(play):
    any_umpire_passes("another side holds it", play.cast_ritual, spell="colossus", area="quarter-1")


def test_night_terrors_raise_panic_without_saying_why(play):
    cast(play, "night-terrors")
    heard = play.log("team-urr")[-1]
    assert (play.state.panic, heard.text, heard.details) == (1, "Panic in Urr rises by 1.", ())


def test_roots_take_two_steps_off_a_wall_and_clockwork_masons_put_two_back(play):
    with refused("already whole"):
        cast(play, "clockwork-masons", area=WALL)
    cast(play, "prying-roots", area=WALL)
    assert (wall_steps(play), last_said(play, "hall")) == (5, "Outer wall 1 loses 2 steps.")
    cast(play, "clockwork-masons", area=WALL)
    assert wall_steps(play) == 7


def test_better_bearings_help_a_friends_engines(play):
    emplace(play)
    cast(play, "better-bearings", on=PRINCE)
    play.fire_engine(engine="trebuchet-1", wall=WALL, dice=[2])
    assert wall_steps(play) == 6


def test_a_word_on_the_wind_is_only_words(play):
    cast(play, "word-on-the-wind", in_colour=2)
    assert (
        play.log("team-elves")[-1]
        .details[-1]
        .endswith("with yes or no. You may ask a second question.")
    )


@pytest.mark.parametrize(("spell", "after"), [("get-up-again", [3, 4]), ("moonlit-rest", [4, 4])])
def test_healing_is_spread_over_the_wounded_and_does_not_raise_the_dead(play, spell, after):
    units = [f"dark-empire-infantry-{number}" for number in (1, 2, 3)]
    for unit, left in zip(units, (1, 3, 0), strict=True):
        play.correct_unit(unit=unit, steps=left, reason="Set the scene")
    cast(play, spell, on=PRINCE, area="camp", override="Whatever the turn")
    assert steps(play, *units) == [*after, 0]


def test_moonfire_burns_like_a_volley_and_does_not_tell_its_caster_who_was_there(storming):
    burning = "“Moonfire” falls on any units of Dark Empire in "
    empty = cast(storming, "moonfire", on=PRINCE, area="field-1")
    assert readers(storming, empty) == {"team-temple-hermits"}
    cast(storming, "moonfire", on=PRINCE, area="camp", override="Once more")
    assert steps(storming, *(f"dark-empire-infantry-{n}" for n in (1, 2, 3))) == [3, 3, 4]
    assert last_said(storming, "team-dark-empire").startswith(burning)
    assert storming.log("team-temple-hermits")[-1].covered == ()


def test_a_hit_that_has_been_healed_cannot_also_be_moved(storm):
    fight = storm("2 infantry", "1 archers")
    hit, other = fight.units["attack"]
    fight.ranged(0, 1)
    cast(fight.play, "get-up-again", area="field-1")
    with refused("has been healed since"):
        fight.move_hit(from_=hit, to=other)


def test_a_spell_is_not_spent_until_it_is_properly_aimed(play):
    for words, spell, aim in (
        ("Say which team “Orchard in a night” is aimed at.", "orchard", {}),
        ("no team called “moon”", "orchard", {"on": "moon"}),
        ("Say which wall “Prying roots” is aimed at.", "prying-roots", {}),
        ("Field 1 is not a wall.", "prying-roots", {"area": "field-1"}),
        ("no area called “moon”", "colossus", {"area": "moon"}),
    ):
        with refused(words):
            cast(play, spell, in_colour=0, **aim)


def test_the_list_of_spells_says_what_the_console_will_apply(play):
    does = {s["id"]: s["does"] for c in play.view()["magic"]["casters"] for s in c["spells"]}
    assert does["omens"] == ("It gives +1 ranged and +1 in melee in the next combat round.")
    assert does["ward"] == "It turns away raids on the treasury next week only."
    assert (does["moonfire"], does["clockwork-masons"]) == (
        "It takes 2 steps from the units there.",
        "It mends 2 steps of wall.",
    )
    assert {spell for spell in does if not does[spell]} == {
        "tunnelling-machine",
        "word-on-the-wind",
    }
