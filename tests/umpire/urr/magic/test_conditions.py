"""Conditions on a character or an area, and the personal powers that bring some about."""

import pytest

from tests.umpire.scenes import (
    amend,
    assert_undone_cleanly,
    is_public,
    last_said,
    needs,
    readers,
    refused,
)
from umpire.urr.game import RULES
from umpire.urr.siege.unrest import crowd

pytestmark = pytest.mark.packs("shipped")

BLINDING = {"character": "prince-of-darkness", "power": "eyeball-yanking", "on": "chief-judge"}
TALKS = {"characters": ["chief-judge", "trade-master"], "elsewhere": "The well"}


def seen(play, station="game"):
    return [(each["name"], each["lies_on"]) for each in play.view(station)["conditions"]]


def encyst(play):
    return play.inflict_condition(by="umpire", condition="encysted", character="chief-judge")


def test_a_characters_condition_is_known_to_their_team_with_what_ends_it(play):
    encyst(play)
    assert last_said(play) == "“Encysted” on Chief Judge holds until it is ended."
    assert readers(play) == {"team-urr"}
    (condition,) = play.view("team-urr")["conditions"]
    assert condition["means"].endswith("What ends it: Only the Gnomes’ Borer can fetch them.")
    for station in "hall", "table-1", "team-elves":
        assert "Encysted" not in str(play.view(station)["characters"])
        assert seen(play, station) == []


def test_an_areas_is_known_to_all_and_runs_out_with_its_span(play):
    play.inflict_condition(condition="flooded", area="field-1")
    assert is_public(play)
    assert seen(play, "hall") == [("Flooded", "Field 1")]
    play.end_turn()
    assert seen(play) == []
    assert "“Flooded” on Field 1 is over." in play.log("team-elves")[-1].details


def test_an_umpire_ends_one_by_hand(play):
    play.end_effect(by="umpire", effect=str(encyst(play)))
    assert last_said(play, "team-urr") == "“Encysted” on Chief Judge is lifted."
    play.record_meeting(**TALKS)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"condition": "blinded", "area": "field-1"}, "befalls a character"),
        ({"condition": "flooded", "character": "fabian"}, "lies on an area"),
        ({"condition": "flooded", "area": "moon"}, "moon"),
        ({"condition": "damp", "area": "field-1"}, "damp"),
    ],
)
def test_it_must_suit_what_it_is_put_on(play, fields, words):
    with refused(words):
        play.inflict_condition(**fields)


@pytest.mark.parametrize(
    ("deed", "tag", "fields"),
    [
        ("talks", "record_meeting", TALKS),
        ("duels", "begin_duel", {"a": "fabian", "b": "chief-judge"}),
        ("travel", "send_envoy", {"characters": ["chief-judge"], "to": "green-hills"}),
    ],
)
def test_any_umpire_can_pass_what_it_bars(play, deed, tag, fields):
    encyst(play)
    with refused(f"“Encysted” keeps Chief Judge from {deed}."):
        getattr(play, tag)(by="umpire", **fields)
    getattr(play, tag)(by="umpire", override="So it is", **fields)


OFFICER = {"team": "urr", "side": "attack", "area": "camp", "size": "small"}


@pytest.mark.parametrize(
    ("tag", "fields"),
    [
        ("commit_stack", OFFICER | {"officer": "chief-judge"}),
        ("play_riot", {"lowest": ["chief-judge"]}),
        ("play_riot", {"in_the_city": ["chief-judge", "fabian"]}),
        ("use_power", BLINDING),
    ],
)
def test_one_who_is_gone_is_no_officer_and_no_victim_without_a_warning(play, tag, fields):
    encyst(play)
    with refused("Chief Judge is kept away by “Encysted”."):
        getattr(play, tag)(**fields)
    getattr(play, tag)(override="So it is", **fields)


