"""Stocks, growth and upkeep, with the makers' own numbers."""

import pytest

from tests.umpire.scenes import PRINCE, URR, amend, hand_over, held, ids, needs, refused, to_turn
from umpire.urr.economy import bills, goods, hiring
from umpire.urr.views.news.team_slides import team_slide

WOLF, BOAR, LONG = "wolf-clan", "boar-clan", "longbeards"


@pytest.fixture
def play(published):
    return published


def give(play, team, good, amount):
    return play.transfer(from_="bank", to=team, resource=good, amount=amount)


def by_turn(play, turns, read):
    """What is read as each of so many turns has ended."""
    return [play.end_turn() and read() for _ in range(turns)]


def crops(play):
    return sum(play.state.crops.values())


def test_the_clan_with_the_most_heads_wins(play):
    give(play, WOLF, "heads", 3)
    give(play, BOAR, "heads", 7)
    give(play, PRINCE, "heads", 50)
    assert list(goods.standings(play.state, "heads").items()) == [(BOAR, 7), (WOLF, 3)]
    slide = team_slide(play.state, WOLF)
    assert "Boar Clan won the contest for heads, with 7." in slide.secrets
    assert (3, "heads") in [(figure.number, figure.label) for figure in slide.figures]


def test_each_team_eats_its_published_food_a_week(play):
    due = {team: bills.due(play.state, team, 5).food for team in play.state.pack.teams}
    assert [due[team] for team in (URR, LONG, "gnomes", PRINCE)] == [8, 3, 2, 2]
    assert due[WOLF] + due[BOAR] == 3
    assert [bills.due(play.state, clan, 1).food for clan in (WOLF, BOAR)] == [6, 6]


def test_the_traders_have_35_food_which_is_bought_at_two_and_a_half_or_seized(play):
    gold = held(play, URR)
    play.buy_food(team=URR, amount=10)
    play.seize_food(team=URR, amount=25)
    assert (gold - held(play, URR), held(play, URR, "food"), play.state.traders) == (25, 45, 0)


def test_by_the_other_draft_crops_gain_a_quarter_a_week_until_week_6(play):
    draft = {"growth_percent": 25, "growth_amount": 0, "grows_until_week": 6}
    amend(play, food=play.state.pack.food.model_dump() | draft | {"grows_until_taken": False})
    assert by_turn(play, 3, lambda: crops(play)) == [243, 303, 303]


def test_at_most_50_food_is_reaped_in_a_week(play):
    play.end_turn()
    play.seize_crops(field="field-2")
    play.seize_crops(field="field-6")
    assert held(play, URR, "food") == 10 + 50
    with refused("At most 50 food is harvested in a week"):
        play.seize_crops(field="field-1")


def test_ten_sites_of_10_food_each_gain_2_a_week_for_12_weeks(play):
    assert list(play.state.lying["crops"].values()) == [10] * 10
    assert by_turn(play, 10, lambda: crops(play)) == [*range(180, 341, 20), 340]


def test_harvest_or_destruction_ends_a_sites_growth(play):
    play.harvest(field="field-2", amount=1)
    play.burn_crops(field="field-1")
    play.end_turn()
    assert [play.state.lying["crops"][f"farm-{n}"] for n in (1, 2, 3)] == [0, 9, 18]


def test_urr_buys_the_farmers_crops_or_takes_them_by_a_law(play):
    gold, price = held(play, URR), play.state.pack.food.farmers_price
    play.harvest(field="field-1")
    play.buy_crops(field="field-3", price=4)
    play.seize_crops(field="field-4")
    assert price > 0
    assert (gold - held(play, URR), held(play, URR, "food")) == (10 * price + 40, 40)


def test_the_besiegers_pay_the_farmers_nothing(play):
    hand_over(play, PRINCE, "field-1")
    gold = held(play, PRINCE)
    play.harvest(field="field-1")
    assert held(play, PRINCE) == gold


def test_treasure_sells_below_par_and_each_sale_drives_the_price_down(play):
    assert [held(play, team, "treasure") for team in (LONG, "gnomes")] == [600, 80]
    fetched = []
    for team in LONG, "gnomes", LONG:
        before = held(play, team)
        play.sell_goods(team=team, good="treasure", amount=50)
        fetched.append(held(play, team) - before)
    assert 50 > fetched[0] > fetched[1] > fetched[2] > 0


