import pytest

from tests.umpire.rulers.scenes import refused
from umpire.engine.refusals import Forbidden
from umpire.rulers.economy import production

QUARTERS = "north", "east", "south", "west"


def all_of(region):
    return [f"{region}-{quarter}" for quarter in QUARTERS]


def occupier(play, location):
    return play.state.locations[location].occupier


@pytest.fixture
def choosing(acting):
    """Ashmoor has taken Brackwater's Agriculture, and has room for it in two Locations."""
    acting.correct_location(location="ashmoor-north", attribute="none")
    acting.take("ashmoor", "brackwater-east")
    return acting


def test_a_region_starts_with_four_locations_and_three_attributes(play):
    assert [(each.quarter, each.attribute) for each in play.state.locations_in("greywood")] == [
        ("north", "industry"),
        ("east", "agriculture"),
        ("south", "commerce"),
        ("west", None),
    ]


def test_a_location_leaves_its_region_and_joins_one_of_its_new_owners_next_door(play):
    play.take("ashmoor", "brackwater-south")
    joined = play.state.locations["ashmoor-west"]
    assert (joined.attribute, joined.settlement.name) == ("commerce", "Brackwater Keep")
    assert [len(play.state.locations_in(r)) for r in ("ashmoor", "brackwater")] == [4, 3]
    assert production.produced(play.state, "ashmoor").influence == 4


def test_a_fifth_attribute_cannot_merge_and_is_occupied(play):
    play.take("ashmoor", "brackwater-north", "brackwater-east")
    assert occupier(play, "brackwater-east") == "ashmoor"
    assert "East Brackwater cannot merge, and is Occupied." in play.heard("hall")


def test_nor_can_a_settlement_join_a_location_that_has_one(play):
    play.correct_location(location="ashmoor-west", settlement="minor")
    play.take("ashmoor", "brackwater-south")
    assert occupier(play, "brackwater-south") == "ashmoor"


def test_a_location_is_occupied_if_its_new_owner_has_no_region_next_door(play):
    play.take("ashmoor", "corrin-west")
    assert occupier(play, "corrin-west") == "ashmoor"


def test_an_occupied_location_gives_no_benefit_to_either_side(acting):
    before = production.produced(acting.state, "ashmoor")
    acting.take("ashmoor", "corrin-south", "corrin-west")
    assert production.produced(acting.state, "ashmoor") == before
    assert dict(production.produced(acting.state, "corrin").items()) == {
        "food": 2,
        "wealth": 1,
        "materials": 3,
    }
    assert acting.garrison("corrin-south") == acting.garrison("corrin-west")
    with refused("West Corrin is Occupied"):
        acting.establish_settlement(realm="ashmoor", location="corrin-west")
    with refused("Corrin does not hold West Corrin."):
        acting.establish_settlement(realm="corrin", location="corrin-west")


def test_an_occupied_location_that_its_regions_owner_takes_back_works_again(play):
    before = play.state.locations
    play.take("ashmoor", "corrin-south")
    play.take("corrin", "corrin-south")
    assert play.state.locations == before


def test_the_taker_chooses_among_the_locations_that_have_room(choosing):
    assert choosing.state.locations["brackwater-east"].to_merge
    choosing.merge_location(by="team-ashmoor", location="brackwater-east", into="ashmoor-west")
    assert choosing.state.locations["ashmoor-west"].attribute == "agriculture"


def test_a_pick_that_breaks_a_limit_is_refused_with_those_that_fit(choosing):
    with refused("Pick North Ashmoor or West Ashmoor."):
        choosing.merge_location(by="team-ashmoor", location="brackwater-east", into="ashmoor-east")
    with refused("Corrin does not occupy East Brackwater."):
        choosing.merge_location(by="team-corrin", location="brackwater-east", into="corrin-west")


def test_with_no_pick_by_the_next_turn_it_joins_the_first_that_fits(choosing):
    assert "brackwater-east" in choosing.go_to("end").state.locations
    assert choosing.go_to("start").purse("ashmoor")["food"] == 4
    assert choosing.state.locations["ashmoor-north"].attribute == "agriculture"


def test_a_location_that_holds_nothing_merges_with_no_pick(play):
    play.take("ashmoor", "brackwater-west")
    assert "brackwater-west" not in play.state.locations


