from tests.umpire.rulers.scenes import refused


def test_a_realm_arises_in_play_with_land_arms_and_a_station_of_its_own(acting):
    entry = acting.add_realm(name="Norland", ruler="Queen Ysolde", region="highfell")
    realm = f"realm-{entry}"
    assert acting.state.regions_of(realm) == ["highfell"]
    assert acting.console.keys[f"team-{realm}"].key
    assert len({each.colour for each in acting.state.realms.values()}) == 6
    assert "The Realm of Norland arises, ruled by Queen Ysolde." in acting.heard("hall")
    with refused("There is a Realm called norland already."):
        acting.add_realm(name="norland", ruler="Another", region="greywood")
    acting.undo(target=entry)
    assert f"team-{realm}" not in acting.console.stations
    assert acting.state.regions["highfell"].owner is None


def test_a_new_realm_produces_in_the_next_turn(acting):
    realm = f"realm-{acting.add_realm(name='Norland', ruler='Ysolde', region='corrin')}"
    assert acting.go_to("action", turn=2).purse(realm) == acting.purse("ashmoor")


def test_a_removed_realm_leaves_wild_land_and_nothing_else_and_undo_brings_it_all_back(acting):
    acting.enrich("corrin")
    acting.army("corrin", 2, "greywood")
    acting.take("corrin", "greywood-north")
    acting.send_messenger(realm="corrin", to="ashmoor", text="Farewell")
    acting.host_assembly(realm="corrin")
    before = acting.state
    removal = acting.remove_realm(realm="corrin")
    state = acting.state
    assert not any(state.holder(each) == "corrin" for each in state.locations.values())
    assert not any([state.armies, state.travellers, state.assemblies, acting.purse("corrin")])
    assert "team-corrin" not in acting.console.stations
    assert "corrin" not in acting.view()["awaited"]
    for deed in acting.remove_realm, acting.say_done:
        with refused("The Realm of Corrin is no more."):
            deed(realm="corrin")
    with refused("The Realm of Corrin is no more."):
        acting.reassign_region(region="corrin", owner="corrin")
    acting.undo(target=removal)
    assert acting.state == before
    assert "team-corrin" in acting.console.stations


def test_a_removed_realms_letters_are_kept_and_call_for_no_answer_and_its_treaties_end(acting):
    acting.enrich("corrin")
    for title in "First", "Second":
        acting.draft_treaty(realm="corrin", to="brackwater", title=title, text="Peace")
    acting.go_to("action", turn=2)
    agreed, ignored = acting.state.letters
    acting.reply(realm="brackwater", letter=agreed, accepts=True)
    with refused("A bargain between Corrin and Brackwater is on the road."):
        acting.remove_realm(realm="corrin")
    acting.go_to("action", turn=3).remove_realm(realm="corrin")
    assert acting.state.treaties[agreed].until == 3
    (letter,) = (each for each in acting.letters("brackwater") if each["id"] == ignored)
    assert (letter["text"], letter["needs_an_answer"]) == ("Peace", False)


def test_a_realm_is_not_removed_in_the_middle_of_a_siege_nor_is_the_last(acting):
    acting.besiege("ashmoor", 2, "brackwater-north")
    acting.go_to("warfare", turn=2)
    with refused("Brackwater has a part in the siege of North Brackwater."):
        acting.remove_realm(realm="brackwater")
    acting.call_off_conflict(conflict=next(iter(acting.state.conflicts)))
    for realm in "brackwater", "corrin", "dunmere", "eastmarch":
        acting.remove_realm(realm=realm)
    with refused("Ashmoor is the only Realm."):
        acting.remove_realm(realm="ashmoor")


def test_no_report_is_owed_to_a_removed_realms_agent(acting):
    acting.enrich("corrin")
    acting.send_agent(realm="corrin", region="dunmere", mission="Count the spears")
    acting.go_to("action", turn=2).remove_realm(realm="corrin")
    with refused("The Realm of Corrin is no more."):
        acting.give_report(letter=next(iter(acting.state.letters)), text="Forty")
