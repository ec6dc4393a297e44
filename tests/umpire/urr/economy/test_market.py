import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    hand_over,
    held,
    last_said,
    readers,
    refused,
)
from umpire.engine.refusals import Forbidden

FIELDS = [f"field-{number}" for number in range(1, 9)]


def test_urrs_traders_ask_two_and_a_half_gold_and_a_purchase_rounds_up(play):
    play.buy_food(by="umpire", team=URR, amount=3)
    assert play.view()["balances"][URR] == {"food": 13, "gold": 192}
    assert play.view()["market"]["traders"] == 32
    assert last_said(play) == "Urr buys 3 food from the traders for 8 gold."
    assert readers(play) == {"team-urr"}


def test_in_the_vales_a_food_costs_one_gold_and_the_traders_keep_their_stock(play):
    play.buy_food(team=PRINCE, amount=50, seller="vales")
    assert last_said(play) == "Dark Empire buys 50 food in the Vales for 50 gold."
    assert play.state.traders == 35


@pytest.mark.parametrize(("price", "gold"), [(1.1, 11), (3, 30), (0.01, 1), (0, 0)])
def test_an_umpire_names_another_price_as_food_runs_short(play, price, gold):
    play.buy_food(team=URR, amount=10, price=price)
    assert held(play, URR) == 200 - gold


def test_nothing_passes_an_empty_purse_or_an_empty_stall(play):
    with refused("Elves have only 30 gold"):
        play.buy_food(team="elves", amount=13, override="Please")
    with refused("The traders have only 35 food left"):
        play.buy_food(team=URR, amount=36, override="Please")
    play.seize_food(team=URR, amount=35)
    with refused("The traders have no food left"):
        play.seize_food(team=URR, amount=1, override="Please")


def test_seized_food_costs_nothing(play):
    play.seize_food(by="umpire", team=URR, amount=22)
    assert play.view()["balances"][URR] == {"food": 32, "gold": 200}
    assert (last_said(play), play.state.traders) == ("Urr seizes 22 food from the traders.", 13)


def test_the_prince_reaches_the_traders_only_once_he_holds_a_quarter(play):
    with refused("where Dark Empire holds no quarter") as caught:
        play.buy_food(by="umpire", team=PRINCE, amount=1)
    play.buy_food(by="umpire", team=PRINCE, amount=1, override=caught.value.override)
    hand_over(play, PRINCE, "quarter-1")
    play.seize_food(team=PRINCE, amount=1)
    assert held(play, PRINCE, "food") == 42


def test_a_neutral_may_buy_from_the_traders_but_is_in_no_place_to_rob_them(play):
    play.buy_food(team="gnomes", amount=1)
    with refused("where Gnomes hold no quarter"):
        play.seize_food(team="gnomes", amount=1)


def test_a_blockade_cuts_urr_off_from_the_vales(play):
    hand_over(play, PRINCE, *FIELDS[1:])
    play.buy_food(team=URR, amount=1, seller="vales")
    hand_over(play, PRINCE, FIELDS[0])
    with refused("Urr is blockaded"):
        play.buy_food(team=URR, amount=1, seller="vales")


def test_the_market_is_the_umpires_business(play):
    assert play.view("team-urr")["market"] is None
    with refused(kind=Forbidden):
        play.buy_food(by="team-urr", team=URR, amount=1)


@pytest.mark.parametrize("command", ["buy_food", "seize_food"])
def test_an_undo_puts_the_food_back_with_the_traders(play, command):
    assert_undone_cleanly(play, command, team=URR, amount=5)


def test_one_purchase_does_not_depend_on_another(play):
    first = play.buy_food(team=URR, amount=5)
    play.buy_food(team=URR, amount=7)
    play.undo(target=first)
    assert play.state.traders == 28