def test_nor_do_they_use_a_power_or_stand_in_a_riots_crowd(play):
    play.inflict_condition(condition="encysted", character="prince-of-darkness")
    with refused("Prince of Darkness is kept away by “Encysted”."):
        play.use_power(**BLINDING)
    play.use_power(**BLINDING, override="So it is")
    assert "chief-judge" in {character.id for character in crowd(play.state)}
    encyst(play)
    assert "chief-judge" not in {character.id for character in crowd(play.state)}


def test_the_effects_in_force_say_what_ends_a_condition(play):
    encyst(play)
    (effect,) = play.view()["magic"]["effects"]
    assert effect["means"].endswith("What ends it: Only the Gnomes’ Borer can fetch them.")


def test_a_table_is_believed_about_a_duel_and_the_umpires_are_told(play):
    encysted = encyst(play)
    play.begin_duel(by="table-1", a="fabian", b="chief-judge")
    assert "Check the duel at table 1" in needs(play)
    play.undo(target=encysted)


def test_suffering_it_twice_is_the_same_as_once_and_either_can_be_undone(play):
    first, _ = encyst(play), encyst(play)
    assert len(seen(play)) == 1
    play.undo(target=first)
    assert len(seen(play)) == 1


def test_undoing_one_leaves_a_cure_a_recast_and_a_turns_end_alone(play):
    blinded, encysted = play.use_power(**BLINDING), encyst(play)
    play.cast_ritual(spell="edans-thaumaturgic-poultice", in_colour=1)
    play.record_fate(character="chief-judge", fate="dead")
    play.skip_recast(character="chief-judge")
    play.end_turn()
    for entry in blinded, encysted:
        play.undo(target=entry)


def test_a_recast_leaves_none_behind(play):
    encyst(play)
    play.record_fate(character="chief-judge", fate="dead")
    play.recast_as_new(character="chief-judge", name="Usher", team="urr")
    assert "“Encysted” on Chief Judge is lifted." in last_said(play, "team-urr")
    assert play.state.effects == {}


def test_a_victims_team_is_not_told_whose_power_it_was_and_the_users_is_told_nothing(play):
    play.use_power(**BLINDING)
    assert last_said(play).startswith("Prince of Darkness uses “Eyeball Yanking” on Chief Judge.")
    assert last_said(play, "team-urr") == "“Blinded” on Chief Judge holds until it is ended."
    assert readers(play) == {"team-urr"}
    assert "Eyeball" not in str(play.view("team-dark-empire")["characters"])
    assert play.view("team-dark-empire")["powers"] is None


def test_a_power_is_undone_with_its_condition(play):
    assert_undone_cleanly(play, "use_power", **BLINDING)


def test_a_power_needs_its_victim_and_only_the_game_umpire_lends_it_to_another(play):
    with refused("is aimed at somebody"):
        play.use_power(character="prince-of-darkness", power="eyeball-yanking")
    lent = BLINDING | {"character": "messalina"}
    with refused("Only the game umpire can override this"):
        play.use_power(by="umpire", **lent)
    play.use_power(override="She has his ring", **lent)


def test_a_team_in_the_queue_has_its_casters_busy_but_only_if_the_pack_says_so(play):
    talks = {"characters": ["grand-necromancer", "chief-whip"], "elsewhere": "The tent"}
    play.queue_for_ritual(team="dark-empire")
    with refused("Grand Necromancer cannot both lead it and negotiate"):
        play.record_meeting(**talks)
    play.record_meeting(characters=["messalina", "chief-whip"], elsewhere="The tent")
    amend(play, magic__leader_is_busy=False)
    play.record_meeting(**talks)


def test_undoing_a_ritual_leaves_a_later_meeting_of_its_leader_alone(play):
    play.start_clock()
    play.queue_for_ritual(team="elves")
    cast = play.cast_ritual(spell="word-on-the-wind", caster="first-envoy", in_colour=1)
    play.wait(minutes=20)
    play.record_meeting(characters=["first-envoy", "fabian"], elsewhere="The well")
    play.undo(target=cast)


@pytest.mark.packs("plain")
def test_a_pack_without_them_lists_no_form_for_them(play):
    assert not any(
        RULES.commands[t].is_used(play.state) for t in ("inflict_condition", "use_power")
    )
