"""Gold of a role's own."""

import pytest

from app.console import folder
from app.features import again
from app.features.copies.verifying import verify_folder
from tests.play import Play
from tests.umpire.scenes import PRINCE, URR, amend, assert_undone_cleanly, held, readers, refused
from umpire.urr.people import purses

pytestmark = pytest.mark.packs("shipped")

ROLE = "bretwalda-of-recruiting"
PURSE = purses.account(ROLE)


def pay(play, source, to, amount, resource="gold"):
    return play.transfer(from_=source, to=to, resource=resource, amount=amount, reason="Rope")


def gold(play, role=ROLE):
    return purses.gold(play.state, role)


def test_the_umpires_read_the_truth_only_under_a_cover(play):
    pay(play, URR, PURSE, 7)
    entry = play.log()[-1]
    assert entry.text == "Urr pays the bank 7 gold: Rope"
    assert entry.covered == (
        "In truth, 7 gold goes from Urr to the purse of Bretwalda of Recruiting: Rope",
    )
    assert readers(play) == {"team-urr"}


def test_a_purse_pays_a_team_the_bank_or_another_purse(play):
    amend(play, roles__fabian__purse=10)
    before = held(play, PRINCE)
    pay(play, purses.account("fabian"), PURSE, 6)
    assert readers(play) == set()
    assert play.log()[-1].brief == "A private payment."
    pay(play, PURSE, PRINCE, 2)
    pay(play, PURSE, "bank", 1)
    assert (gold(play, "fabian"), gold(play), held(play, PRINCE)) == (4, 3, before + 2)


@pytest.mark.parametrize(
    ("payment", "words"),
    [
        ((PURSE, URR, 1), "There is only 0 gold in the purse"),
        ((URR, PURSE, 1, "food"), "A purse holds only gold"),
        ((URR, PURSE, 999_999), "so cannot pay"),
        ((URR, "purse/fabian", 1), "No role called “fabian” has a purse"),
        ((PURSE, PURSE, 1), "both payer and paid"),
        (("moon", PURSE, 1), "moon"),
    ],
)
def test_what_a_purse_cannot_do(play, payment, words):
    with refused(words):
        pay(play, *payment)


def test_a_payment_is_undone_unless_its_gold_is_spent(play):
    assert_undone_cleanly(play, "transfer", from_="bank", to=PURSE, resource="gold", amount=5)
    paid_in = pay(play, PRINCE, PURSE, 5)
    pay(play, PURSE, URR, 5)
    with refused("1 later entry depends"):
        play.undo(target=paid_in)


def test_the_gold_stays_with_the_dead_until_an_umpire_moves_it(play):
    pay(play, PRINCE, PURSE, 5)
    play.record_fate(character=ROLE, fate="dead")
    assert play.log()[-1].covered[0].startswith("5 gold stays in the purse of Bretwalda")
    assert play.log(f"team-{PRINCE}")[-1].covered == ()
    play.skip_recast(character=ROLE)
    pay(play, PURSE, URR, 5)


def test_an_amendment_sets_a_purse_before_play_and_only_adds_one_during_it(play):
    amend(play, roles__fabian__purse=10)
    amend(play, roles__fabian__purse=4)
    assert gold(play, "fabian") == 4
    play.start_clock()
    amend(play, roles__fabian__purse=50, roles__messalina__purse=3)
    assert (gold(play, "fabian"), gold(play, "messalina")) == (4, 3)
    with refused("cannot take away the purse of"):
        amend(play, roles__fabian__purse=None)


def test_one_that_leaves_the_pack_before_play_is_handed_in(play):
    amend(play, roles__fabian__purse=10)
    amend(play, roles__fabian__purse=None)
    assert gold(play, "fabian") is None
    assert play.state.balances["purse/fabian"] == {"gold": 0}


def test_during_play_its_slide_is_neither_previewed_nor_shown_unasked(play):
    play.show_slide(slide=f"team-{list(play.state.pack.teams)[-1]}", reveal=True)
    debrief = play.view()["debrief"]
    assert (debrief["next"]["id"], debrief["preview"]) == ("purses", None)
    with refused("who has gold of their own"):
        play.show_slide(slide="purses")


def test_the_books_verify_and_a_game_begun_again_has_the_starting_gold(game_folder, tmp_path):
    play = Play(game_folder.console)
    amend(play, roles__fabian__purse=10)
    pay(play, URR, "purse/fabian", 5)
    assert verify_folder(game_folder.path).damage == []
    again.begin_again(game_folder.path, tmp_path / "again", new_event=False)
    with folder.for_reading(tmp_path / "again") as opened:
        assert purses.gold(opened.console.state, "fabian") == 10
