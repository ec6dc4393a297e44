import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    amend,
    assert_undone_cleanly,
    last_said,
    needs,
    refused,
    to_turn,
)
from umpire.engine.refusals import Forbidden


def waiting(play):
    return [job["id"] for job in play.view()["jobs"] if job["waiting"]]


def test_the_game_umpire_leaves_a_part_on_paper_and_is_not_nagged_about_it(play):
    play.pay_upkeep(team=PRINCE, short_by={"food": 1})
    assert "upkeep" in waiting(play)
    assert needs(play)
    with refused(kind=Forbidden):
        play.leave_on_paper(by="umpire", job="upkeep")
    play.leave_on_paper(job="upkeep")
    assert last_said(play) == "Upkeep: kept on paper."
    assert "upkeep" not in waiting(play)
    assert not needs(play)


def test_no_sheets_pile_up_on_paper(play):
    play.leave_on_paper(job="upkeep")
    to_turn(play, 4)
    assert [sheet["week"] for sheet in play.view()["sheets"]] == [7]
    assert play.view()["purses"][URR]["weeks_to_feed"] == 10


@pytest.mark.parametrize("by_the_pack", [False, True])
def test_upkeep_that_comes_back_from_paper_starts_with_this_week(play, by_the_pack):
    amend(play, on_paper=["upkeep"])
    to_turn(play, 4)
    if by_the_pack:
        amend(play, on_paper=[])
    else:
        play.leave_on_paper(job="upkeep", on_paper=False)
    play.end_turn()
    assert [sheet["week"] for sheet in play.view()["sheets"]] == [8, 7]


def test_with_panic_on_paper_hunger_raises_nothing(play):
    play.leave_on_paper(job="panic")
    play.pay_upkeep(team=URR)
    assert play.state.panic == 0


@pytest.mark.parametrize("on_paper", [False, True])
def test_an_engine_is_lost_with_its_area_unless_siege_works_are_on_paper(play, on_paper):
    play.leave_on_paper(job="siege", on_paper=on_paper)
    play.move_units(engines=["trebuchet-1"], to="field-1")
    play.move_units(units=["urr-infantry-1"], to="field-1", take=True)
    assert play.state.engines["trebuchet-1"].lost is not on_paper


def test_the_game_umpires_choice_outlives_an_amendment_about_something_else(play):
    play.leave_on_paper(job="magic")
    amend(play, food__price=2)
    assert play.view()["on_paper"] == ["magic"]


def test_leaving_a_part_on_paper_is_undone_without_a_trace(play):
    play.end_turn()
    assert_undone_cleanly(play, "leave_on_paper", job="upkeep")