def test_no_settlement_is_begun_while_another_waits_for_room_to_merge(acting):
    acting.correct_location(location="ashmoor-north", attribute="none")
    acting.take("ashmoor", "brackwater-south")
    with refused("First pick where Brackwater Keep merges"):
        acting.establish_settlement(by="team-ashmoor", location="ashmoor-west")


def test_an_occupied_location_may_merge_later_if_room_is_made(acting):
    acting.take("ashmoor", "brackwater-north", "brackwater-east")
    merge = {"by": "team-ashmoor", "location": "brackwater-east", "into": "ashmoor-west"}
    with refused("None fits."):
        acting.merge_location(**merge)
    acting.correct_location(location="ashmoor-west", attribute="none")
    assert occupier(acting, "brackwater-east") == "ashmoor"
    acting.merge_location(**merge)
    assert "brackwater-east" not in acting.state.locations


def test_a_rulers_change_of_the_map_in_the_action_phase_is_the_gamemasters_to_undo(choosing):
    """Another's secret orders may rest on it, which a refusal would give away."""
    merged = choosing.merge_location(
        by="team-ashmoor", location="brackwater-east", into="ashmoor-west"
    )
    with refused("Ask the gamemaster", Forbidden):
        choosing.undo(by="team-ashmoor", target=merged)
    choosing.undo(by="team-ashmoor", target=choosing.say_done(by="team-ashmoor"))
    choosing.undo(target=merged)
    assert choosing.state.locations["brackwater-east"].to_merge


def test_to_occupy_the_whole_of_a_region_is_to_own_it_and_put_it_back_to_work(play):
    play.take("ashmoor", *all_of("corrin")[:3])
    assert play.state.regions["corrin"].owner == "corrin"
    play.take("ashmoor", "corrin-west")
    assert play.state.regions["corrin"].owner == "ashmoor"
    assert production.produced(play.state, "ashmoor").wealth == 6


def test_one_realm_must_hold_them_all(play):
    play.take("ashmoor", *all_of("highfell")[:3])
    play.take("corrin", "highfell-west")
    assert play.state.regions["highfell"].owner is None


def test_a_region_is_also_taken_when_its_last_free_location_merges_away(play):
    play.take("ashmoor", *all_of("highfell")[:3])
    play.take("dunmere", "highfell-west")
    assert play.state.regions["highfell"].owner == "ashmoor"


def test_four_occupied_locations_in_adjacent_regions_may_form_a_new_one(acting):
    taken = ["corrin-north", "corrin-south", "dunmere-north", "dunmere-east"]
    acting.take("ashmoor", *taken)
    formed = acting.form_region(by="team-ashmoor", name="The Marches", locations=taken)
    region = acting.state.regions[f"region-{formed}"]
    assert region.owner == "ashmoor"
    assert region.neighbours == ("brackwater", "corrin", "dunmere", "highfell")
    assert [each.id for each in acting.state.locations_in(region.id)] == taken
    assert production.produced(acting.state, "ashmoor").influence == 4


def test_a_new_region_needs_four_of_them_adjacent_and_a_name_of_its_own(acting):
    near = ["corrin-north", "corrin-south", "corrin-east"]
    acting.take("ashmoor", *near, "highfell-north", "dunmere-north")

    def form(*locations, name="The Marches"):
        acting.form_region(by="team-ashmoor", name=name, locations=[*near, *locations])

    with refused("A new Region takes 4 Occupied Locations."):
        form("corrin-north")
    with refused("Ashmoor does not occupy West Corrin."):
        form("corrin-west")
    with refused("do not lie in adjacent Regions"):
        form("highfell-north")
    with refused("There is a Region called corrin already."):
        form("dunmere-north", name="corrin")


def test_a_location_that_can_merge_does_not_go_into_a_new_region(choosing):
    choosing.take("ashmoor", *all_of("corrin")[:3])
    locations = [*all_of("corrin")[:3], "brackwater-east"]
    with refused("East Brackwater can merge, and so must."):
        choosing.form_region(by="team-ashmoor", name="The Marches", locations=locations)


def test_a_location_is_not_handed_to_its_holder(play):
    with refused("Ashmoor holds North Ashmoor already."):
        play.take("ashmoor", "ashmoor-north")
