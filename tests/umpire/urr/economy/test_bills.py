from fractions import Fraction

from tests.umpire.scenes import PRINCE, URR, ids, to_turn
from umpire.urr.economy.bills import due, food_a_week, weeks_of_food, weeks_to_feed


def test_what_each_team_eats_in_a_week(play):
    assert {team: food_a_week(play.state, team) for team in play.state.pack.teams} == {
        "urr": 8,
        "dark-empire": 2,
        "longbeards": 3,
        "redbeards": 5,
        "gnomes": 2,
        "wolf-clan": Fraction(3, 2),
        "boar-clan": Fraction(3, 2),
        "elves": 0,
        "temple-hermits": 0,
    }


def test_the_dark_empire_feeds_only_the_units_that_it_still_has(storm):
    fight = storm(attack="11 infantry", defence="1 infantry")
    fight.record_result(winner="attack", steps={fight.units["attack"][0]: 0})
    assert food_a_week(fight.play.state, "dark-empire") == 1


def test_a_stock_of_food_lasts_whole_weeks(play):
    assert [weeks_of_food(play.state, t) for t in ("urr", "wolf-clan", "elves")] == [1, 10, None]


def test_turn_1_costs_four_weeks_food_and_the_princes_core_troops_draw_no_pay(play):
    bills = {team: due(play.state, team, 1) for team in (URR, PRINCE)}
    assert [(bill.food, bill.gold) for bill in bills.values()] == [(32, 0), (8, 0)]


def test_the_clans_take_the_larger_share_in_turn(play):
    shares = [[due(play.state, c, w).food for c in ("wolf-clan", "boar-clan")] for w in (1, 5, 6)]
    assert shares == [[6, 6], [2, 1], [1, 2]]


def test_the_dark_empire_eats_one_food_for_every_ten_units_rounded_up(play):
    play.add_units(team=PRINCE, kind="undead", count=7, reason="Risen")
    assert due(play.state, PRINCE, 5).food == 2
    play.add_units(team=PRINCE, kind="undead", reason="Risen")
    assert due(play.state, PRINCE, 5).food == 3


def test_a_unit_eats_from_the_sheet_after_it_joins(play):
    play.add_units(team=PRINCE, kind="undead", count=8, reason="Risen")
    assert due(play.state, PRINCE, 1).food == 8


def test_a_clan_that_has_disbanded_eats_nothing_but_a_city_without_troops_does(play):
    gone = [unit.id for unit in play.state.units.values() if unit.team == URR]
    gone += ids("wolf-clan", "infantry", 1, 2) + ids("wolf-clan", "archers", 1)
    play.remove_units(units=gone, reason="Hunger")
    assert (due(play.state, "wolf-clan", 1).food, due(play.state, URR, 1).food) == (0, 32)
    assert weeks_of_food(play.state, "wolf-clan") is None


def test_the_weeks_still_to_feed_are_those_unpaid_and_those_to_come(play):
    assert weeks_to_feed(play.state, "gnomes") == 16
    play.pay_upkeep(team="gnomes")
    to_turn(play, 3)
    assert weeks_to_feed(play.state, "gnomes") == 12
    play.declare_storm()
    assert weeks_to_feed(play.state, "gnomes") == 11
