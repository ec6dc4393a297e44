import pytest

from tests.umpire.scenes import (
    PRINCE,
    assert_undone_cleanly,
    contest,
    last_said,
    lay,
    readers,
    refused,
    without_team,
)
from tests.umpire.urr.sieges import any_umpire_passes
from tests.umpire.urr.talks import character
from umpire.engine.refusals import Forbidden, Malformed

CAPTURED = {"character": "fabian", "fate": "captured", "captor": PRINCE}


def held_up(play, station="game"):
    return character(play, "fabian", station)["held_up"]


def test_an_injured_character_plays_on(play):
    play.record_fate(by="table-1", character="fabian", fate="injured")
    assert last_said(play) == "Captain Regent Fabian gets away with minor injuries."
    assert readers(play) == {"team-urr", "table-1"}
    assert character(play, "fabian")["injured"]
    assert character(play, "fabian", "table-2")["injured"] is None
    assert held_up(play) is None


def test_a_capture_is_known_to_the_two_teams_alone(play):
    unaware = {station: play.view(station) for station in ("table-1", "team-elves", "hall")}
    play.record_fate(**CAPTURED)
    assert last_said(play) == "Captain Regent Fabian is captured by Dark Empire."
    assert readers(play) == {"team-urr", "team-dark-empire"}
    assert held_up(play, "team-urr") == "is a captive of Dark Empire"
    assert {station: play.view(station) for station in unaware} == unaware


@pytest.mark.parametrize("fate", ["back_to_normal", "dead"])
def test_the_captors_learn_how_a_captivity_ends(play, fate):
    play.record_fate(**CAPTURED)
    play.record_fate(character="fabian", fate=fate)
    assert readers(play) == {"team-urr", "team-dark-empire"}


def test_but_not_who_has_taken_their_captive_from_them(play):
    play.record_fate(**CAPTURED)
    play.record_fate(**CAPTURED | {"captor": "elves"})
    assert readers(play) == {"team-urr", "team-elves"}


def test_a_capture_names_a_captor_and_nothing_else_does(play):
    with refused("which team has captured them", Malformed):
        play.record_fate(**CAPTURED | {"captor": None})
    with refused("Only a capture has a captor", Malformed):
        play.record_fate(**CAPTURED | {"fate": "injured"})
    with refused("no team called “atlantis”"):
        play.record_fate(**CAPTURED | {"captor": "atlantis"})


def test_a_turn_out_lasts_to_the_end_of_the_next_turn(play):
    play.record_fate(character="fabian", fate="out_for_a_turn")
    play.end_turn()
    assert held_up(play) == "is out of play to the end of turn 2"
    play.end_turn()
    assert held_up(play) is None


def test_back_to_normal_ends_every_condition(play):
    before = character(play, "fabian")
    play.record_fate(**CAPTURED)
    for fate in "injured", "out_for_a_turn", "back_to_normal":
        play.record_fate(character="fabian", fate=fate)
    assert character(play, "fabian") == before


def test_the_dead_neither_die_again_nor_recover_nor_command(storming):
    storming.record_fate(character="messalina", fate="dead")
    for fate in "dead", "back_to_normal":
        with refused("is dead"):
            storming.record_fate(character="messalina", fate=fate)
    with refused("is dead"):
        lay(storming, "attack", "field-1", officer="messalina")


def test_a_captive_commands_a_stack_only_if_an_umpire_says_so(storming):
    storming.record_fate(character="messalina", fate="captured", captor="urr")
    stack = {"team": PRINCE, "side": "attack", "area": "field-1", "size": "small"}
    words = "Messalina is a captive of Urr."
    any_umpire_passes(words, storming.commit_stack, officer="messalina", **stack)
    assert [each.officer for each in storming.state.stacks.values()] == ["messalina"]


def test_naming_an_officer_warns_an_umpire_of_a_capture_but_does_not_tell_a_table(play):
    play.record_fate(**CAPTURED)
    contest(play, "field-1")
    play.assign_table(area="field-1", table=1)
    officer = {"table": 1, "side": "defence", "officer": "fabian"}
    with refused("is a captive"):
        play.name_officer(by="umpire", **officer)
    play.name_officer(by="table-1", **officer)
    assert play.state.fights[1].defence.officer == "fabian"


def test_a_team_does_not_say_what_becomes_of_anybody(play):
    with refused("Ask an umpire", Forbidden):
        play.record_fate(by="team-urr", character="messalina", fate="dead")


@pytest.mark.parametrize("fate", ["injured", "dead", "out_for_a_turn"])
def test_a_fate_is_undone(play, fate):
    assert_undone_cleanly(play, "record_fate", character="fabian", fate=fate)


def test_undoing_a_turns_end_leaves_a_later_death_standing(play):
    ending = play.end_turn()
    play.record_fate(character="fabian", fate="dead")
    play.undo(target=ending)
    assert play.view()["recasts"][0]["how"] == "died by an umpire’s ruling in turn 1"


def test_a_captive_goes_free_if_the_captors_leave_the_pack_before_play(play):
    play.record_fate(**CAPTURED | {"captor": "elves"})
    without_team(play, "elves")
    assert held_up(play) is None


def test_a_table_records_only_the_end_of_a_duel(play):
    with refused("only how a duel ended", Forbidden):
        play.record_fate(by="table-1", character="fabian", fate="captured", captor="elves")
    play.record_fate(by="table-1", character="fabian", fate="dead")
    assert play.state.characters["fabian"].death.cause == "duel"


def test_the_winners_team_reads_how_a_duel_ended(play):
    duel = str(play.begin_duel(a="chief-merchant", b="chief-judge"))
    play.roll_follow_through(duel=duel, dice={"a": [6], "b": [1]})
    play.roll_duel(duel=duel, dice={"a": [6], "b": [1]})
    play.judge_duel(duel=duel, verdict="dead")
    assert play.log("team-redbeards")[-1].text.startswith("Chief Judge dies in a duel")
