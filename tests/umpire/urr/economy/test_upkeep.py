import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    amend,
    assert_undone_cleanly,
    held,
    last_said,
    needs,
    readers,
    refused,
    to_turn,
)
from umpire.engine.refusals import Forbidden


def bill(play, team, sheet=0):
    return next(bill for bill in play.view()["sheets"][sheet]["bills"] if bill["team"] == team)


def test_a_team_pays_what_is_due_and_only_it_reads_of_that(play):
    play.pay_upkeep(by="umpire", team="gnomes")
    assert held(play, "gnomes", "food") == 37
    assert last_said(play) == "Upkeep for weeks 1–4: Gnomes pay 8 food."
    assert readers(play) == {"team-gnomes"}


def test_the_log_names_the_sheet_once_for_all_who_pay_in_one_tap(play):
    teams = "gnomes", "wolf-clan", "boar-clan"
    paid = play.batch(commands=[{"type": "pay_upkeep", "team": team} for team in teams])
    assert last_said(play) == (
        "Upkeep for weeks 1–4: Gnomes pay 8 food. Wolf Clan pays 6 food. Boar Clan pays 6 food."
    )
    assert last_said(play, "team-boar-clan") == "Upkeep for weeks 1–4: Boar Clan pays 6 food."
    play.undo(target=paid)
    assert last_said(play).count("Taken back: ") == len(teams)


def test_a_team_does_not_collect_its_own_upkeep(play):
    with refused(kind=Forbidden):
        play.pay_upkeep(by="team-gnomes", team="gnomes")


def test_upkeep_is_paid_once_a_week_however_many_storms_it_holds(storming):
    storming.pay_upkeep(team="gnomes")
    storming.book_storm()
    for _ in "tactical", "strategic":
        storming.end_turn()
        with refused("Gnomes have already settled the upkeep for weeks 1–4"):
            storming.pay_upkeep(team="gnomes", override="Twice is safer")
    storming.end_turn()
    storming.pay_upkeep(team="gnomes")
    assert last_said(storming) == "Upkeep for week 5: Gnomes pay 2 food."


def test_a_hungry_city_hands_in_all_it_has_and_panics_once_for_the_long_turn(play):
    play.pay_upkeep(team=URR)
    assert (held(play, URR, "food"), play.state.panic) == (0, 1)
    assert last_said(play).startswith(
        "Upkeep for weeks 1–4: Urr pays 10 food, and is short by 22 food."
    )
    assert "food" not in last_said(play, "hall")


def test_a_shortfall_is_no_debt_but_each_hungry_week_raises_panic(play):
    play.pay_upkeep(team=URR)
    play.end_turn()
    play.pay_upkeep(team=URR)
    assert "Urr pays nothing, and is short by 8 food." in last_said(play)
    assert play.state.panic == 2


@pytest.mark.parametrize(
    ("team", "consequence"),
    [
        (PRINCE, "Mutiny"),
        ("longbeards", "The army leaves"),
        ("wolf-clan", "The clan disbands"),
        ("gnomes", "The umpire rules"),
    ],
)
def test_any_other_teams_hunger_is_shown_beforehand_and_left_to_an_umpire(play, team, consequence):
    units = play.state.units
    assert bill(play, team)["if_short"] == {"food": consequence}
    play.pay_upkeep(team=team, short_by={"food": 1})
    (need,) = play.view()["needs"]
    assert need["text"] == f"{consequence}."
    assert (play.state.units, play.state.panic) == (units, 0)


@pytest.mark.parametrize(
    ("panic", "hunger", "shown"),
    [
        (0, 1, "Panic rises to 1"),
        (3, 1, "Panic rises to 4: riot"),
        (3, 2, "Panic rises to 5: riot"),
        (7, 1, "Panic rises to 8: desertion"),
        (9, 2, "Panic rises to 10: surrender"),
        (4, 0, "Panic stays as it is"),
    ],
)
def test_the_sheet_shows_what_the_citys_hunger_would_set_off(play, panic, hunger, shown):
    amend(play, panic__start=panic, panic__hunger=hunger)
    assert bill(play, URR)["if_short"] == {"food": shown}


