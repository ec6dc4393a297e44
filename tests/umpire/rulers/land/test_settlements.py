from tests.umpire.rulers.scenes import refused
from umpire.rulers.economy import production

WEST = {"by": "team-ashmoor", "location": "ashmoor-west"}


def influence(play):
    return production.produced(play.state, "ashmoor").influence


def test_a_settlement_under_way_gains_its_stage_at_the_end_of_the_new_year(acting):
    acting.establish_settlement(**WEST, name="Newton")
    assert acting.purse("ashmoor").items() >= {"food": 1, "wealth": 2, "materials": 1}.items()
    assert influence(acting.go_to("warfare", turn=4)) == 2
    assert influence(acting.go_to("end")) == 3
    assert "Newton is now a Minor Settlement." in acting.heard("hall")


def test_a_settlement_with_no_name_of_its_own_is_not_named_twice(acting):
    acting.establish_settlement(**WEST)
    assert "begins a Settlement in West Ashmoor." in acting.heard("hall")


def test_a_minor_settlement_takes_two_new_years_to_be_major_and_produces_meanwhile(acting):
    acting.correct_location(location="ashmoor-west", settlement="minor")
    acting.advance_settlement(**WEST)
    assert influence(acting.go_to("end", turn=4)) == 3
    assert acting.town("ashmoor-west").stages == 1
    assert influence(acting.go_to("end", turn=8)) == 4


def test_one_that_is_given_no_name_takes_its_locations(acting):
    acting.establish_settlement(**WEST)
    assert acting.town("ashmoor-west").name == "West Ashmoor"


def test_a_location_holds_one_settlement(acting):
    with refused("South Ashmoor has Ashmoor Keep, and room for no other."):
        acting.establish_settlement(by="team-ashmoor", location="ashmoor-south")


def test_only_a_finished_minor_settlement_is_advanced(acting):
    with refused("West Ashmoor has no Settlement."):
        acting.advance_settlement(**WEST)
    acting.establish_settlement(**WEST)
    with refused("is still under way"):
        acting.advance_settlement(**WEST)
    with refused("Ashmoor Keep is a Major Settlement already."):
        acting.advance_settlement(by="team-ashmoor", location="ashmoor-south")


def test_an_occupied_settlement_gains_no_stage(acting):
    acting.establish_settlement(**WEST)
    acting.take("corrin", "ashmoor-west")
    assert acting.go_to("end", turn=4).town("ashmoor-west").grade is None


def test_a_garrison_is_its_settlements_and_open_country_has_one_might(acting):
    acting.correct_location(location="ashmoor-north", settlement="minor")
    acting.establish_settlement(**WEST)
    quarters = "south", "north", "west", "east"
    assert [acting.garrison(f"ashmoor-{quarter}") for quarter in quarters] == [4, 2, 1, 1]


def test_garrisons_refill_only_at_the_end_of_the_new_year(acting):
    acting.besiege("ashmoor", 3, "brackwater-south")
    acting.go_to("warfare", turn=2).roll_conflict(attack=2, defence=2)
    acting.confirm_result()
    assert acting.go_to("warfare", turn=4).garrison("brackwater-south") == 2
    assert acting.go_to("end").garrison("brackwater-south") == 4
