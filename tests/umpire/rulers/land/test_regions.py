"""A Region's name, and a Region that ceases to exist."""

import pytest


@pytest.fixture
def dwindled(acting):
    """Eastmarch is down to its bare West, which Brackwater would merge."""
    for quarter in "north", "east", "south":
        location = f"eastmarch-{quarter}"
        if quarter == "south":
            acting.correct_location(location=location, settlement="none")
        acting.correct_location(location=location, attribute="none")
        acting.take("brackwater", location)
    return acting


def cease(play):
    play.take("brackwater", "eastmarch-west")


def test_with_no_location_left_a_region_ceases_to_exist(dwindled):
    assert len(dwindled.state.locations_in("eastmarch")) == 1
    cease(dwindled)
    assert "eastmarch" not in dwindled.state.regions
    assert "Eastmarch has no Location left, and is no more." in dwindled.heard("hall")


def test_the_region_that_took_its_last_location_takes_over_its_borders(dwindled):
    cease(dwindled)
    assert dwindled.state.regions["brackwater"].neighbours == ("ashmoor", "corrin", "greywood")
    assert dwindled.state.regions["greywood"].neighbours == ("ashmoor", "brackwater")


def test_whoever_was_in_it_is_in_that_region_now(dwindled):
    army = dwindled.army("eastmarch", 2)
    cease(dwindled)
    assert dwindled.where(army) == "brackwater"


def test_a_messenger_who_was_bound_for_it_still_delivers(dwindled):
    letter = dwindled.send_messenger(by="team-corrin", to="eastmarch", text="Hold on")
    cease(dwindled)
    assert dwindled.go_to("action").where(letter) == "brackwater"
    assert dwindled.state.letters[str(letter)].stage == "delivered"


def test_a_journey_through_it_is_the_shorter(dwindled):
    army = dwindled.army("corrin", 2)
    dwindled.order(army, "guard", region="greywood", via=["eastmarch"])
    cease(dwindled)
    assert dwindled.state.travellers[army].ahead == ("brackwater", "greywood")


def test_an_army_that_was_to_besiege_it_finds_nothing_and_goes_home(dwindled):
    army = dwindled.besiege("corrin", 2, "eastmarch-west")
    cease(dwindled)
    assert dwindled.go_to("warfare", turn=2).waiting() == []
    assert "does not find what it came to Brackwater to attack" in dwindled.heard("team-corrin")
    assert dwindled.go_to("end").where(army) == "corrin"


def test_a_siege_of_it_that_was_waiting_lapses(dwindled):
    dwindled.besiege("brackwater", 2, "eastmarch-west")
    assert dwindled.go_to("warfare", turn=2).waiting()
    cease(dwindled)
    assert dwindled.waiting() == []
