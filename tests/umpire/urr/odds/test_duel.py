from fractions import Fraction
from itertools import product

import pytest

from tests.umpire.scenes import amend, refused
from tests.umpire.urr.odds import by_hand
from umpire.engine.refusals import Malformed
from umpire.urr.people import duel_dice

VOWS = (), ("will-not-start",), ("will-not-start", "will-finish")
EVERY_DUELLIST = [
    ("plain", *thinks, *great, *loathsome, *vow)
    for thinks, great, loathsome in product(
        *([(), (trait,)] for trait in ("thinks-great", "great", "loathsome"))
    )
    for vow in VOWS
]
DICE = {1: "plain", 2: "great", 3: "great,will-not-start,will-finish"}


def figures(odds):
    return odds.fight, odds.a_wins, odds.b_wins, odds.tie


def test_every_pair_of_duellists_has_exactly_the_odds_counted_by_hand(ask):
    for a, b in product(EVERY_DUELLIST, repeat=2):
        assert figures(ask("duel", a=",".join(a), b=",".join(b))) == by_hand.duel(a, b), (a, b)


@pytest.mark.parametrize(
    ("attacking", "defending", "wins", "throws"),
    [(1, 1, 15, 36), (2, 1, 125, 216), (3, 1, 855, 1296), (1, 2, 55, 216)],
)
def test_the_best_die_wins_as_often_as_in_the_published_odds_of_risk(
    ask, attacking, defending, wins, throws
):
    """With one die on either side, a Risk attack also wins only by the higher best die.

    The counts round to the percentages at https://everygamemade.com/strategy/risk.html and
    https://www.jtagg.net/risk/risk_stats.html.
    """
    assert ask("duel", a=DICE[attacking], b=DICE[defending]).a_wins == Fraction(wins, throws)


def test_a_character_brings_its_powers_by_name_or_by_id(ask):
    loathsome = figures(ask("duel", a="loathsome,great", b="plain"))
    for typed in "grand-necromancer,great", " GREAT , grand  necromancer":
        odds = ask("duel", a=typed, b="")
        assert figures(odds) == loathsome
        assert odds.names == {"a": "Grand Necromancer", "b": "B"}


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("great warrior", "great"),
        ("a Great Warrior, loathsome weapon", "great,loathsome"),
        ("thinks they are a great warrior", "thinks-great"),
        ("refuses to strike first", "will-not-start"),
        ("Necromancer", "grand-necromancer"),
        ("the Prince of Darkness", "prince-of-darkness"),
        ("the captain regent", "captain-regent"),
        ("wolf chief", "wolf-clan-chief"),
    ],
)
def test_words_that_leave_no_doubt_are_answered(ask, typed, exact):
    assert ask("duel", a=typed, b="plain") == ask("duel", a=exact, b="plain")


def test_magic_avoids_the_fight(ask):
    assert ask("duel", a="thinks-great", b="Prince of Darkness").fight == 0


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("will-finish", "only after refusing to strike first. Add “will-not-start”."),
        ("grand-necromancer,will-not-start", "only a character with a name may refuse"),
    ],
)
def test_what_a_real_duel_would_bar_is_refused(ask, typed, words):
    with refused(words):
        ask("duel", a="plain", b=typed)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("graet", "Did you mean “great”?"),
        ("Mesalina", "Did you mean “Messalina”?"),
        ("prince", "“prince” could be “Prince of Darkness” or “Prince Secretary”. Say which."),
        ("warrior", "could be “thinks-great” or “great”"),
        ("master", "more. Say which."),
        ("grate warrior", "Did you mean “Is a great warrior”?"),
        ("the", "“the” is not a trait or a character"),
        ("zzz", "The choice is plain, "),
        ("messalina,fabian", "a second character"),
    ],
)
def test_a_mistake_is_named_with_a_way_out(ask, typed, words):
    with refused(words, Malformed):
        ask("duel", a=typed, b="plain")


def test_the_odds_follow_the_pack_up_to_a_limit_on_dice(ask, play):
    amend(play, duels__dice=2, duels__dice_per_switch=5)
    assert figures(ask("duel", play.state, a="plain", b="plain")) == (
        1 - Fraction(5, 6) ** 4,
        *by_hand.best_of(2, 2),
    )
    with refused("up to 6 dice a side, and this duel would take 7"):
        ask("duel", play.state, a="great", b="plain")


def test_a_changed_rule_changes_the_odds(ask, monkeypatch):
    monkeypatch.setattr(duel_dice, "loser", lambda dice: "b" if dice["a"] >= dice["b"] else "a")
    assert figures(ask("duel", a="plain", b="plain"))[1:] == (Fraction(21, 36), Fraction(15, 36), 0)