def test_tokens_that_cover_the_bill_outrank_books_that_do_not(play):
    play.pay_upkeep(team=URR, short_by={"food": 0, "gold": 0})
    assert play.view()["balances"][URR] == {"food": 0, "gold": 200}
    assert play.state.panic == 0
    assert "Urr has 32 food, 22 more than the books said" in last_said(play)


def test_tokens_that_fall_short_outrank_books_that_do_not(play):
    play.pay_upkeep(team="gnomes", short_by={"food": 3, "gold": 0})
    assert play.view()["balances"]["gnomes"] == {"food": 0, "gold": 80}
    assert bill(play, "gnomes")["short"] == {"food": 3, "gold": 0}


def test_a_count_that_agrees_with_the_books_is_no_recount(play):
    play.pay_upkeep(team="gnomes", short_by={"food": 0, "gold": 0})
    assert last_said(play) == "Upkeep for weeks 1–4: Gnomes pay 8 food."


def test_nobody_is_short_by_more_than_is_due(play):
    with refused("Only 32 food is due, so the shortfall cannot be 33"):
        play.pay_upkeep(team=URR, short_by={"food": 33})
    with refused("No gold is due"):
        play.pay_upkeep(team=URR, short_by={"gold": 1})


def test_short_wages_are_left_to_an_umpire(play):
    play.hire(team="gnomes", offer="sellswords", count=10)
    play.end_turn()
    play.pay_upkeep(team="gnomes")
    assert "Gnomes pay 2 food, and are short by 20 gold." in last_said(play)
    assert needs(play) == ["Gnomes are short of gold"]


def test_upkeep_that_nobody_enters_stays_due_and_nags_but_starves_nobody(play):
    play.start_clock()
    play.wait(minutes=45)
    assert (play.state.turn.number, play.state.panic, held(play, URR, "food")) == (2, 0, 10)
    assert [sheet["name"] for sheet in play.view()["sheets"]] == ["week 5", "weeks 1–4"]
    assert play.view()["jobs"][0]["waiting"] == "7 teams to pay, since week 1"
    play.pay_upkeep(team="gnomes", week=1)
    assert (bill(play, "gnomes")["settled"], held(play, "gnomes", "food")) == (None, 37)


@pytest.mark.parametrize("week", [2, 6])
def test_there_is_no_sheet_for_a_week_inside_the_long_turn_or_still_to_come(play, week):
    play.end_turn()
    with refused(f"No upkeep sheet starts with week {week}"):
        play.pay_upkeep(team=URR, week=week)


def test_a_waived_line_is_closed_with_nothing_booked(play):
    play.waive_upkeep(by="umpire", team=URR)
    assert last_said(play, "team-urr") == "Upkeep for weeks 1–4: nothing is booked for Urr."
    assert (held(play, URR, "food"), play.state.panic) == (10, 0)
    with refused("already settled"):
        play.pay_upkeep(team=URR)


def test_a_team_with_nothing_due_is_not_on_the_sheet(play):
    assert "elves" not in [bill["team"] for bill in play.view()["sheets"][0]["bills"]]


def test_a_team_sees_only_its_own_line_and_the_hall_none(play):
    (sheet,) = play.view("team-gnomes")["sheets"]
    assert [bill["team"] for bill in sheet["bills"]] == ["gnomes"]
    assert play.view("hall")["sheets"] == play.view("table-1")["sheets"] == []


@pytest.mark.parametrize("team", [URR, PRINCE])
def test_undoing_upkeep_takes_back_its_recount_its_panic_and_its_prompt(play, team):
    assert_undone_cleanly(play, "pay_upkeep", team=team, short_by={"food": 1})


def test_upkeep_can_be_undone_after_later_turns_and_other_teams_upkeep(play):
    paid = play.pay_upkeep(team=URR)
    play.pay_upkeep(team="gnomes")
    to_turn(play, 3)
    play.undo(target=paid)
    assert (play.state.panic, play.state.turn.number) == (0, 3)


def test_upkeep_depends_on_a_purchase_only_if_it_was_needed(play):
    needed, spare = (play.buy_food(team=URR, amount=n, seller="vales") for n in (22, 5))
    play.pay_upkeep(team=URR)
    play.undo(target=spare)
    with refused("1 later entry depends on it"):
        play.undo(target=needed)
