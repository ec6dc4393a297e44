"""The titles, goals and places that the makers published, which the shipped pack tells in words."""

import pytest


@pytest.mark.parametrize(
    ("role", "title"),
    [
        ("captain-regent", "Captain Regent of the City"),
        ("fabian", "Captain Regent of the Vales"),
        ("messalina", "Mistress of Delight"),
        ("grand-necromancer", "Lord of the Undead Forces"),
        ("bretwalda-of-recruiting", "Keeper of the Treasury"),
        ("chief-whip", "Bretwalda of Equipment"),
    ],
)
def test_a_role_answers_to_its_published_title(shipped_pack, role, title):
    found = shipped_pack.roles[role]
    assert title in (found.name, *found.other_names)
    assert title in f"{found.name} {found.aims}"


@pytest.mark.parametrize(
    ("role", "goal"),
    [
        ("fabian", "each of you can veto the other"),
        ("captain-regent", "Each of you can veto the other"),
        ("chief-judge", "yours is the casting vote"),
        ("bretwalda-of-recruiting", "gold in your own purse"),
        ("grand-necromancer", "to be the Colossus"),
        ("first-speaker", "Thwart the Elves’ Grand Design"),
        ("first-envoy", "still serves the Grand Design"),
        ("wolf-clan-chief", "more heads than the Boar Clan"),
        ("boar-clan-chief", "more heads than the Wolf Clan"),
    ],
)
def test_a_role_is_given_its_published_goal(shipped_pack, role, goal):
    assert goal in shipped_pack.roles[role].aims


def test_the_blue_lake_lies_between_the_two_peaks_of_the_metal_mountains(shipped_pack):
    regions = sorted(shipped_pack.vales.regions.values(), key=lambda region: region.at)
    names = [region.name for region in regions if region.roads.keys() == {"metal-mountains"}]
    assert names == ["Mithril Mountain", "The Blue Lake", "Mount Emerald"]


def test_three_caravan_roads_lead_to_the_city_and_each_has_a_garrison(shipped_pack):
    posts = {lot.region for lot in shipped_pack.teams["urr"].troops if lot.region}
    assert len(posts) == 3
    assert all("urr" in shipped_pack.vales.regions[post].roads for post in posts)
