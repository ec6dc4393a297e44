"""Each week of a unit's service is billed to one team, once."""

import pytest

from tests.umpire.scenes import PRINCE, follow, held, ids, last_said, needs, refused, to_turn
from tests.umpire.urr.talks import RED, carry_out, treaty
from umpire.urr.economy import bills

HIRED = ids(RED, "infantry", 11, 12)
WHY = {"reason": "So ruled"}


@pytest.fixture
def week_6(play):
    """The Redbeards hired two units in turn 1, at 2 gold a week each. No bill has been paid."""
    play.hire(team=RED, offer="sellswords", count=2)
    to_turn(play, 3)
    return play


def lend(play, **fields):
    play.agree_loan(agreement=treaty(play), to=PRINCE, units=HIRED, **fields)
    return carry_out(play)


def correct(play):
    for unit in HIRED:
        play.correct_unit(unit=unit, serves=PRINCE, **WHY)


def wages(play, team):
    """By week, whether paid or still due."""
    state = play.state
    paid = {week: settled.due for (week, payer), settled in state.upkeep.items() if payer == team}
    billed = {week: bills.due(state, team, week) for week in bills.sheets(state)} | paid
    return {week: goods.gold for week, goods in billed.items() if goods.gold}


@pytest.mark.parametrize("hand_over", [lend, correct])
@pytest.mark.parametrize("paid_first", [[], [RED], [PRINCE], [RED, PRINCE]])
def test_units_that_change_hands_are_on_their_new_teams_bill_from_the_next_week(
    week_6, hand_over, paid_first
):
    for team in paid_first:
        week_6.pay_upkeep(team=team)
    hand_over(week_6)
    week_6.end_turn()
    assert (wages(week_6, RED), wages(week_6, PRINCE)) == ({5: 4, 6: 4}, {7: 4})


def test_and_so_are_units_that_go_home(week_6):
    lend(week_6, back_in=4)
    week_6.end_turn()
    week_6.pay_upkeep(team=PRINCE)
    carry_out(week_6)
    week_6.end_turn()
    assert (wages(week_6, RED), wages(week_6, PRINCE)) == ({5: 4, 6: 4, 8: 4}, {7: 4})


def test_a_week_that_was_paid_before_the_calendar_went_back_is_not_billed_to_the_borrower(week_6):
    week_6.pay_upkeep(team=RED)
    week_6.correct_turn(number=2, week=5, **WHY)
    lend(week_6)
    to_turn(week_6, 4)
    assert (wages(week_6, RED), wages(week_6, PRINCE)) == ({5: 4, 6: 4}, {7: 4})


def test_a_hire_for_last_turn_pays_for_this_week_though_its_sheet_is_settled(week_6):
    week_6.pay_upkeep(team=PRINCE)
    week_6.hire(team=PRINCE, offer="sellswords", for_turn=2)
    assert last_said(week_6).endswith("Dark Empire pays the bank 2 gold: Wages for week 6")
    assert (held(week_6, PRINCE), wages(week_6, PRINCE)) == (496, {})


def test_going_back_in_the_calendar_forgives_no_earlier_week(week_6):
    week_6.correct_turn(number=2, week=5, **WHY)
    assert bills.sheets(week_6.state) == [1, 5]


def test_a_loan_does_not_depend_on_the_upkeep_that_was_paid_before_it(week_6):
    paid = week_6.pay_upkeep(team=RED)
    lend(week_6)
    week_6.undo(target=paid)
    assert (wages(week_6, RED), wages(week_6, PRINCE)) == ({5: 4, 6: 4}, {})


def test_the_rest_of_their_price_is_owed_by_the_team_that_hired_them(play):
    play.hire(team=RED, offer="sellswords", count=2, contract="in_halves")
    lend(play)
    with refused("Dark Empire has no mercenaries"):
        play.pay_off(team=PRINCE)
    play.declare_winner(winner="urr", reason="Peace")
    assert needs(play) == ["Redbeards owe mercenaries 20 gold"]
    follow(play, "Pay them off")
    assert (held(play, RED), held(play, PRINCE)) == (110, 500)


def test_the_lender_is_offered_them_to_pay_off_and_the_borrower_reads_that_they_are_gone(week_6):
    lend(week_6)
    view = week_6.console.view(week_6.console.stations["umpire"])
    offered = [list(view.choices("mercenaries", {"team": team})) for team in (RED, PRINCE)]
    assert offered == [HIRED, []]
    week_6.pay_off(team=RED)
    assert last_said(week_6, "team-dark-empire") == (
        "Dark Empire loses 2 borrowed units, whose service is ended."
    )
