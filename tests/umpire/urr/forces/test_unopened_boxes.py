import pytest

from tests.umpire.scenes import (
    PRINCE,
    assert_undone_cleanly,
    contest,
    follow,
    ids,
    lay,
    needs,
    readers,
    refused,
)

STORMERS = ids(PRINCE, "infantry", 1, 2)
QUESTION = "What was in box D1?"


def close(play):
    for side in "attack", "defence":
        play.close_commitments(side=side)


def areas(play):
    return {play.state.units[unit].area for unit in STORMERS}


def next_storm(play):
    play.end_turn()
    play.declare_storm()


@pytest.fixture(params=["unopposed", "by the result alone"])
def won(play, request):
    """The Prince's box from the first field has taken its wall."""
    play.move_units(to="field-1", units=STORMERS)
    play.end_turn()
    if request.param == "unopposed":
        play.declare_storm()
        lay(play, "attack", "outer-wall-1")
        close(play)
    else:
        contest(play, "outer-wall-1")
        play.assign_table(table=1, area="outer-wall-1")
        play.record_result(by="table-1", table=1, winner="attack")
    return play


def the_likely_answer(play):
    follow(play, f"All who stand in {play.state.area_name('field-1')}")


def test_an_umpire_says_in_one_tap_what_it_held_and_they_have_had_their_fight(won):
    assert needs(won) == [QUESTION]
    the_likely_answer(won)
    assert (areas(won), needs(won)) == ({"outer-wall-1"}, [])
    assert not any(unit["free"] for unit in won.view()["units"] if unit["id"] in STORMERS)
    assert readers(won) == {"team-dark-empire"}
    assert any("Infantry 1 and Infantry 2: to " in line for line in won.log()[-1].covered)


def test_the_question_holds_up_no_turn_and_can_be_answered_in_a_later_one(won):
    won.start_clock()
    won.wait(minutes=30)
    assert (won.state.turn.number, needs(won)) == (3, [QUESTION])
    assert_undone_cleanly(won, "account_for_box", box="2-D1", units=STORMERS)
    the_likely_answer(won)
    assert areas(won) == {"outer-wall-1"}


def test_until_then_its_teams_units_may_set_out_from_where_it_won(won):
    next_storm(won)
    reach = {unit["id"]: unit["reach"] for unit in won.view("team-dark-empire")["units"]}
    assert "quarter-1" in reach[STORMERS[0]]
    lay(won, "attack", "quarter-1", STORMERS[:1], by="team-dark-empire")
    with refused("cannot reach"):
        lay(won, "attack", "palace", ["dark-empire-cavalry-1"], by="team-dark-empire")


def test_once_he_has_said_reach_counts_again(won):
    next_storm(won)
    won.account_for_box(by="umpire", box="2-D1", units=STORMERS[:1])
    lay(won, "attack", "quarter-1", STORMERS[:1], by="team-dark-empire")
    with refused("Infantry 2 cannot reach"):
        lay(won, "attack", "quarter-1", STORMERS[1:], by="team-dark-empire")


@pytest.mark.parametrize("answered_first", [True, False])
def test_those_who_have_attacked_since_fall_back_to_where_it_won(won, answered_first):
    next_storm(won)
    lay(won, "attack", "quarter-1", STORMERS)
    won.close_commitments(side="attack")
    lay(won, "defence", "quarter-1")
    won.close_commitments(side="defence")
    won.assign_table(table=1, area="quarter-1")
    steps = [
        lambda: won.record_result(table=1, winner="defence"),
        lambda: won.account_for_box(box="2-D1", units=STORMERS),
    ]
    for step in steps[:: -1 if answered_first else 1]:
        step()
    assert areas(won) == {"outer-wall-1"}


def test_a_late_answer_does_not_pull_back_those_who_have_moved_on(won):
    next_storm(won)
    won.move_units(by="umpire", to="field-2", units=STORMERS)
    won.end_turn()
    won.account_for_box(box="2-D1", units=STORMERS)
    assert areas(won) == {"field-2"}


def test_if_the_area_has_been_lost_again_they_fall_back_from_it(won):
    won.correct_area(area="outer-wall-1", holder="urr", reason="Retaken")
    the_likely_answer(won)
    assert won.view()["storm"]["cut_off"] == {"outer-wall-1": "2 units of Dark Empire"}


def test_an_undo_of_the_win_names_the_answer(won):
    win = won.console.seq
    the_likely_answer(won)
    with refused("said what was in box D1"):
        won.undo(target=win)


def test_a_box_holds_no_enemy(won):
    won.end_turn()
    with refused("Only allies of Dark Empire share its box, and not Militia 1."):
        won.account_for_box(box="2-D1", units=["urr-militia-1"])


def test_he_may_leave_the_books_as_they_are(won):
    follow(won, "Leave the books")
    assert (areas(won), needs(won)) == ({"field-1"}, [])
    with refused("No such box is waiting"):
        won.account_for_box(box="2-D1")


def test_a_defenders_box_that_holds_is_asked_about_and_the_losers_is_not(play):
    contest(play, "outer-wall-1")
    play.assign_table(table=1, area="outer-wall-1")
    play.record_result(table=1, winner="defence")
    assert needs(play) == ["What was in box U1?"]
