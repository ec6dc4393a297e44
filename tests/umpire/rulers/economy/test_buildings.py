from tests.umpire.rulers.scenes import refused

ASHMOOR = {"by": "team-ashmoor"}


def build(play, kind, location="ashmoor-south"):
    play.enrich("ashmoor", 3)
    return str(play.construct_building(**ASHMOOR, kind=kind, location=location))


def test_building_work_completes_at_the_next_start_of_turn(acting):
    forge = build(acting, "forge")
    with refused("Nothing is converted at the Forge of Ashmoor Keep while there is work on it."):
        acting.convert(**ASHMOOR, building=forge)
    assert not acting.go_to("end").town("ashmoor-south").buildings[0].stands
    assert acting.go_to("start").town("ashmoor-south").buildings[0].stands


def test_a_building_produces_in_the_very_turn_that_it_is_complete(acting):
    build(acting, "mill")
    assert [acting.go_to("start").purse("ashmoor")["food"] for _ in range(2)] == [2, 3]


def test_a_special_resource_converts_at_two_basics_either_way(acting):
    forge, guildhall = build(acting, "forge"), build(acting, "guildhall")
    acting.go_to("action").convert(**ASHMOOR, building=forge)
    acting.convert(**ASHMOOR, building=guildhall, times=2)
    assert acting.purse("ashmoor") == {"food": 2, "wealth": 7, "materials": 1, "might": 3}
    with refused("Ashmoor is 1 Materials short"):
        acting.convert(**ASHMOOR, building=forge)


def test_a_building_may_have_a_price_of_its_own(acting):
    market = build(acting, "market")
    acting.go_to("action").convert(**ASHMOOR, building=market)
    assert "Ashmoor converts 2 Wealth into 1 Food." in acting.heard("team-ashmoor")


def test_walls_add_to_the_garrison_and_convert_nothing(acting):
    walls = build(acting, "walls")
    assert acting.go_to("action", turn=3).garrison("ashmoor-south") == 6
    with refused("Nothing is converted at the Walls of Ashmoor Keep."):
        acting.convert(**ASHMOOR, building=walls)


def test_demolition_stops_a_building_now_and_completes_at_the_next_start_of_turn(acting):
    forge = build(acting, "forge")
    acting.go_to("action").demolish_building(**ASHMOOR, building=forge)
    with refused("while there is work on it"):
        acting.convert(**ASHMOOR, building=forge)
    with refused("Work has already begun on pulling down"):
        acting.demolish_building(**ASHMOOR, building=forge)
    assert acting.go_to("end").town("ashmoor-south").buildings
    assert not acting.go_to("start").town("ashmoor-south").buildings


def test_a_building_needs_a_finished_settlement_with_room(acting):
    acting.establish_settlement(**ASHMOOR, location="ashmoor-west")
    with refused("is not finished yet"):
        build(acting, "forge", "ashmoor-west")
    for _ in range(3):
        build(acting, "forge")
    with refused("Ashmoor Keep has room for 3 buildings, and is full."):
        build(acting, "forge")
    with refused("There is no kind of building called “folly”."):
        build(acting, "folly")


def test_a_ruler_uses_only_their_own_buildings(acting):
    forge = build(acting, "forge")
    with refused("Corrin does not hold South Ashmoor."):
        acting.demolish_building(by="team-corrin", building=forge)
    with refused("There is no such building."):
        acting.convert(**ASHMOOR, building="none")


def test_work_stops_while_a_settlement_is_occupied(acting):
    build(acting, "forge")
    acting.take("corrin", "ashmoor-south")
    assert not acting.go_to("start").town("ashmoor-south").buildings[0].stands


def test_buildings_go_with_a_settlement_that_merges(acting):
    forge = build(acting, "forge")
    acting.take("brackwater", "ashmoor-south")
    acting.go_to("action").convert(by="team-brackwater", building=forge)
    assert acting.purse("brackwater")["might"] == 5
