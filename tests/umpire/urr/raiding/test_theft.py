from tests.umpire.scenes import PRINCE, held, last_said, refused


def statement(play, team):
    return play.console.log(play.console.stations[f"team-{team}"]).statement(team)[0]


def test_the_victim_learns_what_is_gone_and_not_who_has_it(play):
    play.steal(by="umpire", victim="urr", thief=PRINCE, resource="gold", amount=20)
    assert (held(play, "urr"), held(play, PRINCE)) == (180, 520)
    assert last_said(play, "team-urr") == "Urr finds 20 gold gone."
    assert last_said(play, "team-dark-empire") == "Dark Empire makes off with 20 gold."
    assert statement(play, "urr").other == "bank"


def test_what_is_spoilt_goes_to_nobody_and_comes_back_with_an_undo(play):
    theft = play.steal(victim="urr", resource="food", amount=4)
    assert held(play, "urr", "food") == 6
    play.undo(target=theft)
    assert held(play, "urr", "food") == 10


def test_nobody_steals_what_is_not_there_or_from_himself(play):
    with refused("only 10 food"):
        play.steal(victim="urr", thief=PRINCE, resource="food", amount=11)
    with refused("two different teams"):
        play.steal(victim="urr", thief="urr", resource="food", amount=1)
