from fractions import Fraction
from itertools import product

import pytest

from tests.umpire.rulers.scenes import refused
from umpire.rulers.odds.questions import chance_to_sway

ASHMOOR_ON_DUNMERE = {"realm": "ashmoor", "target": "dunmere"}


def test_each_side_rolls_its_influence_production_whatever_it_has_spent(acting):
    acting.correct_location(location="dunmere-west", settlement="minor")
    acting.host_assembly(by="team-ashmoor")
    acting.roll_sway(**ASHMOOR_ON_DUNMERE)
    assert [len(pool.dice) for pool in acting.state.sways[0].pools] == [2, 3]


def test_fives_and_sixes_count_and_a_tie_goes_against_the_player(acting):
    for player, gamemaster in ([5, 1], [4, 4]), ([5, 4], [6, 1]), ([4, 4], [1, 1]), (1, 2):
        acting.roll_sway(**ASHMOOR_ON_DUNMERE, player=player, gamemaster=gamemaster)
    assert [sway.persuaded for sway in acting.state.sways] == [True, False, False, False]


def test_a_roll_on_a_letter_is_told_to_its_sender_only_with_the_reply(acting):
    draft = acting.draft_treaty(by="team-ashmoor", to="eastmarch", title="Pact", text="Peace")
    acting.go_to("action")
    acting.roll_sway(realm="ashmoor", target="eastmarch", letter=str(draft), player=2, gamemaster=0)
    assert acting.view()["letters"][0]["needs_an_answer"]
    acting.reply(realm="eastmarch", letter=str(draft), accepts=True)
    for phase in "warfare", "start":
        assert "sways" not in acting.go_to(phase).heard("team-ashmoor")
        assert (len(acting.view()["sways"]), acting.view("team-ashmoor")["sways"]) == (1, [])
    assert "Ashmoor sways Eastmarch." in acting.go_to("action").heard("team-ashmoor")
    assert [each["persuaded"] for each in acting.view("team-ashmoor")["sways"]] == [True]
    assert "sways" not in acting.heard("team-corrin")
    assert acting.go_to("start").view()["sways"] == []


def test_a_roll_on_a_letter_whose_reply_is_back_is_told_at_once(acting):
    letter = str(acting.send_messenger(by="team-ashmoor", to="eastmarch", text="Help us"))
    acting.go_to("action").reply(realm="eastmarch", letter=letter, text="We shall see")
    acting.go_to("action")
    acting.roll_sway(realm="ashmoor", target="eastmarch", letter=letter, player=0, gamemaster=0)
    assert "Ashmoor fails to sway Eastmarch." in acting.heard("team-ashmoor")


def test_only_another_ruler_whom_the_gamemaster_plays_is_swayed(acting):
    with refused("A player rules Corrin, and makes up their own mind."):
        acting.roll_sway(realm="ashmoor", target="corrin")
    with refused("does not sway itself"):
        acting.roll_sway(realm="dunmere", target="dunmere")
    with refused("Ashmoor has sent Dunmere no such letter."):
        acting.roll_sway(**ASHMOOR_ON_DUNMERE, letter="1")


@pytest.mark.parametrize(("ours", "theirs"), [(0, 0), (0, 2), (1, 0), (1, 1), (3, 2), (2, 4)])
def test_the_odds_of_swaying_are_those_of_counting_every_throw(ours, theirs):
    throws = list(product((0, 0, 0, 0, 1, 1), repeat=ours + theirs))
    wins = sum(sum(throw[:ours]) > sum(throw[ours:]) for throw in throws)
    assert chance_to_sway(ours, theirs, success_from=5) == Fraction(wins, len(throws))


def test_nobody_else_hears_even_the_dice(acting):
    rolled = acting.roll_sway(**ASHMOOR_ON_DUNMERE)
    stations = acting.console.stations
    hearers = {key for key in stations if rolled in (entry.seq for entry in acting.log(key))}
    assert hearers == {"game", "team-ashmoor"}
