from tests.umpire.rulers.scenes import refused


def test_orders_stay_secret_until_the_warfare_phase_in_which_they_are_carried_out(acting):
    acting.besiege("ashmoor", 2, "brackwater-north")
    assert "North Brackwater" not in acting.go_to("action", turn=2).heard("team-brackwater")
    assert acting.view("team-brackwater")["sightings"] == []
    assert "Ashmoor besieges North Brackwater" in acting.go_to("warfare").heard("team-brackwater")


def test_in_warfare_everybody_sees_an_army_that_is_abroad_but_not_where_it_is_bound(acting):
    acting.besiege("ashmoor", 2, "corrin-north")
    seen = acting.go_to("warfare", turn=2).view("team-corrin")
    assert seen["sightings"] == [{"realm": "ashmoor", "region": "brackwater"}]
    assert seen["armies"] == seen["travellers"] == seen["conflicts"] == []


def test_new_orders_replace_the_old(acting):
    army = acting.besiege("ashmoor", 2, "brackwater-north")
    acting.order(army, "besiege", location="greywood-north")
    assert acting.go_to("warfare", turn=2).waiting() == ["the siege of North Greywood"]


def test_an_army_that_is_there_already_fights_this_turn(acting):
    acting.take("corrin", "ashmoor-north")
    acting.besiege("ashmoor", 2, "ashmoor-north")
    assert acting.go_to("warfare").waiting() == ["the siege of North Ashmoor"]


def test_a_guard_stays_abroad_until_it_is_ordered_home(acting):
    army = acting.army("ashmoor", 2)
    acting.order(army, "guard", region="brackwater")
    assert acting.go_to("action", turn=3).where(army) == "brackwater"
    acting.order(army, "return")
    assert acting.go_to("end").where(army) == "ashmoor"
    assert acting.state.armies[army].orders is None


def test_an_army_that_guards_a_region_of_its_own_realm_makes_its_home_there(acting):
    acting.reassign_region(region="greywood", owner="ashmoor")
    army = acting.army("ashmoor", 2)
    acting.order(army, "guard", region="greywood")
    assert acting.go_to("end", turn=2).state.travellers[army].home == "greywood"


def test_orders_name_a_place_and_an_enemy(acting):
    army = acting.army("ashmoor", 2)
    for words, errand, fields in (
        ("Pick the Location to besiege.", "besiege", {}),
        ("North Ashmoor is yours already.", "besiege", {"location": "ashmoor-north"}),
        ("Pick the Region that it marches to.", "guard", {}),
        ("Pick the Realm whose Armies", "attack", {"region": "greywood"}),
        ("Pick the Realm whose Armies", "attack", {"region": "ashmoor"}),
        ("There is no Realm called “x”.", "attack", {"region": "ashmoor", "enemy": "x"}),
    ):
        with refused(words):
            acting.order(army, errand, **fields)
