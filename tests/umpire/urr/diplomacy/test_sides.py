import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    hand_over,
    holder,
    last_said,
    refused,
)
from umpire.engine.refusals import Forbidden


def test_only_the_game_umpire_changes_a_teams_side(play):
    with refused(kind=Forbidden):
        play.set_allegiance(by="umpire", team="gnomes", allegiance="urr")
    play.set_allegiance(team="gnomes", allegiance="urr")
    assert last_said(play, "hall") == "Announced: Gnomes are now on the city’s side."
    with refused("Gnomes are already on the city’s side"):
        play.set_allegiance(team="gnomes", allegiance="urr")


@pytest.mark.parametrize(("team", "other_side"), [(URR, "prince"), (PRINCE, "urr")])
def test_it_takes_an_override_to_move_the_team_that_leads_a_side(play, team, other_side):
    with refused("leads a side"):
        play.set_allegiance(team=team, allegiance=other_side)
    play.set_allegiance(team=team, allegiance=other_side, override="A royal wedding")
    assert play.state.allegiances[team] == other_side


def test_an_umpire_is_asked_about_units_that_a_betrayal_leaves_on_the_wrong_ground(play):
    play.set_allegiance(team="redbeards", allegiance="urr")
    play.move_units(units=["redbeards-infantry-1"], to="quarter-1")
    play.set_allegiance(team="redbeards", allegiance="prince")
    (need,) = play.view()["needs"]
    assert need["title"] == "Redbeards stand on another side’s ground"
    assert need["text"] == "Rule on the units in Temple Quarter."
    assert holder(play, "quarter-1") == URR


def test_a_team_takes_its_ground_with_it(play):
    hand_over(play, PRINCE, "palace", "council-hall")
    hand_over(play, "temple-hermits", "ziggurat")
    assert play.state.outcome is None
    betrayal = play.set_allegiance(team="temple-hermits", allegiance="prince")
    assert play.state.outcome.how == "centre"
    play.undo(target=betrayal)
    assert (play.state.outcome, play.state.allegiances["temple-hermits"]) == (None, "urr")
