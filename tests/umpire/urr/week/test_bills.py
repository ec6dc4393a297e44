from fractions import Fraction

from umpire.urr.week.bills import food_a_week, weeks_of_food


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
