from tests.umpire.rulers.scenes import refused

ASHMOOR = {"by": "team-ashmoor"}


def test_an_army_is_paid_for_by_its_might_and_numbered_unless_it_is_named(acting):
    acting.raise_army(**ASHMOOR, region="ashmoor", might=1)
    acting.raise_army(**ASHMOOR, region="ashmoor", might=1, name="The Guard")
    assert acting.purse("ashmoor") == {"food": 2, "wealth": 1, "materials": 3, "influence": 2}
    assert [army["name"] for army in acting.view()["armies"]] == ["Army 1", "The Guard"]


def test_an_army_is_raised_in_its_own_realm_and_within_the_most_might(acting):
    with refused("Greywood is not a Region of Ashmoor."):
        acting.raise_army(**ASHMOOR, region="greywood", might=1)
    with refused("An Army has at most 12 Might."):
        acting.raise_army(**ASHMOOR, region="ashmoor", might=13)


def test_an_army_is_reinforced_only_in_its_own_realm(acting):
    army, abroad = acting.army("ashmoor", 10), acting.army("ashmoor", 1, "greywood")
    with refused("is abroad"):
        acting.reinforce_army(**ASHMOOR, army=abroad, might=1)
    acting.reinforce_army(**ASHMOOR, army=army, might=2)
    assert acting.state.armies[army].might == 12
    with refused("at most 12 Might"):
        acting.reinforce_army(**ASHMOOR, army=army, might=1)


def test_an_army_told_to_disband_still_fights_and_leaves_play_at_the_end_of_turn(acting):
    army = acting.besiege("ashmoor", 2, "greywood-north")
    acting.go_to("action").disband_army(**ASHMOOR, army=army)
    with refused("has been told to disband already"):
        acting.disband_army(**ASHMOOR, army=army)
    acting.go_to("warfare").confirm_result(winner="attack")
    assert army in acting.state.armies
    assert army not in acting.go_to("end").state.armies


def test_an_unpaid_army_leaves_play_at_the_end_of_turn(play):
    army = play.army("ashmoor", 12)
    assert army in play.go_to("warfare").state.armies
    assert army not in play.go_to("end").state.armies
    assert "Army 1 of Ashmoor leaves play, unpaid." in play.heard("team-ashmoor")


def test_unless_its_ruler_finds_the_pay_in_the_action_phase(play):
    army = play.army("ashmoor", 12)
    play.go_to("action").transfer(from_="bank", to="ashmoor", resource="food", amount=1)
    play.pay_army(**ASHMOOR, army=army)
    with refused("has been paid this turn"):
        play.pay_army(**ASHMOOR, army=army)
    assert army in play.go_to("end").state.armies


def test_another_realms_army_gets_the_same_answer_as_none(acting):
    for army in acting.army("corrin", 2), "none":
        with refused("Ashmoor has no such Army."):
            acting.disband_army(**ASHMOOR, army=army)
