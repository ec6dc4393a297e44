import pytest

from tests.umpire.scenes import PRINCE, assert_undone_cleanly, last_said, readers, refused
from tests.umpire.urr.sieges import any_umpire_passes
from umpire.engine.refusals import Forbidden, Malformed

TALKS = {"characters": ["fabian", "high-king"], "place": "gates"}


def meetings(play):
    return play.view("umpire")["talks"]["meetings"]


def test_a_meeting_says_where_and_who_and_only_their_teams_read_of_it(play):
    unaware = {station: play.view(station) for station in ("team-elves", "table-1", "hall")}
    play.record_meeting(by="umpire", **TALKS)
    assert last_said(play) == "Captain Regent Fabian and High King meet: Before the gates."
    assert readers(play) == {"team-urr", "team-longbeards"}
    assert {station: play.view(station) for station in unaware} == unaware


def test_how_somebody_got_there_is_for_their_own_team(play):
    meeting = play.record_meeting(**TALKS, how={"fabian": "By the sewer."})
    assert last_said(play, "team-urr").endswith(
        "How Captain Regent Fabian got there: By the sewer."
    )
    assert "sewer" not in last_said(play, "team-longbeards")
    play.note_way_to_meeting(
        by="umpire", meeting=str(meeting), character="high-king", how="By balloon"
    )
    assert readers(play) == {"team-longbeards"}
    assert [each["how"] for each in meetings(play)[0]["came"]] == ["By the sewer.", "By balloon"]


def test_it_can_be_held_anywhere_in_words_and_the_newest_comes_first(play):
    play.record_meeting(**TALKS)
    play.record_meeting(characters=TALKS["characters"], elsewhere="Down the well")
    assert [meeting["where"] for meeting in meetings(play)] == ["Down the well", "Before the gates"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"characters": ["fabian", "fabian"]}, "at least two"),
        ({"place": None}, "Say where"),
        ({"how": {"messalina": "By magic"}}, "only of those who meet"),
    ],
)
def test_it_takes_two_people_and_a_place(play, fields, words):
    with refused(words, Malformed):
        play.record_meeting(**TALKS | fields)


def test_all_that_it_names_must_be_there_and_alive(play):
    with refused("no place called “moon”"):
        play.record_meeting(**TALKS | {"place": "moon"})
    with refused("no meeting called “1”"):
        play.note_way_to_meeting(meeting="1", character="fabian", how="On foot")
    meeting = str(play.record_meeting(**TALKS))
    with refused("not at this meeting"):
        play.note_way_to_meeting(meeting=meeting, character="messalina", how="On foot")
    play.record_fate(character="fabian", fate="dead")
    with refused("Captain Regent Fabian is dead"):
        play.record_meeting(**TALKS, override="Please")
    assert [each["alive"] for each in meetings(play)[0]["came"]] == [False, True]


def test_a_captive_is_pointed_out_and_the_other_team_does_not_read_why(play):
    play.record_fate(character="fabian", fate="captured", captor=PRINCE)
    assert play.view()["talks"]["away"] == {"fabian": "is a captive of Dark Empire"}
    any_umpire_passes(
        "Captain Regent Fabian is a captive of Dark Empire.", play.record_meeting, **TALKS
    )
    assert "captive" not in str(play.log("team-longbeards"))


def test_captors_can_bring_their_captive_unless_he_is_also_out_of_play(play):
    play.record_fate(character="fabian", fate="captured", captor="longbeards")
    play.record_meeting(**TALKS)
    play.record_fate(character="fabian", fate="out_for_a_turn")
    with refused("Captain Regent Fabian is out of play to the end of turn 2."):
        play.record_meeting(**TALKS)


def test_the_dead_are_not_listed_as_away(play):
    for fate in "out_for_a_turn", "dead":
        play.record_fate(character="fabian", fate=fate)
    assert play.view()["talks"]["away"] == {}


def test_only_an_umpire_records_one(play):
    with refused("Ask an umpire", Forbidden):
        play.record_meeting(by="team-urr", **TALKS)


def test_a_meeting_is_undone_without_the_duel_that_broke_out_at_it(play):
    assert_undone_cleanly(play, "record_meeting", **TALKS)
    meeting = play.record_meeting(**TALKS)
    assert_undone_cleanly(
        play, "note_way_to_meeting", meeting=str(meeting), character="fabian", how="On foot"
    )
    play.begin_duel(a="fabian", b="high-king")
    play.undo(target=meeting)
    assert (meetings(play), len(play.state.duels)) == ([], 1)


def test_a_traitors_meeting_is_kept_from_his_own_team(play):
    before = play.log("team-urr")
    met = play.record_meeting(characters=["chief-judge", "messalina"], place="camp", secret=True)
    play.note_way_to_meeting(meeting=str(met), character="chief-judge", how="In disguise")
    assert play.log("team-urr") == before
    assert play.log()[-2].text.startswith("Chief Judge and Messalina meet in secret")
