import pytest

from tests.umpire.scenes import held, last_said, refused
from umpire.engine.refusals import Malformed


def test_what_one_team_pays_the_other_gets_and_only_they_know(play):
    play.transfer(by="umpire", from_="urr", to="elves", resource="food", amount=10, reason="Bribe")
    assert (held(play, "urr", "food"), held(play, "elves", "food")) == (0, 10)
    assert last_said(play, "team-elves") == "Urr pays Elves 10 food: Bribe"
    assert play.log("team-gnomes") == play.log("hall") == []
    assert list(play.view("team-gnomes")["balances"]) == ["gnomes"]


def test_only_the_bank_goes_below_zero(play):
    play.transfer(from_="bank", to="urr", resource="gold", amount=1_000_000)
    with refused("Elves have only 30 gold"):
        play.transfer(from_="elves", to="urr", resource="gold", amount=31)


@pytest.mark.parametrize("amount", [0, -1, 1.5, "5", True, 1_000_001])
def test_an_amount_is_a_whole_number_up_to_a_million(play, amount):
    with refused("“Amount”", Malformed):
        play.transfer(from_="bank", to="urr", resource="gold", amount=amount)


def test_a_transfer_takes_two_accounts_that_exist(play):
    for source, to, words in [
        ("urr", "urr", "two different accounts"),
        ("x", "urr", "“x”"),
        ("urr", "x", "“x”"),
    ]:
        with refused(words):
            play.transfer(from_=source, to=to, resource="gold", amount=1)


def test_a_large_token_is_five_gold_and_a_small_one_is_one(play):
    play.recount(team="urr", large_gold=2, small_gold=7)
    purse = play.view("team-urr")["purses"]["urr"]
    assert (held(play, "urr"), purse["large_gold"], purse["small_gold"]) == (17, 3, 2)


def test_a_recount_books_the_difference_and_leaves_what_was_not_counted(play):
    play.recount(by="umpire", team="urr", food=7)
    log = play.console.log(play.console.stations["team-urr"])
    line = log.statement("urr")[0]
    assert (line.other, line.change, line.balance, line.reason) == ("bank", -3, 7, "Recount")
    assert held(play, "urr") == 200


def test_a_recount_depends_on_the_transfers_before_it(play):
    paid = play.transfer(from_="urr", to="elves", resource="food", amount=1)
    play.recount(team="urr", food=7)
    with refused("Recount"):
        play.undo(target=paid)


def test_the_verb_agrees_with_a_teams_name(play):
    play.transfer(from_="gnomes", to="urr", resource="food", amount=2)
    play.transfer(from_="urr", to="gnomes", resource="gold", amount=5)
    assert [entry.text for entry in play.log()[-2:]] == [
        "Gnomes pay Urr 2 food.",
        "Urr pays Gnomes 5 gold.",
    ]


@pytest.mark.parametrize("size", ["large_gold", "small_gold"])
def test_a_size_of_gold_that_was_not_entered_is_not_taken_for_none(play, size):
    with refused("both sizes", Malformed):
        play.recount(team="urr", **{size: 2})
