from tests.umpire.scenes import (
    PRINCE,
    assert_undone_cleanly,
    follow,
    hand_over,
    holder,
    ids,
    last_said,
    lay,
    needs,
    readers,
    refused,
)
from umpire.engine.refusals import Malformed

GUARD = ids(PRINCE, "infantry", 1, 2)
DWARVES = ids("redbeards", "infantry", *range(1, 7))
SIGHTING = "Scouts have something to report"


def where(play, units):
    return {play.state.units[unit].area for unit in units}


def test_in_a_strategic_turn_units_go_any_distance_and_only_their_team_reads_of_it(play):
    play.move_units(by="umpire", units=["urr-militia-1"], to="ziggurat")
    assert where(play, ["urr-militia-1"]) == {"ziggurat"}
    assert last_said(play) == f"Urr moves 1 unit to {play.state.area_name('ziggurat')}."
    assert readers(play) == {"team-urr"}


def test_in_a_storm_a_unit_goes_one_area_from_where_it_began_the_turn(storming):
    storming.move_units(units=GUARD, to="field-1")
    with refused("Infantry 1 and Infantry 2 cannot reach Outer wall 1"):
        lay(storming, "attack", "outer-wall-1", GUARD)
    storming.move_units(units=["urr-militia-1"], to="outer-wall-2")
    with refused("Militia 1 cannot reach Outer wall 3") as caught:
        storming.move_units(by="umpire", units=["urr-militia-1"], to="outer-wall-3")
    assert caught.value.override
    storming.book_storm()
    storming.end_turn()
    storming.move_units(units=["urr-militia-1"], to="outer-wall-3")


def test_an_engine_gets_no_further_in_a_storm_by_going_in_hops(play):
    play.move_units(engines=["trebuchet-1"], to="field-1")
    play.book_storm()
    play.end_turn()
    play.move_units(engines=["trebuchet-1"], to="field-2")
    assert last_said(play) == "Dark Empire moves Trebuchet 1 to Field 2."
    with refused("Trebuchet 1 cannot reach Field 3"):
        play.move_units(engines=["trebuchet-1"], to="field-3")


def test_an_engine_either_moves_or_fires_in_a_week(play):
    play.move_units(engines=["trebuchet-1"], to="field-1")
    with refused("has moved this week"):
        play.fire_engine(engine="trebuchet-1", wall="outer-wall-1")
    play.end_turn()
    play.fire_engine(engine="trebuchet-1", wall="outer-wall-1")
    with refused("has fired this week, so it cannot also move"):
        play.move_units(engines=["trebuchet-1"], to="field-2")


def test_nobody_moves_into_or_through_ground_that_the_other_side_holds(play):
    with refused("Outer wall 1 is held by Urr, so going in is an attack"):
        play.move_units(units=GUARD, to="outer-wall-1")
    hand_over(play, PRINCE, "quarter-1")
    with refused("There is no way to Temple Quarter") as caught:
        play.move_units(by="umpire", units=GUARD, to="quarter-1")
    play.move_units(by="umpire", units=GUARD, to="quarter-1", override=caught.value.override)
    assert where(play, GUARD) == {"quarter-1"}


def test_a_relief_force_gets_in_only_while_a_field_is_open(play):
    play.set_allegiance(team="redbeards", allegiance="urr")
    hand_over(play, PRINCE, *(f"field-{number}" for number in range(1, 8)))
    play.move_units(units=DWARVES[:1], to="quarter-1")
    hand_over(play, PRINCE, "field-8")
    for units, to in (DWARVES[1:], "quarter-1"), (DWARVES[:1], "vales"):
        with refused("There is no way"):
            play.move_units(units=units, to=to)


def test_only_an_attack_changes_an_areas_holder_even_an_empty_ones(play):
    play.move_units(units=GUARD, to="field-1")
    assert holder(play, "field-1") is None
    play.move_units(by="umpire", units=GUARD, to="field-1", take=True)
    assert holder(play, "field-1") == PRINCE
    assert last_said(play, "hall") == "Dark Empire takes Field 1 unopposed."


def test_ground_that_somebody_holds_is_not_taken_before_he_can_defend_it(play):
    hand_over(play, PRINCE, "outer-wall-1", "quarter-1", "inner-wall-1")
    with refused("Urr may want to defend") as caught:
        play.move_units(by="umpire", units=GUARD, to="palace", take=True)
    play.move_units(units=GUARD, to="palace", take=True, override=caught.value.override)
    assert holder(play, "palace") == PRINCE


def test_units_that_give_way_fall_back(play):
    play.move_units(units=["urr-infantry-1"], to="field-1")
    with refused("Field 1 is not empty"):
        play.move_units(units=GUARD, to="field-1", take=True)
    play.move_units(units=GUARD, to="field-1", take=True, override="They give way")
    assert where(play, ["urr-infantry-1"]) == {"outer-wall-1"}


