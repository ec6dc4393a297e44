"""What a Ruler is told that an action would cost, and when it would bear fruit."""

import pytest

from umpire.engine.refusals import Forbidden
from umpire.rulers.base import Action
from umpire.rulers.pack.goods import Goods
from umpire.rulers.views.menu import offers
from umpire.rulers.views.quotes import commands_for_a_realm


def view(play, station="team-ashmoor"):
    return play.console.view(play.console.stations[station])


def council(play, station="team-ashmoor"):
    return view(play, station).council("ashmoor")


def offer(play, tag):
    return next(each for each in offers(council(play)) if each.tag == tag)


def test_the_menu_has_every_action_but_the_reply_which_goes_with_its_letter(acting):
    actions = {tag for tag, kind in commands_for_a_realm().items() if issubclass(kind, Action)}
    assert {each.tag for each in offers(council(acting))} == actions - {"reply"}


def test_a_cost_includes_the_messenger_and_is_times_the_might(acting):
    assert offer(acting, "draft_treaty").cost == Goods(wealth=1, influence=1)
    before = acting.state
    quote = council(acting).quote({"type": "raise_army", "region": "ashmoor", "might": 3})
    assert (quote.cost, quote.why_not) == (Goods(wealth=3, might=3), "1 Might short")
    assert acting.state is before


def test_an_action_with_no_target_keeps_its_cost_and_says_why_not(acting):
    it = offer(acting, "issue_orders")
    assert (it.cost, it.why_not) == (Goods(materials=1), "You have no Army")


def test_only_the_gamemaster_is_offered_actions_in_another_phase(play):
    play.go_to("start")
    assert {each.why_not for each in offers(council(play))} == {"Only in the Action phase"}
    assert "" in {each.why_not for each in offers(council(play, station="game"))}


def test_an_army_strikes_and_is_home_again_in_the_turns_that_were_foretold(acting):
    army = acting.army("ashmoor", 2)
    orders = {"army": army, "errand": "besiege", "location": "corrin-north"}
    trip = council(acting).quote({"type": "issue_orders", **orders}).trip
    assert (trip.regions, trip.arrives) == (("Ashmoor", "Brackwater", "Corrin"), "Autumn of year 1")
    acting.issue_orders(realm="ashmoor", **orders)
    acting.go_to("warfare", turn=3).confirm_result(winner="nobody")
    assert view(acting.go_to("end")).arrivals == {army: "Winter of year 1"}
    assert view(acting.go_to("action")).arrivals == {army: "this turn"}
    assert acting.go_to("end").state.travellers[army].leg == "home"


def test_the_nearest_come_first_with_the_turns_that_each_takes(acting):
    turns = [(each.region.id, each.turns) for each in council(acting).destinations("army")]
    assert (turns[0], turns[-1]) == (("ashmoor", 0), ("highfell", 4))
    assert [(realm.id, turns) for realm, turns in council(acting).others][-1] == ("dunmere", 2)


def test_a_letter_is_new_in_the_turn_of_its_delivery_even_after_one_just_like_it(acting):
    def send():
        return str(acting.send_messenger(realm="brackwater", to="ashmoor", text="Hail."))

    first = send()
    assert view(acting).newly_come == ()
    assert view(acting.go_to("action")).newly_come == (first,)
    second = send()
    assert view(acting.go_to("action")).newly_come == (second,)
    assert view(acting.go_to("action")).newly_come == ()


def test_a_realm_is_seen_as_its_ruler_sees_it_and_by_no_other_ruler(acting):
    acting.send_messenger(realm="brackwater", to="ashmoor", text="On the road.")
    assert council(acting, station="game").view.letters == ()
    assert view(acting).arrivals == {}
    for station in "team-corrin", "hall":
        with pytest.raises(Forbidden):
            council(acting, station=station)
