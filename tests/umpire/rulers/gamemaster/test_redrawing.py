from tests.umpire.rulers.scenes import refused, small_world
from umpire.rulers.pack.world import MOST_REGIONS


def with_regions(play, *keys):
    more = {
        key: {"name": key, "at": (number, 0), "neighbours": ["highfell"]}
        for number, key in enumerate(keys)
    }
    play.amend(map={"regions": small_world().map.model_dump()["regions"] | more})


def test_a_renamed_region_renames_its_locations(play):
    play.rename_region(region="greywood", name="Mirkholt")
    assert play.state.location_name("greywood-north") == "North Mirkholt"
    with refused("There is a Region called MIRKHOLT already."):
        play.rename_region(region="corrin", name="MIRKHOLT")
    with refused("That changes nothing."):
        play.rename_region(region="corrin", name="Corrin")


def test_a_region_is_given_to_a_realm_or_to_the_wild(play):
    play.reassign_region(region="greywood", owner="corrin")
    play.reassign_region(region="corrin")
    assert play.state.regions_of("corrin") == ["greywood"]
    with refused("Corrin is Wild already."):
        play.reassign_region(region="corrin")
    with refused("Greywood belongs to Corrin already."):
        play.reassign_region(region="greywood", owner="corrin")


def test_its_new_owner_no_longer_occupies_it_but_others_do(play):
    play.take("ashmoor", "highfell-north")
    play.take("corrin", "highfell-east")
    play.reassign_region(region="highfell", owner="ashmoor")
    assert [each.occupier for each in play.state.locations_in("highfell")[:2]] == [None, "corrin"]


def test_a_border_is_seen_from_both_sides(play):
    play.link_regions(region="highfell", other="ashmoor")
    play.link_regions(region="dunmere", other="highfell", linked=False)
    assert play.state.regions["highfell"].neighbours == ("ashmoor",)
    assert play.state.regions["ashmoor"].neighbours == ("brackwater", "greywood", "highfell")


def test_the_map_stays_in_one_piece(play):
    for words, other, linked in (
        ("That would cut off Highfell.", "dunmere", False),
        ("Highfell and Dunmere are neighbours already.", "dunmere", True),
        ("Highfell and Corrin are not neighbours.", "corrin", False),
        ("A Region is not its own neighbour.", "highfell", True),
    ):
        with refused(words):
            play.link_regions(region="highfell", other=other, linked=linked)


def test_an_added_region_has_four_locations_and_three_attributes(play):
    region = f"region-{play.add_region(name='Ultima', neighbours=['highfell'], owner='corrin')}"
    assert [bool(each.attribute) for each in play.state.locations_in(region)].count(True) == 3
    assert len(play.state.locations_in(region)) == 4
    assert region in play.state.regions["highfell"].neighbours


def test_it_never_takes_the_key_of_one_in_the_pack(play):
    with_regions(play, "region-3")
    assert play.add_region(name="Ultima", neighbours=["highfell"]) == 3
    assert len(play.state.regions) == 9


def test_the_map_can_be_full(play):
    with_regions(play, *(f"far-{n}" for n in range(MOST_REGIONS - len(play.state.regions))))
    with refused("The map has room for 80 Regions, and is full."):
        play.add_region(name="Ultima", neighbours=["highfell"])


def test_what_a_location_holds_can_be_changed(play):
    play.correct_location(location="ashmoor-north", settlement="major", name="Newton")
    assert "holds Industry and the Major Settlement of Newton." in play.heard("hall")
    with refused("There is no Settlement to name."):
        play.correct_location(location="ashmoor-west", name="Nowhere")
    with refused("That changes nothing."):
        play.correct_location(location="ashmoor-north", attribute="industry")


def test_a_region_is_moved_on_the_drawn_map_or_on_the_picture_but_not_onto_another(acting):
    acting.move_region(region="corrin", at=[60, 10])
    acting.move_region(region="corrin", pin=[12.5, 40])
    (corrin,) = (each for each in acting.view("hall")["regions"] if each["id"] == "corrin")
    assert (corrin["at"], corrin["pin"]) == ([60, 10], [12.5, 40])
    with refused("Ashmoor lies just there."):
        acting.move_region(region="corrin", at=[14, 42])
    with refused("That changes nothing."):
        acting.move_region(region="corrin", at=[60, 10])


def test_a_removed_region_leaves_its_borders_and_its_travellers_to_a_neighbour(acting):
    army = acting.besiege("ashmoor", 2, "brackwater-north")
    guest = acting.army("dunmere", 1, "brackwater")
    before = acting.state
    removal = acting.remove_region(region="brackwater")
    assert "Brackwater is taken off the map, and Ashmoor has its borders." in acting.heard("hall")
    assert acting.state.regions["ashmoor"].neighbours == ("corrin", "eastmarch", "greywood")
    assert (acting.where(guest), acting.state.locations_in("brackwater")) == ("ashmoor", [])
    acting.undo(target=removal)
    assert acting.state == before
    acting.remove_region(region="brackwater")
    assert acting.go_to("warfare", turn=2).waiting() == []
    assert acting.where(army) == "ashmoor"


def test_a_region_is_not_removed_from_under_a_siege_nor_is_the_last(acting):
    acting.besiege("ashmoor", 2, "greywood-north")
    acting.go_to("warfare", turn=2)
    with refused("First settle or call off the siege of North Greywood."):
        acting.remove_region(region="greywood")
    for region in [key for key in acting.state.regions if key != "greywood"]:
        acting.remove_region(region=region)
    with refused("Greywood is the only Region."):
        acting.remove_region(region="greywood")
