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
from tests.umpire.urr.sieges import any_umpire_passes, cast, effects, only_the_game_umpire_passes
from umpire.engine.refusals import Forbidden, Malformed

CASTERS = [PRINCE, "gnomes", "elves", "temple-hermits"]


def caster(play, team):
    (only,) = play.view(f"team-{team}")["magic"]["casters"]
    return only


def queue(play):
    return play.view()["magic"]["queue"]


def test_four_nations_cast_and_each_sees_only_its_own_spells(play):
    assert [each["team"] for each in play.view()["magic"]["casters"]] == CASTERS
    assert {spell["rules"]["team"] for spell in caster(play, "elves")["spells"]} == {"elves"}
    assert play.view("team-urr")["magic"]["casters"] == []
    with refused("Urr casts no rituals."):
        play.queue_for_ritual(team=URR)


def test_a_team_joins_and_leaves_the_queue_unseen_by_the_others(play):
    seq = play.queue_for_ritual(by="team-elves", team="elves")
    assert (readers(play, seq), queue(play)) == ({"team-elves"}, ["elves"])
    assert caster(play, "elves")["waiting"]
    assert play.view("team-gnomes")["magic"]["queue"] == []
    with refused("Elves are already in the queue."):
        play.queue_for_ritual(team="elves")
    with refused("only for itself", Forbidden):
        play.queue_for_ritual(by="team-gnomes", team="elves", waiting=False)
    play.queue_for_ritual(by="team-elves", team="elves", waiting=False)
    assert (last_said(play), queue(play)) == ("Elves leave the queue for a ritual.", [])


def test_rituals_are_resolved_in_order_of_arrival(play):
    for team in "elves", "gnomes":
        play.queue_for_ritual(team=team)
    any_umpire_passes("and Elves came first", play.cast_ritual, spell="feast")
    assert queue(play) == ["elves"]


def test_the_console_draws_five_cards_or_six_for_good_theatre_and_counts_the_spells_colour(play):
    play.dice.faces = [1] * 20
    play.cast_ritual(spell="feast")
    assert play.log("team-gnomes")[-1].details[0] == "The console’s cards: A♥ 2♥ 3♥ 4♥ 5♥"
    assert held(play, "gnomes", "food") == 45 + 20
    play.dice.faces = [1] * 24
    play.cast_ritual(spell="ward", theatre=True)
    (ward,) = caster(play, PRINCE)["cast"]
    assert (len(ward["cards"]), ward["works"]) == (6, False)


def test_a_joker_is_a_point_and_the_umpire_is_asked_whether_it_misfires(play):
    play.dice.faces = [6, 3, 2, 1] + [1] * 16
    seq = play.cast_ritual(by="umpire", spell="tunnelling-machine")
    assert last_said(play) == (
        "Gnomes cast “Tunnelling machine” with 1 black point, counting 1 joker, "
        "against a cost of 1: it works."
    )
    assert readers(play, seq) == {"team-gnomes"}
    assert "Gnomes drew a joker" in needs(play)


def test_a_ritual_that_falls_short_does_nothing_but_counts_as_cast(play):
    cast(play, "ward", in_colour=1)
    assert last_said(play).endswith("with 1 black point against a cost of 2: it fails.")
    assert effects(play) == []
    with refused("Dark Empire has had this week’s strategic ritual."):
        play.queue_for_ritual(team=PRINCE)


def test_a_nation_has_one_ritual_in_each_strategic_turn(play):
    cast(play, "feast")
    cast(play, "ward")
    only_the_game_umpire_passes("Gnomes have had this week’s", play.cast_ritual, spell="balloons")
    play.end_turn()
    assert (caster(play, "gnomes")["spent"], caster(play, "gnomes")["cast"]) == (False, [])


def test_and_one_in_each_storm_while_one_cast_before_the_storm_stands_as_the_weeks(play):
    cast(play, "ward")
    for _ in range(2):
        play.declare_storm()
        cast(play, "omens")
        with refused("has had this storm’s tactical ritual"):
            cast(play, "omens")
        play.end_turn()
    with refused("has had this week’s strategic ritual"):
        cast(play, "blood-oath")


def test_an_umpire_is_warned_of_a_spell_for_the_other_kind_of_turn(play):
    words = "“Omens” is a tactical ritual, and this turn is strategic."
    any_umpire_passes(words, play.cast_ritual, spell="omens")


def test_real_cards_are_no_more_than_the_caster_draws(play):
    with refused("draws only 5 cards, or 6 for good theatre."):
        cast(play, "feast", in_colour=5, jokers=1)
    with refused("how many are of the spell’s colour", Malformed):
        play.cast_ritual(spell="feast", jokers=1)
    cast(play, "feast", in_colour=5, jokers=1, theatre=True)
    assert held(play, "gnomes", "food") == 45 + 24


def test_a_ritual_goes_through_an_umpire_and_is_one_of_the_packs(play):
    with refused(kind=Forbidden):
        cast(play, "feast", by="team-gnomes")
    with refused("no spell called “wish”"):
        play.cast_ritual(spell="wish")


@pytest.mark.parametrize(("points", "back", "cargo"), [(1, 0, 0), (2, 1, 0), (3, 1, 1), (5, 1, 1)])
def test_more_points_bring_the_tunnelling_machine_back_and_load_it(play, points, back, cargo):
    cast(play, "tunnelling-machine", in_colour=points)
    words = caster(play, "gnomes")["cast"][0]["words"]
    assert (words.count("bring them back"), words.count("a unit, or 8 food")) == (back, cargo)


def test_a_ritual_is_taken_back_alone_and_its_caster_is_in_the_queue_again(play):
    assert_undone_cleanly(play, "queue_for_ritual", team="gnomes")
    for team in "gnomes", PRINCE:
        play.queue_for_ritual(team=team)
    feast = cast(play, "feast")
    play.cast_ritual(spell="ward")
    ward = caster(play, PRINCE)["cast"]
    play.undo(target=feast)
    assert (queue(play), held(play, "gnomes", "food")) == (["gnomes"], 45)
    assert caster(play, PRINCE)["cast"] == ward


def test_a_spell_that_is_only_words_is_left_with_the_umpire_to_carry_out(play):
    play.cast_ritual(spell="tunnelling-machine", in_colour=2)
    (need,) = play.view()["needs"]
    assert need["secret"]
    assert need["text"].endswith(play.state.pack.spells["tunnelling-machine"].extras[0])
    assert need["ways"][0]["opens"]["form"] == "move_units"


def test_the_queue_is_cleared_when_the_turn_or_the_game_ends_and_an_undo_brings_it_back(play):
    for end in play.end_turn, lambda: play.declare_winner(winner="urr", reason="Time"):
        joined = play.queue_for_ritual(team="elves")
        ended = end()
        assert queue(play) == []
        assert "Elves leave the queue" in last_said(play, "team-elves")
        assert "Elves leave the queue" not in last_said(play, "team-gnomes")
        play.undo(target=ended)
        assert queue(play) == ["elves"]
        play.undo(target=joined)


def test_a_turns_end_does_not_depend_on_who_was_queueing(play):
    joined = play.queue_for_ritual(team="elves")
    play.end_turn()
    play.undo(target=joined)
    assert (play.state.turn.number, queue(play)) == (2, [])
