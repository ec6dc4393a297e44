import pytest

from app.live import forms
from tests.play import Play, in_memory
from tests.umpire.properties import Meanings
from tests.umpire.scenes import (
    PRINCE,
    URR,
    amend,
    assert_undone_cleanly,
    hand_over,
    held,
    last_said,
    readers,
    refused,
)
from tests.umpire.urr.test_properties import may_differ
from tests.umpire.urr.walks.goods import GoodsWalker
from tests.umpire.urr.walks.storms import answer
from umpire.engine.refusals import Malformed, Refusal
from umpire.urr.economy import bills, goods, growth
from umpire.urr.game import RULES

RED, LONG = "redbeards", "longbeards"
SILK = {"name": "bales of silk", "price": 10, "price_falls_percent": 50, "lot": 2}
WHY = {"reason": "So ruled"}


@pytest.fixture
def game(published):
    return published


def with_silk(play, **changes):
    """The plain pack, with one good of which Urr has 10."""
    amend(play, goods={"silk": SILK | changes}, teams__urr__goods={"silk": 10})


def statement(play, team):
    log = play.console.log(play.console.stations[f"team-{team}"])
    return [(line.resource, line.change, line.reason) for line in log.statement(team)]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("transfer", {"from_": "gnomes", "to": URR, "resource": "mountain-crop", "amount": 1}),
        ("sell_goods", {"team": URR, "good": "treasure", "amount": 5}),
        ("eat_goods", {"team": RED, "good": "cattle", "amount": 5}),
        ("take_goods", {"team": PRINCE, "good": "dead", "site": "graveyard-1"}),
        ("take_goods", {"good": "dead", "site": "field-1", "amount": 1}),
        ("recount_goods", {"team": URR, "good": "heads", "amount": 5}),
        ("recount_goods", {"site": "weigh-house", "good": "treasure", "amount": 5}),
        ("change_guests", {"team": URR, "guests": 5}),
        ("seize_crops", {"field": "field-2"}),
        ("buy_crops", {"field": "field-2", "price": 2}),
    ],
)
def test_each_is_undone_cleanly_and_refuses_a_name_that_stands_for_nothing(game, command, fields):
    assert_undone_cleanly(game, command, **fields)
    for name in (name for name, value in fields.items() if isinstance(value, str)):
        with refused("called “atlantis”", Malformed if name == "resource" else Refusal):
            getattr(game, command)(**fields | {name: "atlantis"}, override="Please")


def test_a_team_knows_only_of_goods_that_have_come_its_way(game):
    assert list(game.view("team-urr")["goods"]) == ["treasure"]
    assert list(game.view("team-wolf-clan")["goods"]) == ["cattle", "heads"]
    assert game.view("hall")["goods"] == game.view("table-1")["holdings"] == {}
    for good in "borer", "atlantis":
        with refused(f"There is no good called “{good}”", Malformed):
            game.offer_transfer(by="team-urr", to=RED, resource=good, amount=1)
        with refused(f"There is no good called “{good}”", Malformed):
            game.offer_transfer(
                by="team-urr", to=RED, resource="gold", amount=1, in_return=1, paid_in=good
            )


def test_goods_are_offered_for_gold_or_bartered(game):
    offer = {"by": "team-redbeards", "to": URR, "resource": "cattle", "amount": 2, "in_return": 5}
    game.offer_transfer(**offer)
    assert last_said(game, "team-urr") == "Redbeards offer Urr 2 cattle for 5 gold."
    assert "cattle" in game.view("team-urr")["goods"]
    game.confirm_offer(offer=str(game.offer_transfer(**offer, paid_in="food")))
    assert [held(game, URR, each) for each in ("cattle", "food")] == [2, 5]
    with refused("two different things"):
        game.offer_transfer(**offer, paid_in="cattle")


