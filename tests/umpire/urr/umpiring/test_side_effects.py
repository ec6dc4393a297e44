"""No journey or debt ends, moves or comes back without a line in the log."""

import pytest

from tests.umpire.scenes import PRINCE, ids, last_said, lay, readers
from tests.umpire.urr.talks import RED, carry_out, treaty

ARMY = ids(RED, "infantry", 1, 2)
WHY = {"reason": "So ruled"}
OVER = "Redbeards’ army has nobody left on the road, so its journey is over."


def details(play, team):
    return list(play.log(f"team-{team}")[-1].details)


@pytest.fixture
def marching(play):
    play.send_army(units=ARMY, to="urr")
    return play


@pytest.mark.parametrize(
    "leave",
    [
        lambda play, unit: play.remove_units(units=[unit], **WHY),
        lambda play, unit: play.move_units(units=[unit], to="field-5", override="They are here"),
        lambda play, unit: play.correct_unit(unit=unit, area="field-5", **WHY),
    ],
    ids=["lost", "moved", "corrected"],
)
def test_an_army_is_said_to_go_on_without_a_unit_and_to_end_with_its_last(marching, leave):
    leave(marching, ARMY[0])
    assert last_said(marching, "team-redbeards").endswith("Redbeards’ army goes on without 1 unit.")
    leave(marching, ARMY[1])
    assert last_said(marching, "team-redbeards").endswith(OVER)
    assert readers(marching) == {"team-redbeards"}


def test_units_whose_token_is_lifted_are_said_to_rejoin_it(marching):
    lay(marching, "attack", "field-5", ARMY, team=RED, token="R1", override="They are here")
    assert OVER in last_said(marching, "team-redbeards")
    assert "army" not in last_said(marching, "hall")
    marching.withdraw_stack(token="R1")
    assert last_said(marching).endswith("Redbeards’ army is rejoined by 2 units.")


def test_both_teams_read_that_lent_units_march_on(marching):
    marching.agree_loan(agreement=treaty(marching), to=PRINCE, units=ARMY)
    carry_out(marching)
    for team in RED, PRINCE:
        assert last_said(marching, f"team-{team}").endswith(
            "Redbeards’ army marches on to Urr, with 2 units now serving Dark Empire."
        )


def test_an_arrival_needs_no_second_line(marching):
    marching.arrive(journey=str(marching.console.seq))
    assert OVER not in last_said(marching)


def test_a_debt_to_mercenaries_is_said_to_end_or_move_with_them(play):
    first, second = ids(RED, "infantry", 11, 12)
    play.hire(team=RED, offer="sellswords", count=2, contract="in_halves")
    play.remove_units(units=[first], **WHY)
    assert "Redbeards now owe mercenaries 10 gold at the end, instead of 20." in details(play, RED)
    play.correct_unit(unit=second, serves=PRINCE, **WHY)
    assert details(play, PRINCE) == [
        "Dark Empire now owes mercenaries 10 gold at the end, instead of 0."
    ]


@pytest.mark.parametrize(
    "drop",
    [
        {"type": "correct_turn", "number": 4, "week": 7, **WHY},
        {"type": "leave_on_paper", "job": "upkeep"},
    ],
    ids=lambda command: command["type"],
)
def test_a_bill_that_is_dropped_is_named(play, drop):
    play.end_turn()
    play.pay_upkeep(team=RED)
    play.batch(commands=[drop])
    assert "Redbeards are no longer asked for the upkeep of weeks 1–4." in details(play, RED)
    assert "Gnomes" not in str(play.log("team-redbeards"))


def test_and_so_is_a_term_that_was_due_when_its_agreement_ended(play):
    key = treaty(play)
    play.agree_payment(agreement=key, payer=PRINCE, to=RED, amount=20)
    play.end_agreement(agreement=key, how="ended")
    assert details(play, RED) == ["No longer due: Dark Empire pays Redbeards 20 gold."]


def test_wages_that_leave_an_open_bill_with_their_units_are_logged(play):
    play.hire(team="dark-empire", offer="sellswords", count=2)
    play.end_turn()
    play.pay_off(team="dark-empire")
    said = "Dark Empire now owes 0 gold for week 5, instead of 4."
    assert said in play.log("team-dark-empire")[-1].details