def test_a_wall_or_anything_in_a_storm_is_taken_with_a_token(play):
    with refused("only by laying a token"):
        play.move_units(units=GUARD, to="outer-wall-1", take=True)
    play.declare_storm()
    with refused("only by laying a token"):
        play.move_units(units=GUARD, to="field-1", take=True)


def test_no_override_takes_what_cannot_be_taken(play):
    lay(play, "attack", "field-1")
    for to, units, words in [
        ("camp", GUARD, "nothing to take"),
        ("vales", GUARD, "nothing to take"),
        ("field-1", GUARD, "Tokens lie on Field 1"),
        ("field-2", GUARD + DWARVES, "Only allies take ground together"),
    ]:
        with refused(words):
            play.move_units(units=units, to=to, take=True, override="Please")
    with refused("Tick the units that move", Malformed):
        play.move_units(engines=["trebuchet-1"], to="field-2", take=True)


def test_a_unit_stays_under_its_token_and_has_had_its_move_once_it_has_fought(storming):
    lay(storming, "attack", "field-1", GUARD)
    with refused("is under token D1"):
        storming.move_units(units=GUARD, to="camp", override="Please")
    for side in "attack", "defence":
        storming.close_commitments(side=side)
    with refused("This turn’s move is already spent"):
        storming.move_units(units=GUARD, to="camp")


def test_nobody_moves_once_the_game_is_over(play):
    play.declare_winner(winner="urr", reason="Peace")
    with refused("The game is over"):
        play.move_units(units=GUARD, to="field-1", take=True)


def test_scouts_spot_five_units_and_the_console_only_offers_to_say_so(play):
    play.move_units(units=DWARVES[:4], to="field-3")
    assert needs(play) == []
    play.move_units(units=DWARVES[4:5], to="field-3")
    play.move_units(units=DWARVES[5:], to="field-3")
    assert (needs(play), play.log("hall")) == ([SIGHTING], [])
    follow(play, "Announce the sighting")
    assert "a large force of Redbeards near Field 3" in last_said(play, "hall")
    assert needs(play) == []


def test_two_small_teams_that_march_together_are_a_large_force(play):
    clans = [unit.id for unit in play.state.units.values() if unit.team.endswith("-clan")]
    play.move_units(units=clans, to="field-3")
    assert "Wolf Clan and Boar Clan" in play.view()["needs"][0]["text"]


def test_a_force_that_is_on_the_map_already_or_stays_off_it_is_no_news(play):
    play.move_units(units=ids(PRINCE, "infantry", *range(1, 9)), to="field-1")
    play.move_units(units=DWARVES, to="vales")
    assert needs(play) == []
    play.move_units(units=DWARVES, to="field-3")
    assert needs(play) == [SIGHTING]


def test_the_map_umpires_judge_a_force_that_marches_on_during_a_storm(storming):
    with refused("cannot reach Field 3") as caught:
        storming.move_units(by="umpire", units=DWARVES, to="field-3")
    assert caught.value.override == "The map umpires allow it"


def test_a_party_gives_notice_and_the_umpires_are_reminded_in_that_turn(play):
    play.expect_force(by="umpire", units=DWARVES[:2], to="field-3", turn=2)
    assert last_said(play) == "Redbeards will march on to Field 3 in turn 2."
    assert readers(play) == {"team-redbeards"}
    assert play.view()["needs"][0]["later"]
    play.end_turn()
    assert not play.view()["needs"][0]["later"]
    follow(play, "They arrive")
    assert (where(play, DWARVES[:2]), needs(play)) == ({"field-3"}, [])


def test_notice_is_for_one_teams_units_in_the_vales_and_a_turn_to_come(play):
    for units, turn, words in [
        (GUARD, 2, "already on the map"),
        ([*DWARVES, "elves-archers-1"], 2, "one team at a time"),
        (DWARVES, 14, "Pick a turn from 1 to 13"),
    ]:
        with refused(words):
            play.expect_force(units=units, to="field-3", turn=turn)


def test_a_move_and_a_notice_are_undone_without_a_trace(play):
    assert_undone_cleanly(
        play, "move_units", units=GUARD, engines=["trebuchet-1"], to="field-1", take=True
    )
    assert_undone_cleanly(play, "move_units", units=DWARVES, to="field-1")
    assert_undone_cleanly(play, "expect_force", units=DWARVES, to="field-1", turn=2)


def test_neither_a_sighting_nor_a_turns_end_depends_on_an_earlier_move(play):
    first = play.move_units(units=DWARVES[:3], to="field-3")
    play.move_units(units=DWARVES[3:], to="field-3")
    play.end_turn()
    play.undo(target=first)
    assert (where(play, DWARVES[:3]), where(play, DWARVES[3:])) == ({None}, {"field-3"})