def test_the_longbeards_make_5_treasure_a_week_until_their_army_is_called_out(play):
    assert by_turn(play, 2, lambda: held(play, LONG, "treasure")) == [620, 625]
    play.send_army(units=ids(LONG, "infantry", 1), to="urr")
    assert by_turn(play, 1, lambda: held(play, LONG, "treasure")) == [625]


def test_mushrooms_gain_a_tenth_a_turn_and_come_back_slowly_once_all_are_eaten(play):
    assert by_turn(play, 1, lambda: held(play, LONG, "mushrooms")) == [11]
    give(play, LONG, "mushrooms", 39)
    assert by_turn(play, 1, lambda: held(play, LONG, "mushrooms")) == [55]
    play.eat_goods(team=LONG, good="mushrooms", amount=55)
    assert by_turn(play, 2, lambda: held(play, LONG, "mushrooms")) == [1, 2]


def test_the_gnomes_crop_of_25_gains_20_a_turn_and_ripens_to_100(play):
    ripening = by_turn(play, 5, lambda: held(play, "gnomes", "mountain-crop"))
    assert (ripening, held(play, "gnomes", "food")) == ([45, 65, 85, 100, 100], 20)


def test_the_gnomes_crop_gives_little_if_it_is_picked_early(play):
    play.eat_goods(team="gnomes", good="mountain-crop", amount=5)
    play.end_turn()
    assert [held(play, "gnomes", each) for each in ("mountain-crop", "food")] == [20, 25]


def test_a_herd_gains_one_for_every_25_cattle(play):
    before = [held(play, team, "cattle") for team in (WOLF, "redbeards")]
    play.end_turn()
    assert [held(play, t, "cattle") for t in (WOLF, "redbeards")] == [before[0] + 1, before[1] + 3]


def test_guests_and_slaves_eat_1_food_a_week_for_each_thousand(play):
    play.change_guests(team="gnomes", guests=3000)
    play.end_turn()
    assert [bills.due(play.state, "gnomes", week).food for week in (1, 5)] == [8, 2 + 3]


def test_mercenaries_get_half_at_once_and_half_at_the_end(play):
    gold, price = held(play, PRINCE), play.state.pack.hiring.offers["sellswords"].price
    play.hire(team=PRINCE, offer="sellswords", count=2, contract="in_halves")
    assert gold - held(play, PRINCE) == price
    assert hiring.owed(hiring.mercenaries(play.state, PRINCE)) == price


def test_the_list_of_mercenaries_is_on_offer_in_turn_1(play):
    to_turn(play, 2)
    with refused("could be hired only until turn 1 ended"):
        play.hire(team=PRINCE, offer="sellswords")
    play.hire(team=PRINCE, offer="sellswords", for_turn=1)
    play.hire(team=PRINCE, offer="sellswords", paid=True)
    play.hire(by="umpire", team=PRINCE, offer="sellswords", override="Stragglers")


def test_the_clans_and_the_citys_free_folk_raise_militia_up_to_one_limit(play):
    limit = play.state.pack.hiring.offers["stragglers"].available
    for team, count in (WOLF, 1), (BOAR, 1), (URR, limit - 2):
        play.hire(team=team, offer="stragglers", count=count)
    with refused("The list has no units"):
        play.hire(team=WOLF, offer="stragglers")
    with refused("Only Wolf Clan, Boar Clan and Urr can hire"):
        play.hire(team=PRINCE, offer="stragglers")


def test_an_unfed_imperial_core_kills_the_prince_and_goes_home(play):
    play.pay_upkeep(team=PRINCE, short_by={"food": 1})
    assert "Dark Empire is short of food" in needs(play)
    assert "The core kills the Prince and goes home." in [
        prompt.text for prompt in play.state.prompts.values()
    ]


def test_the_longbeards_have_weapons_which_are_sold_and_stolen(play):
    stock, own = held(play, LONG, "weapons"), held(play, PRINCE, "weapons")
    play.trade(seller=LONG, resource="weapons", food=2, buyer=URR, gold=30)
    play.steal(victim=URR, resource="weapons", amount=1, thief=PRINCE)
    assert [held(play, team, "weapons") for team in (LONG, URR, PRINCE)] == [stock - 2, 1, own + 1]
