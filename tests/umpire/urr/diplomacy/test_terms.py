import pytest

from tests.umpire.scenes import PRINCE, assert_undone_cleanly, ids, last_said, readers, refused
from tests.umpire.urr.talks import RED, RED_AND_PRINCE, agreement, carry_out, treaty
from umpire.engine.refusals import Malformed

SPEARS = ids(RED, "infantry", 1, 2)
PAY = "agree_payment", {"payer": PRINCE, "to": RED, "amount": 20}
LEND = "agree_loan", {"to": PRINCE, "units": SPEARS}
TURN = "agree_side", {"who": RED, "allegiance": "prince"}


def add(play, term, **changes):
    tag, fields = term
    return getattr(play, tag)(by="umpire", agreement=treaty(play), **fields | changes)


@pytest.mark.parametrize(
    ("term", "changes", "words"),
    [
        (PAY, {}, "Dark Empire pays Redbeards 20 gold"),
        (PAY, {"resource": "food", "turn": 3}, "Dark Empire pays Redbeards 20 food in turn 3"),
        (PAY, {"often": "every_week"}, "Dark Empire pays Redbeards 20 gold every week"),
        (LEND, {"back_in": 4}, "Redbeards lend Dark Empire 2 units, until turn 4"),
        (TURN, {"turn": 2}, "Redbeards join the Prince’s side in turn 2"),
        (TURN, {"who": PRINCE, "allegiance": "neutral"}, "Dark Empire turns neutral"),
    ],
)
def test_a_term_is_put_in_words_for_the_parties(play, term, changes, words):
    add(play, term, **changes)
    assert agreement(play, "team-redbeards")["terms"] == [words]
    assert last_said(play).endswith(f"between Dark Empire and Redbeards: {words}.")
    assert readers(play) == RED_AND_PRINCE


@pytest.mark.parametrize(
    ("term", "changes", "words"),
    [
        (PAY, {"to": "elves"}, "Elves are not party"),
        (PAY, {"payer": "bank"}, "no team called “bank”"),
        (PAY, {"to": PRINCE}, "two different parties"),
        (PAY, {"turn": 14}, "Pick a turn from 1 to 13"),
        (LEND, {"to": RED}, "two different parties"),
        (LEND, {"units": ["elves-archers-1"]}, "Elves are not party"),
        (LEND, {"units": ["atlantis"]}, "no unit called “atlantis”"),
        (LEND, {"units": [*SPEARS, "dark-empire-infantry-1"]}, "of one team’s units"),
        (LEND, {"turn": 3, "back_in": 3}, "go home in a later turn"),
        (LEND, {"back_in": 14}, "Pick a turn from 1 to 13"),
        (TURN, {"who": "elves"}, "Elves are not party"),
    ],
)
def test_a_term_binds_only_the_parties_and_within_the_game(play, term, changes, words):
    with refused(words):
        add(play, term, **changes)


def test_a_weekly_payment_has_no_turn(play):
    with refused("starts this week", Malformed):
        add(play, PAY, often="every_week", turn=3)


def test_borrowed_units_are_not_lent_on(play):
    add(play, LEND)
    carry_out(play)
    with refused("Infantry 1 (Redbeards) is on loan already"):
        play.agree_loan(agreement=treaty(play, PRINCE, "elves"), to="elves", units=SPEARS)


@pytest.mark.parametrize("term", [PAY, LEND, TURN])
def test_a_term_is_undone(play, term):
    assert_undone_cleanly(play, term[0], agreement=treaty(play), **term[1])


def test_undoing_an_agreement_takes_its_terms_with_it(play):
    term = add(play, PAY)
    with refused("1 later entry depends"):
        play.undo(target=term - 1)
