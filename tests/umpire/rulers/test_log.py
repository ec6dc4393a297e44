from app.console.log import Search


def under(play, realm, station="game"):
    log = play.console.log(play.console.stations[station])
    return [entry.seq for entry in log.latest(search=Search(team=realm))]


def test_work_that_names_only_its_settlement_is_found_under_its_realm(acting):
    acting.enrich("ashmoor")
    kind = next(iter(acting.state.building_kinds))
    acting.correct_location(location="ashmoor-south", name="Keep")
    begun = acting.construct_building(realm="ashmoor", kind=kind, location="ashmoor-south")
    assert "Ashmoor" not in acting.log()[-1].text
    assert begun in under(acting, "ashmoor")
    assert begun in under(acting, "ashmoor", "team-ashmoor")
    assert begun not in under(acting, "corrin")


def test_a_siege_is_found_under_the_realm_whose_garrison_fights(acting):
    acting.rename_region(region="brackwater", name="Fen")
    acting.besiege("ashmoor", 3, "brackwater-west")
    rolled = acting.go_to("warfare", turn=2).roll_conflict(attack=0, defence=0)
    assert {rolled, acting.confirm_result()} <= set(under(acting, "brackwater"))


def test_what_a_realm_did_is_still_found_once_it_has_another_name(acting):
    taken = acting.hand_over_location(location="greywood-north", to="corrin")
    renamed = acting.change_realm(realm="corrin", name="Greater Vale")
    assert under(acting, "corrin")[:2] == [renamed, taken]


def test_the_gamemaster_can_filter_by_a_realm_that_has_no_station(acting):
    sent = acting.send_messenger(realm="dunmere", to="corrin", text="Hail")
    assert under(acting, "dunmere")[0] == sent
    assert sent not in under(acting, "eastmarch") + under(acting, "dunmere", "team-corrin")
