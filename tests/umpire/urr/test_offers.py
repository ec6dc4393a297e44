from tests.umpire.scenes import held, refused
from umpire.refusals import Forbidden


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
