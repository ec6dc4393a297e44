import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    follow,
    held,
    ids,
    last_said,
    lay,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import frighten

HIRED = ids(PRINCE, "infantry", 9, 10)


def hire(play, contract="weekly", **fields):
    return play.hire(
        **{"team": PRINCE, "offer": "sellswords", "count": 2, "contract": contract} | fields
    )


def wages_paid(play):
    before = held(play, PRINCE)
    play.pay_upkeep(team=PRINCE)
    return before - held(play, PRINCE)


def test_hired_units_join_their_team_where_it_stands_and_only_it_knows(play):
    hire(play, by="umpire")
    assert [(play.state.units[u].area, play.state.units[u].steps) for u in HIRED] == [
        ("camp", 4)
    ] * 2
    assert last_said(play) == (
        "Dark Empire gains 2 units of Infantry in Prince’s Camp: "
        "Sellswords, for 16 gold now, then 4 a week."
    )
    assert readers(play) == {"team-dark-empire"}


def test_a_weekly_contract_costs_two_gold_a_unit_and_no_week_is_paid_twice(play):
    play.end_turn()
    hire(play)
    assert (held(play, PRINCE), wages_paid(play)) == (496, 0)
    play.end_turn()
    assert wages_paid(play) == 4


def test_a_contract_in_halves_draws_no_wages_and_the_rest_is_due_at_the_end(play):
    hire(play, "in_halves")
    play.end_turn()
    assert (held(play, PRINCE), wages_paid(play)) == (480, 0)
    play.declare_winner(winner="urr", reason="Peace")
    assert needs(play) == ["Dark Empire owes mercenaries 20 gold"]
    follow(play, "Pay them off")
    assert (held(play, PRINCE), needs(play)) == (460, [])
    assert play.state.units[HIRED[0]].steps == 4


def test_a_paying_off_after_the_end_depends_on_the_end(play):
    hire(play, "in_halves")
    ending = frighten(play, 10)
    paid = follow(play, "Pay them off")
    with refused(f"1 later entry depends on it:\n• No. {paid}: Dark Empire pays off"):
        play.undo(target=ending)
    play.undo(target=ending, cascade=True)
    assert (held(play, PRINCE), [play.state.units[unit].steps for unit in HIRED]) == (480, [4, 4])


def test_and_one_in_a_reopened_game_depends_on_the_reopening(play):
    hire(play, "in_halves")
    play.declare_winner(winner="urr", reason="Peace")
    reopened = play.correct_turn(number=1, week=1, reason="Too soon")
    play.pay_off(team=PRINCE)
    with refused("1 later entry depends"):
        play.undo(target=reopened)


def test_at_the_end_a_team_that_is_short_hands_in_what_it_has(play):
    hire(play, "in_halves")
    play.correct_balance(team=PRINCE, gold=5, reason="Robbed")
    with refused("has only 5 gold"):
        play.pay_off(team=PRINCE)
    play.declare_winner(winner="urr", reason="Peace")
    follow(play, "Pay them off")
    assert last_said(play) == (
        "Dark Empire pays off 2 hired units, with 5 gold. They are left 15 gold short."
    )
    assert (held(play, PRINCE), needs(play)) == (0, [])


def test_settling_up_at_the_end_does_not_cancel_the_wages_of_a_game_that_is_reopened(play):
    hire(play, "in_halves", count=1)
    hire(play, "weekly", count=1)
    play.declare_winner(winner="urr", reason="Peace")
    follow(play, "Pay them off")
    play.correct_turn(number=2, week=5, reason="Too soon")
    assert wages_paid(play) == 2


def test_troops_that_were_paid_for_on_paper_cost_nothing_now_and_keep_their_contract(play):
    hire(play, team="elves", count=8, paid=True)
    hire(play, "in_halves", team="elves", count=8, paid=True)
    assert last_said(play).endswith("Sellswords, for 80 gold paid on paper, 80 at the end.")
    (band,) = play.view()["market"]["mercenaries"]
    assert (held(play, "elves"), band["wages"], band["owed"]) == (30, 16, 80)


def test_the_dead_draw_no_wages_and_are_owed_nothing(play):
    hire(play, "weekly", count=1)
    hire(play, "in_halves", count=1)
    play.remove_units(units=HIRED, reason="Plague")
    play.end_turn()
    assert (wages_paid(play), play.view()["market"]["mercenaries"]) == (0, [])


@pytest.mark.parametrize("contract", ["weekly", "in_halves"])
def test_the_undead_are_bought_outright(play, contract):
    hire(play, contract, offer="risen")
    assert (held(play, PRINCE), play.view()["market"]["mercenaries"]) == (484, [])


def test_only_the_game_umpire_lets_another_team_have_the_undead(play):
    with refused("Only Dark Empire can hire “The risen dead”. Only the game umpire"):
        hire(play, by="umpire", team=URR, offer="risen")
    hire(play, team=URR, offer="risen", override="A renegade necromancer")
    assert "urr-undead-2" in play.state.units


def test_all_teams_hire_from_one_list_and_those_paid_off_do_not_return_to_it(play):
    hire(play, offer="sappers")
    play.pay_off(team=PRINCE)
    with refused("The list has no units of “Sappers” left"):
        hire(play, team=URR, offer="sappers")


def test_nobody_hires_on_credit_or_after_the_end(play):
    with refused("Elves have only 30 gold"):
        hire(play, team="elves", count=4, override="Please")
    play.declare_winner(winner="urr", reason="Peace")
    with refused("The game is over"):
        hire(play)


def test_mercenaries_who_are_paid_off_get_the_rest_and_leave(play):
    hire(play, "in_halves")
    play.pay_off(by="umpire", team=PRINCE, units=HIRED[:1])
    assert last_said(play) == "Dark Empire pays off 1 hired unit, with 10 gold."
    assert (held(play, PRINCE), [play.state.units[unit].steps for unit in HIRED]) == (470, [0, 4])


def test_a_team_pays_off_only_its_own_mercenaries(play):
    with refused("Dark Empire has no mercenaries"):
        play.pay_off(team=PRINCE)
    hire(play)
    with refused("Dark Empire Infantry 1 is not among the mercenaries"):
        play.pay_off(team=PRINCE, units=ids(PRINCE, "infantry", 1))


def test_mercenaries_are_not_paid_off_from_under_a_token(play):
    hire(play)
    lay(play, "attack", "field-1", HIRED)
    with refused("is under token D1"):
        play.pay_off(team=PRINCE)


def test_a_hire_and_a_paying_off_are_undone_without_a_trace(play):
    assert_undone_cleanly(play, "hire", team=PRINCE, offer="riders")
    hire(play, "in_halves")
    assert_undone_cleanly(play, "pay_off", team=PRINCE)


def test_a_later_hire_keeps_its_units_when_an_earlier_is_undone(play):
    first = hire(play, count=1)
    hire(play, count=1)
    play.pay_upkeep(team=PRINCE)
    play.end_turn()
    play.undo(target=first)
    assert [unit in play.state.units for unit in HIRED] == [False, True]


def test_what_hired_units_have_done_depends_on_their_hire(play):
    hired = hire(play)
    play.move_units(units=HIRED, to="field-1")
    with refused("Dark Empire moves 2 units to Field 1"):
        play.undo(target=hired)
