from tests.umpire.rulers.scenes import refused
from umpire.engine.refusals import Malformed

FOOD_FOR_MIGHT = {"gives": {"food": 2}, "wants": {"might": 1}}


def offer(play, to="brackwater", **terms):
    return str(play.offer_exchange(by="team-ashmoor", to=to, **(terms or FOOD_FOR_MIGHT)))


def answer(play, letter, accepts):
    play.reply(by="team-brackwater", letter=letter, accepts=accepts)


def traded(play, realm):
    return [str(item.gained) for item in play.state.accounts[realm] if item.heading == "trade"]


def test_what_is_offered_leaves_with_the_messenger(acting):
    offer(acting)
    assert acting.purse("ashmoor") == {"wealth": 2, "materials": 3, "influence": 1, "might": 2}


def test_once_it_is_accepted_the_goods_come_in_at_the_next_start_of_turn(acting):
    letter = offer(acting)
    answer(acting.go_to("action"), letter, accepts=True)
    assert acting.purse("brackwater").items() >= {"food": 2, "might": 1}.items()
    acting.go_to("start")
    assert (traded(acting, "ashmoor"), traded(acting, "brackwater")) == (["1 Might"], ["2 Food"])


def test_from_afar_the_return_waits_for_the_messenger_to_be_home(acting):
    letter = offer(acting, to="dunmere")
    acting.go_to("action", turn=3).reply(realm="dunmere", letter=letter, accepts=True)
    assert traded(acting.go_to("start"), "dunmere") == ["2 Food"]
    assert traded(acting, "ashmoor") == []
    assert traded(acting.go_to("start"), "ashmoor") == ["1 Might"]


def test_if_it_is_declined_the_goods_come_back(acting):
    letter = offer(acting)
    answer(acting.go_to("action"), letter, accepts=False)
    acting.go_to("start")
    assert (traded(acting, "ashmoor"), traded(acting, "brackwater")) == (["2 Food"], [])


def test_one_that_is_not_answered_that_turn_lapses_and_the_goods_come_back(acting):
    letter = offer(acting)
    assert traded(acting.go_to("action", turn=3), "ashmoor") == ["2 Food"]
    assert acting.letters("ashmoor")[0]["text"] == "No answer was given."
    with refused("That has been answered already."):
        answer(acting, letter, accepts=True)


def test_nobody_offers_or_accepts_what_they_cannot_pay(acting):
    with refused("That takes 4 Wealth and 1 Influence, and Ashmoor is 1 Wealth short."):
        offer(acting, gives={"wealth": 3})
    letter = offer(acting, wants={"might": 3})
    with refused("Brackwater is 1 Might short"):
        answer(acting.go_to("action"), letter, accepts=True)


def test_an_exchange_moves_something_within_reason(acting):
    with refused("must give something or want something", Malformed):
        offer(acting, text="Well?")
    with refused("Food cannot be more than 99", Malformed):
        offer(acting, wants={"food": 100})


def test_locations_change_hands_when_the_yes_is_delivered_and_then_merge(acting):
    letter = offer(acting, gives_location="ashmoor-north", wants_location="brackwater-east")
    answer(acting.go_to("action"), letter, accepts=True)
    assert "ashmoor-north" in acting.go_to("start").state.locations
    locations = acting.go_to("action").state.locations
    assert locations["ashmoor-west"].attribute == "agriculture"
    assert locations["brackwater-west"].attribute == "industry"


def test_a_location_is_offered_or_asked_for_only_of_its_holder(acting):
    with refused("Ashmoor does not hold North Corrin."):
        offer(acting, gives_location="corrin-north")
    with refused("Brackwater does not hold North Corrin."):
        offer(acting, wants_location="corrin-north")


def test_an_exchange_whose_location_has_been_lost_can_only_be_declined(acting):
    giving = offer(acting, gives_location="ashmoor-north")
    wanting = offer(acting, wants_location="brackwater-north")
    acting.take("corrin", "ashmoor-north", "brackwater-north")
    acting.go_to("action")
    for letter, loser in (giving, "Ashmoor"), (wanting, "Brackwater"):
        with refused(f"{loser} no longer holds its Location in this Exchange"):
            answer(acting, letter, accepts=True)
        answer(acting, letter, accepts=False)


def test_a_location_that_is_lost_while_the_yes_travels_stays_lost(acting):
    letter = offer(acting, gives_location="ashmoor-north")
    answer(acting.go_to("action"), letter, accepts=True)
    acting.take("corrin", "ashmoor-north")
    assert "no longer holds the Location that" in acting.go_to("action").heard("team-brackwater")
    assert acting.state.locations["ashmoor-north"].occupier == "corrin"
