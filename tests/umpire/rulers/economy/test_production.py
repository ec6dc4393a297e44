from tests.umpire.rulers.scenes import refused
from umpire.engine.refusals import Malformed
from umpire.rulers.economy import production


def produced(play, realm="ashmoor"):
    return dict(production.produced(play.state, realm).items())


def account(play, realm, heading):
    return [item for item in play.state.accounts[realm] if item.heading == heading]


def test_a_basic_resource_is_twice_one_attribute_plus_another(play):
    play.correct_location(location="ashmoor-west", attribute="agriculture")
    play.go_to("start")
    assert [item.working_out for item in account(play, "ashmoor", "production")[:3]] == [
        "2 × 2 Agriculture + 1 Commerce = 5",
        "2 × 1 Commerce + 1 Industry = 3",
        "2 × 1 Industry + 2 Agriculture = 4",
    ]


def test_settlements_produce_the_special_resources(play):
    assert produced(play).items() >= {"influence": 2, "might": 2}.items()
    play.correct_location(location="ashmoor-south", settlement="minor")
    assert produced(play).items() >= {"influence": 1, "might": 1}.items()
    play.correct_location(location="ashmoor-south", settlement="none")
    assert produced(play).keys() == {"food", "wealth", "materials"}


def test_upkeep_is_paid_out_of_production_and_the_rest_is_left_to_spend(play):
    play.go_to("start")
    assert list(play.purse("ashmoor").values()) == [2, 3, 3, 2, 2]
    assert "Ashmoor pays 1 Food in upkeep. Ashmoor has 2 Food, 3" in play.heard("team-ashmoor")


def test_an_army_eats_for_every_four_might_or_part_of_that(play):
    play.army("ashmoor", 4)
    play.army("corrin", 5)
    play.go_to("start")
    assert (play.purse("ashmoor").get("food"), play.purse("corrin").get("food")) == (1, None)


def test_settlements_are_paid_first_then_armies_by_age_each_whole_or_not_at_all(play):
    armies = [play.army("ashmoor", might) for might in (4, 8, 4)]
    play.go_to("start")
    assert [bool(play.state.armies[army].unpaid) for army in armies] == [False, True, False]


def test_an_unpaid_settlement_still_produces_but_its_garrison_dwindles(play):
    for quarter in "east", "south":
        play.correct_location(location=f"ashmoor-{quarter}", attribute="none")
    play.go_to("start")
    assert play.garrison("ashmoor-south") == 3
    assert play.purse("ashmoor")["might"] == 2


def test_unspent_resources_are_lost_at_the_end_of_turn(acting):
    assert acting.go_to("warfare").purse("ashmoor")
    assert acting.go_to("end").purse("ashmoor") == {}


def test_an_action_may_be_repeated_until_it_cannot_be_paid_for(acting):
    for _ in range(3):
        acting.send_messenger(by="team-ashmoor", to="corrin", text="Again")
    with refused("That takes 1 Wealth, and Ashmoor is 1 Wealth short."):
        acting.send_messenger(by="team-ashmoor", to="corrin", text="Again")


def test_no_override_pays_for_an_action(acting):
    with refused("Ashmoor is 1 Might short"):
        acting.raise_army(realm="ashmoor", region="ashmoor", might=3, override="Please")


def test_every_action_of_the_pack_costs_something_and_is_economic_political_or_military(play):
    costs = play.state.pack.costs
    for tag in type(costs).model_fields.keys() - {"standing"}:
        assert getattr(costs, tag)
        assert play.console.game.commands[tag].sphere in ("economic", "political", "military")


def test_the_gamemaster_gives_and_takes_resources_at_once(acting):
    acting.transfer(from_="ashmoor", to="corrin", resource="might", amount=2, reason="Tribute")
    assert (acting.purse("ashmoor").get("might"), acting.purse("corrin")["might"]) == (None, 4)
    assert "Tribute" in acting.heard("team-corrin")
    assert "Tribute" not in acting.heard("team-brackwater")


def test_a_transfer_needs_two_accounts_and_the_resources(acting):
    gift = {"resource": "food", "amount": 3}
    with refused("Ashmoor is 1 Food short"):
        acting.transfer(from_="ashmoor", to="bank", **gift)
    with refused("two different accounts"):
        acting.transfer(from_="ashmoor", to="ashmoor", **gift)
    with refused("There is no Realm called “road”"):
        acting.transfer(from_="road", to="ashmoor", **gift)
    with refused("“What” must be", Malformed):
        acting.transfer(from_="bank", to="ashmoor", resource="gold", amount=1)
