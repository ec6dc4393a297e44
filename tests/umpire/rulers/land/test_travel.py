from tests.umpire.rulers.scenes import refused


def places(play, traveller, phases):
    """Where it is as each of the next phases begins, until it leaves play."""
    seen = []
    for phase in phases:
        found = play.go_to(phase).state.travellers.get(str(traveller))
        seen.append(found and found.at)
    return seen


def test_an_army_strikes_next_door_and_is_home_the_same_turn(acting):
    army = acting.army("ashmoor", 2)
    acting.order(army, "attack", region="brackwater")
    assert places(acting, army, ["end", "start", "end"]) == ["ashmoor", "brackwater", "ashmoor"]


def test_a_messenger_goes_two_regions_and_back_in_a_turn_and_then_leaves_play(acting):
    letter = acting.send_messenger(by="team-ashmoor", to="corrin", text="Hail")
    assert places(acting, letter, ["end", "start", "end"]) == ["ashmoor", "corrin", None]


def test_on_a_longer_journey_an_army_waits_where_it_has_got_to_both_ways(acting):
    army = acting.army("ashmoor", 2)
    acting.order(army, "attack", region="dunmere")
    assert places(acting, army, ["start", "end"] * 5) == [
        *("brackwater", "brackwater", "corrin", "corrin", "dunmere"),
        *("corrin", "corrin", "brackwater", "brackwater", "ashmoor"),
    ]


def test_and_so_does_a_messenger_at_its_own_speed(acting):
    letter = acting.send_messenger(by="team-ashmoor", to="dunmere", text="Hail")
    expected = ["corrin", "corrin", "dunmere", "brackwater", "brackwater", None]
    assert places(acting, letter, ["start", "end"] * 3) == expected
    assert "waits in Corrin, 1 Region from Dunmere." in acting.heard("team-ashmoor")


def test_an_agent_has_the_speed_that_the_pack_gives(acting):
    acting.amend(speeds={"agent": 3})
    agent = acting.send_agent(by="team-ashmoor", region="highfell", mission="Look")
    assert acting.go_to("start").where(agent) == "dunmere"


def test_a_traveller_takes_the_quickest_way_or_the_one_that_its_ruler_names(acting):
    send = {"by": "team-ashmoor", "to": "corrin", "text": "Hail"}
    direct, round_about = (
        acting.send_messenger(**send),
        acting.send_messenger(**send, via=["greywood", "eastmarch"]),
    )
    ahead = {key: each.ahead for key, each in acting.state.travellers.items()}
    assert ahead[str(direct)] == ("brackwater", "corrin")
    assert ahead[str(round_about)] == ("greywood", "eastmarch", "brackwater", "corrin")


def test_the_way_home_is_a_shortest_one(acting):
    army = acting.army("ashmoor", 2)
    acting.order(army, "attack", region="brackwater", via=["greywood", "eastmarch"])
    assert acting.go_to("start", turn=4).where(army) == "brackwater"
    assert acting.go_to("end").where(army) == "ashmoor"


def test_a_route_goes_only_by_regions_that_exist(acting):
    with refused("There is no Region called “atlantis”."):
        acting.send_messenger(by="team-ashmoor", to="corrin", text="Hail", via=["atlantis"])


def test_a_messenger_goes_between_the_two_realms_nearest_regions(acting):
    acting.reassign_region(region="highfell", owner="ashmoor")
    letter = acting.send_messenger(by="team-ashmoor", to="dunmere", text="Hail")
    messenger = acting.state.travellers[str(letter)]
    assert (messenger.at, messenger.ahead) == ("highfell", ("dunmere",))


def test_a_traveller_whose_road_is_cut_takes_another(acting):
    letter = acting.send_messenger(by="team-ashmoor", to="brackwater", text="Hail")
    acting.link_regions(region="ashmoor", other="brackwater", linked=False)
    assert acting.state.travellers[str(letter)].ahead == ("greywood", "eastmarch", "brackwater")


def test_an_army_whose_home_is_lost_makes_for_its_realms_nearest_region(acting):
    army = acting.army("ashmoor", 2)
    acting.reassign_region(region="greywood", owner="ashmoor")
    acting.reassign_region(region="ashmoor", owner="corrin")
    assert acting.go_to("end").where(army) == "greywood"


def test_with_no_region_left_it_is_back_but_not_home(acting):
    acting.order(acting.army("ashmoor", 2), "attack", region="brackwater")
    acting.order(acting.army("corrin", 2), "attack", region="dunmere")
    acting.go_to("start").reassign_region(region="ashmoor", owner="corrin")
    heard = acting.go_to("end").heard()
    assert "Army 1 of Ashmoor returns to Ashmoor." in heard
    assert "Army 1 of Corrin comes home to Corrin." in heard


def test_a_realm_with_no_region_neither_sends_nor_receives(acting):
    acting.reassign_region(region="corrin")
    with refused("Corrin has no Region left to send anybody from."):
        acting.send_messenger(by="team-corrin", to="ashmoor", text="Help")
    with refused("Corrin has no Region left for a Messenger to go to."):
        acting.send_messenger(by="team-ashmoor", to="corrin", text="Alas")