def test_an_agreement_can_be_paid_in_goods(game):
    pact = game.record_agreement(parties=[URR, LONG], text="Arms", proven=True)
    term = game.agree_payment(agreement=str(pact), payer=LONG, to=URR, amount=1, resource="weapons")
    assert "Longbeards pay Urr 1 set of good weapons" in last_said(game)
    game.carry_out_term(due=str(term))
    assert held(game, URR, "weapons") == 1


def test_the_price_falls_lot_by_lot_however_a_sale_is_split(play):
    with_silk(play)
    assert goods.offered(play.state, "silk", 5) == 10 + 10 + 5 + 5 + 2
    for amount in 1, 2, 1:
        play.sell_goods(team=URR, good="silk", amount=amount)
    assert (held(play, URR), readers(play)) == (230, {"team-urr"})
    assert goods.offered(play.state, "silk", 1_000_000) == 9


def test_an_umpire_names_the_price_of_what_has_none(game):
    with refused("There is no going price for cattle"):
        game.sell_goods(team=RED, good="cattle", amount=10)
    game.sell_goods(team=RED, good="cattle", amount=10, price=1.15)
    assert last_said(game) == "Redbeards sell 10 cattle for 11 gold."


def test_a_sale_stands_when_an_earlier_one_is_undone(play):
    with_silk(play)
    first = play.sell_goods(team=URR, good="silk", amount=2)
    play.sell_goods(team=URR, good="silk", amount=2)
    play.undo(target=first)
    assert (held(play, URR), held(play, URR, "silk")) == (210, 8)


def test_growth_is_on_the_teams_statement_and_in_its_log_alone(game):
    game.end_turn()
    assert statement(game, RED)[0] == ("cattle", 3, "Growth")
    (entry,) = game.console.journal.active_entries(after=game.console.seq - 1)
    told = {line.text: line.readers for line in entry.lines}
    assert told["Redbeards gain 3 cattle by growth."] == ("team-redbeards",)
    assert told["Longbeards make 20 treasure."] == ("team-longbeards",)


def test_a_team_is_shown_what_it_will_gain_unless_no_week_is_to_come(game):
    def coming():
        return [each["coming"] for each in game.view("team-redbeards")["holdings"][RED]]

    assert coming() == [3]
    game.correct_turn(number=13, week=16, **WHY)
    assert coming() == [0]


def test_what_has_grown_stands_when_an_earlier_entry_is_undone(game):
    moved = game.transfer(from_=RED, to=URR, resource="cattle", amount=30)
    game.end_turn()
    game.undo(target=moved)
    assert game.state.turn.number == 2
    assert [held(game, team, "cattle") for team in (RED, URR)] == [82, 1]


def test_a_week_that_is_played_again_grows_no_goods_again_even_after_the_crops_have_stopped(game):
    amend(game, food__grows_until_week=1)
    game.end_turn()
    game.correct_turn(number=1, week=1, **WHY)
    game.end_turn()
    assert (held(game, RED, "cattle"), held(game, LONG, "treasure")) == (83, 620)


def test_nothing_is_handed_out_while_the_market_is_on_paper(game):
    game.leave_on_paper(job="market")
    game.end_turn()
    assert held(game, RED, "cattle") == 80


def test_what_was_picked_ripens_for_nobody_but_a_recount_picks_nothing(game):
    game.recount_goods(team="gnomes", good="mountain-crop", amount=24)
    game.end_turn()
    game.transfer(from_="gnomes", to=URR, resource="mountain-crop", amount=1)
    game.end_turn()
    assert [held(game, team, "mountain-crop") for team in ("gnomes", URR)] == [43, 1]


def test_a_good_grows_at_its_sites_and_in_a_teams_hands_by_one_rule(play):
    grows = {"per": "week", "amount": 1, "one_for_every": 5, "up_to": 15, "until_week": 3}
    with_silk(play, grows=grows, lies_at={"camp": 10, "field-1": 1})
    play.end_turn()
    assert (play.state.lying["silk"], held(play, URR, "silk")) == ({"camp": 15, "field-1": 3}, 15)
    assert growth.in_words(play.state.pack.goods["silk"].grows) == (
        "Gains 1 and 1 for every 5 each week. It grows no further than 15. "
        "Growth ends as week 3 begins."
    )


