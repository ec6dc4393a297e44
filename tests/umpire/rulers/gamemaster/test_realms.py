from tests.umpire.rulers.scenes import refused


def test_a_realm_has_a_station_only_while_a_player_rules_it(play):
    play.change_realm(realm="dunmere", played_by="player", ruler="Tavish")
    play.change_realm(realm="corrin", played_by="gamemaster")
    assert list(play.console.stations) == [
        *("game", "hall"),
        *("team-ashmoor", "team-brackwater", "team-dunmere"),
    ]


def test_a_realm_is_renamed_but_not_after_another(play):
    play.change_realm(realm="corrin", name="Greater Corrin")
    assert play.console.stations["team-corrin"].name == "Greater Corrin"
    with refused("There is a Realm called ashmoor already."):
        play.change_realm(realm="corrin", name="ashmoor")
    with refused("That changes nothing."):
        play.change_realm(realm="corrin")


def test_an_army_that_is_granted_abroad_makes_for_home(acting):
    army = acting.army("ashmoor", 2, "greywood")
    assert acting.go_to("end").where(army) == "ashmoor"


def test_an_armys_might_is_set_and_with_none_it_leaves_play_and_its_siege(acting):
    army = acting.besiege("ashmoor", 2, "greywood-north")
    acting.go_to("warfare", turn=2).correct_army(army=army, might=5)
    assert acting.view()["conflicts"][0]["attack"]["might"] == 5
    with refused("That changes nothing."):
        acting.correct_army(army=army, might=5)
    acting.correct_army(army=army, might=0)
    assert acting.waiting() == []
    with refused("There is no such Army."):
        acting.correct_army(army=army, might=1)
