from tests.umpire.rulers.scenes import refused
from umpire.engine.refusals import Malformed

FAIR = {"name": "Fair", "sphere": "economic", "cost": {"food": 2}, "gives": {"wealth": 1}}


def test_an_economic_action_of_the_gamemasters_own_always_succeeds(acting):
    fair = f"own-{acting.add_action(**FAIR)}"
    acting.take_action(by="team-ashmoor", action=fair)
    assert acting.purse("ashmoor") == {"wealth": 4, "materials": 3, "influence": 2, "might": 2}
    assert acting.view()["letters"] == []


def test_the_gamemaster_says_what_comes_of_any_other_and_the_ruler_hears_at_once(acting):
    decree = acting.take_action(by="team-ashmoor", action="decree", text="No hats")
    acting.give_report(letter=str(decree), text="The hatters riot")
    assert "The hatters riot" in acting.heard("team-ashmoor")
    assert "hat" not in acting.heard("team-corrin")


def test_a_building_of_the_gamemasters_own_is_built_like_any_other(acting):
    shrine = acting.add_building(
        name="Shrine", cost={"food": 1}, produces={"influence": 1}, upkeep={"wealth": 1}
    )
    acting.construct_building(by="team-ashmoor", kind=f"own-{shrine}", location="ashmoor-south")
    assert acting.go_to("start").purse("ashmoor").items() >= {"influence": 3, "wealth": 2}.items()


def test_no_two_share_a_name(acting):
    with refused("There is “Forge” already."):
        acting.add_building(name="forge", cost={"food": 1})
    with refused("There is “Establish Settlement” already."):
        acting.add_action(**FAIR | {"name": "establish settlement"})


def test_a_cost_is_changed_and_nothing_else_is(acting):
    before = acting.view()["prices"]["conversions"]
    for priced in "building:market", "action:decree", "establish_settlement":
        acting.change_cost(of=priced, cost={"might": 1})
    acting.construct_building(by="team-ashmoor", kind="market", location="ashmoor-south")
    acting.establish_settlement(by="team-ashmoor", location="ashmoor-west")
    assert acting.purse("ashmoor") == {"food": 2, "wealth": 3, "materials": 3, "influence": 2}
    assert str(acting.state.own_actions["decree"].cost) == "1 Might"
    assert acting.view()["prices"]["conversions"] == before
    with refused("Nothing called “standing” has a cost"):
        acting.change_cost(of="standing", cost={"might": 1})


def test_a_changed_cost_outlasts_an_amendment_unless_that_changes_it_too(acting):
    for priced in "send_agent", "issue_orders":
        acting.change_cost(of=priced, cost={"might": 1})
    acting.amend(costs=acting.state.pack.costs.model_dump() | {"send_agent": {"food": 2}})
    costs = acting.state.costs
    assert (str(costs.send_agent), str(costs.issue_orders)) == ("2 Food", "1 Might")


def test_each_costs_something_and_a_conversion_has_two_different_ends(acting):
    with refused("Every action costs something."):
        acting.add_action(name="Nap", sphere="economic")
    with refused("Every building costs something."):
        acting.add_building(name="Tent")
    with refused("needs both what it takes and what it gives", Malformed):
        acting.add_building(name="Pit", cost={"food": 1}, takes="food")
    with refused("something other than it takes", Malformed):
        acting.add_building(name="Pit", cost={"food": 1}, takes="food", gives="food")
    with refused("There is no action called “nap”."):
        acting.take_action(by="team-ashmoor", action="nap")


def test_there_is_room_for_a_hundred(play):
    play.amend(actions={f"a{n}": FAIR | {"name": f"Fair {n}"} for n in range(98)})
    with refused("There are 100 of those already"):
        play.add_action(**FAIR)