def test_goods_at_a_site_that_another_side_holds_need_an_umpires_word(game):
    hand_over(game, URR, "field-1")
    with refused("Field 1 is not open to Dark Empire"):
        game.take_goods(team=PRINCE, good="dead", site="graveyard-1")
    with refused("North Graveyard has only 2 cartloads of the dead"):
        game.take_goods(good="dead", site="graveyard-1", amount=3)


def test_a_good_that_is_added_during_play_brings_its_sites_and_resets_no_other(play):
    play.harvest(field="field-1", amount=3)
    before = play.state.crops
    with_silk(play, lies_at={"camp": 4})
    assert (play.state.crops, play.state.lying["silk"]) == (before, {"camp": 4})


def test_a_team_that_cannot_pay_the_farmers_is_offered_the_law(game):
    game.correct_balance(team=URR, gold=1, **WHY)
    with refused("and Urr has 1") as caught:
        game.harvest(field="field-1")
    game.batch(commands=[caught.value.remedies[0].command])
    assert last_said(game) == "Urr seizes 10 food from the farmers of Field 1."


def test_a_team_that_is_short_is_offered_what_it_can_eat(game):
    game.correct_balance(team=RED, food=12, **WHY)
    view = game.view("team-redbeards")
    (meal,) = view["sheets"][0]["bills"][0]["meals"]
    assert (meal["words"], view["purses"][RED]["weeks_of_food"]) == ("8 cattle", 92 // 5)
    with refused("Nobody can eat treasure"):
        game.eat_goods(team=URR, good="treasure", amount=1)


def test_guests_who_came_last_turn_are_on_this_bill_and_no_more_leave_than_came(game):
    game.end_turn()
    game.change_guests(team=URR, guests=1500, for_turn=1)
    with refused("Urr has only 1,500 guests"):
        game.change_guests(team=URR, guests=1501, they="leave")
    game.change_guests(team=URR, guests=500, they="leave")
    assert [bills.due(game.state, URR, week).food for week in (5, 6)] == [10, 9]


def test_a_unit_that_nobody_controls_eats_nothing(play):
    wild = {"wild": {"name": "Wild", "uncontrolled": True}}
    amend(play, traits=wild, unit_types__infantry__traits=["wild"])
    assert bills.due(play.state, PRINCE, 5).food == 1


def test_a_contest_can_be_tied_or_won_by_nobody(game):
    assert goods.verdict(game.state, "heads").startswith("Nobody won")
    for clan in "wolf-clan", "boar-clan":
        game.recount_goods(team=clan, good="heads", amount=1)
    assert goods.verdict(game.state, "heads") == "Wolf Clan and Boar Clan tied, with 1 head each."


def test_a_pack_without_goods_lists_none_of_their_forms(play):
    used = {tag: kind for tag, kind in RULES.commands.items() if kind.is_used(play.state)}
    topics = forms.listing(used, play.console.stations["game"])
    assert "Goods" not in topics
    assert {"change_guests", "buy_crops", "seize_crops"}.isdisjoint(topics["Food and gold"])
    assert "harvest" in topics["Food and gold"]


def test_no_random_dealing_leaves_less_than_nothing_or_changes_its_meaning(shipped_pack, each_seed):
    with in_memory(RULES, shipped_pack) as console:
        meanings, walker = Meanings(console, may_differ), GoodsWalker(Play(console), each_seed)
        for _ in range(400):
            answer(walker.play, *walker.next_request())
            state = console.state
            accounts = [*state.lying.values(), *(state.balances[t] for t in state.pack.teams)]
            assert min(amount for sums in accounts for amount in sums.values()) >= 0
    assert (meanings.faults, meanings.compared > 20) == ([], True)
