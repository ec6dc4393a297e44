from tests.umpire.scenes import assert_undone_cleanly, held, last_said, readers, refused
from umpire.engine.refusals import Forbidden


def offer(play, amount=5):
    return str(play.offer_transfer(by="team-urr", to="elves", resource="gold", amount=amount))


def test_an_offer_moves_nothing_until_an_umpire_confirms_it_once(play):
    waiting = offer(play)
    assert held(play, "urr") == 200
    play.confirm_offer(by="umpire", offer=waiting)
    assert held(play, "urr") == 195
    with refused("no longer waiting"):
        play.confirm_offer(offer=waiting)


def test_the_same_gold_offered_twice_is_paid_once(play):
    first, second = offer(play, 200), offer(play, 200)
    play.confirm_offer(offer=first)
    with refused("has only 0 gold"):
        play.confirm_offer(offer=second, override="Please")


def test_a_team_withdraws_only_its_own_offers(play):
    waiting = offer(play)
    with refused(kind=Forbidden):
        play.drop_offer(by="team-elves", offer=waiting)
    play.drop_offer(by="team-urr", offer=waiting)
    assert play.view()["offers"] == []


def test_a_team_cannot_bury_the_umpires_in_offers(play):
    for _ in range(10):
        offer(play)
    with refused("Find an umpire"):
        offer(play)


def test_an_offer_may_ask_for_the_other_resource_in_return(play):
    asked = play.offer_transfer(by="team-urr", to="gnomes", resource="gold", amount=9, in_return=4)
    assert last_said(play, "team-gnomes") == "Urr offers Gnomes 9 gold for 4 food."
    play.confirm_offer(by="umpire", offer=str(asked))
    assert play.view()["balances"]["gnomes"] == {"food": 41, "gold": 89}
    assert last_said(play, "team-gnomes") == "Urr pays Gnomes 9 gold for 4 food."


def test_an_offer_does_not_tell_a_team_what_the_other_has(play):
    asked = play.offer_transfer(by="team-urr", to="elves", resource="gold", amount=1, in_return=1)
    with refused("Elves have only 0 food"):
        play.confirm_offer(offer=str(asked))
    assert held(play, "urr") == 200


def test_an_umpire_enters_a_trade_alone_and_only_the_two_teams_read_of_it(play):
    play.trade(by="umpire", seller="gnomes", food=10, buyer="urr", gold=15)
    assert play.view()["balances"]["urr"] == {"food": 20, "gold": 185}
    assert last_said(play) == "Gnomes pay Urr 10 food for 15 gold: Trade"
    assert readers(play) == {"team-gnomes", "team-urr"}


def test_both_halves_of_a_trade_stand_or_fall_together(play):
    with refused("Urr has only 200 gold"):
        play.trade(seller="gnomes", food=10, buyer="urr", gold=201)
    assert_undone_cleanly(play, "trade", seller="gnomes", food=10, buyer="urr", gold=200)
