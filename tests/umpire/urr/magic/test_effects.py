from functools import partial

import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    last_said,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import effects
from umpire.engine.refusals import Forbidden


@pytest.fixture
def record(play):
    return partial(play.record_effect, name="Rain")


def test_an_effect_says_what_it_does_for_whom_where_and_how_long(play, record):
    seq = record(by="umpire", melee=1, ranged=-2, team=URR, area="field-1", span="two_turns")
    assert last_said(play) == (
        "“Rain”: −2 ranged and +1 in melee for Urr in Field 1, to the end of turn 2."
    )
    assert readers(play, seq) == {"team-urr"}
    assert (effects(play, "team-urr"), effects(play, "team-gnomes")) == (["Rain"], [])


def test_an_effect_can_be_plain_words(play, record):
    record(span="game")
    assert last_said(play) == "“Rain”: until it is ended."


def test_a_secret_effect_is_kept_even_from_the_team_that_it_touches(play, record):
    assert readers(play, record(melee=-1, team=URR, secret=True)) == set()
    assert effects(play, "team-urr") == []
    play.end_turn()
    assert play.log("team-urr")[-1].details == ()


def test_the_umpires_are_told_when_one_is_about_to_end_and_its_team_when_it_has(play, record):
    record(team=URR, last_turn=2)
    assert "“Rain” ends with this turn" not in needs(play)
    play.end_turn()
    assert "“Rain” ends with this turn" in needs(play)
    play.end_turn()
    assert play.log("team-urr")[-1].details == ("“Rain” is over.",)


def test_an_umpire_can_lift_one_early(play, record):
    effect = str(record(team=PRINCE, span="game"))
    assert readers(play, play.end_effect(by="umpire", effect=effect)) == {"team-dark-empire"}
    assert (last_said(play), effects(play)) == ("“Rain” is lifted.", [])
    with refused("That effect has already ended."):
        play.end_effect(effect=effect)


def test_or_give_it_another_end(play, record):
    play.end_effect(effect=str(record(span="week")), after_turn=2)
    assert last_said(play) == "“Rain” now lasts to the end of turn 2."
    play.end_turn()
    assert effects(play) == ["Rain"]
    play.end_turn()
    assert effects(play) == []


def test_it_names_a_known_team_and_area_and_a_turn_still_to_come(play, record):
    play.end_turn()
    for fields in {"team": "moon"}, {"area": "moon"}:
        with refused("called “moon”"):
            record(**fields)
    for turn in 1, 14:
        with refused("Pick a turn from 2 to 13."):
            record(last_turn=turn)
    with refused(kind=Forbidden):
        record(by="table-1")


def test_its_beginning_its_end_and_its_extension_can_be_taken_back(play, record):
    assert_undone_cleanly(play, "record_effect", name="Rain")
    effect = str(record())
    assert_undone_cleanly(play, "end_effect", effect=effect)
    assert_undone_cleanly(play, "end_effect", effect=effect, after_turn=3)


def test_the_end_of_a_turn_does_not_depend_on_what_ran_out_with_it(play, record):
    rain = record()
    record(name="Hail")
    end = play.end_turn()
    play.undo(target=rain)
    assert play.state.turn.number == 2
    play.undo(target=end)
    assert effects(play) == ["Hail"]
