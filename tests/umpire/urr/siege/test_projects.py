from functools import partial

import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    last_said,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import any_umpire_passes, need, only_the_game_umpire_passes
from umpire.engine.refusals import Malformed

ENGINEERS = "urr-engineers-1"


@pytest.fixture
def begin(play):
    return partial(play.begin_project, worker=ENGINEERS, what="A ditch")


def test_engineers_dwarves_and_the_invaders_baggage_train_can_take_on_a_project(play):
    builders = play.view()["siege"]["builders"]
    assert {ENGINEERS, "longbeards-infantry-1", "redbeards-infantry-1", PRINCE} <= builders.keys()
    assert not {"urr-infantry-1", "urr-masons-1", "gnomes-infantry-1", URR} & builders.keys()


def test_anybody_else_needs_the_game_umpires_word(begin):
    only_the_game_umpire_passes("cannot work as engineers", begin, worker="urr-infantry-1")
    only_the_game_umpire_passes("Urr has no baggage train.", begin, worker=URR)


def test_a_project_is_its_teams_secret(play, begin):
    assert readers(play, begin(by="umpire")) == {"team-urr"}
    assert last_said(play) == "Urr Engineers 1 begins a project: A ditch."


def test_a_unit_has_one_project_at_a_time(play, begin):
    begin()
    assert ENGINEERS not in play.view()["siege"]["builders"]
    only_the_game_umpire_passes("Urr Engineers 1 already has a project this week.", begin)
    play.end_turn()
    begin()


def test_a_project_takes_a_strategic_turn_and_a_storm_is_not_one(storming, begin):
    project = str(begin())
    storming.end_turn()
    assert "A project is ready" not in needs(storming)
    with refused("A project takes the whole strategic turn."):
        storming.end_project(project=project)
    storming.end_turn()
    finish = need(storming, "A project is ready")["ways"][0]["command"]
    assert readers(storming, storming.end_project(**finish)) == {"team-urr"}
    assert last_said(storming) == "Urr finishes a project: A ditch."
    with refused("That project has already ended."):
        storming.end_project(project=project)


@pytest.mark.parametrize(
    ("worker", "team", "area"), [(ENGINEERS, URR, "quarter-2"), (PRINCE, PRINCE, "camp")]
)
def test_a_finished_engine_stands_where_its_builders_do(play, worker, team, area):
    project = play.begin_project(worker=worker, builds="trebuchet")
    play.end_turn()
    play.end_project(project=str(project))
    engine = play.state.engines["trebuchet-3"]
    assert (engine.team, engine.area) == (team, area)


def test_an_abandoned_project_builds_nothing_and_frees_its_workers(play, begin):
    project = play.begin_project(worker=ENGINEERS, builds="trebuchet")
    play.end_project(project=str(project), finished=False)
    assert last_said(play) == "Urr abandons a project: Trebuchet."
    assert "trebuchet-3" not in play.state.engines
    begin()


def test_an_umpire_says_whether_fallen_builders_had_finished(play, begin):
    project = begin()
    play.end_turn()
    play.remove_units(units=[ENGINEERS], reason="Plague")
    any_umpire_passes("has been destroyed", play.end_project, project=str(project))


def test_nobody_builds_a_colossus_or_a_second_heavy_trebuchet(play):
    with refused("raised by a spell"):
        play.begin_project(worker=PRINCE, builds="colossus")
    with refused("no more than 1"):
        play.begin_project(worker=PRINCE, builds="heavy-trebuchet")


def test_a_project_makes_one_thing_that_is_known(play, begin):
    with refused("Pick an engine, or else", Malformed):
        begin(builds="trebuchet")
    with refused("no kind of engine called “ram”"):
        play.begin_project(worker=PRINCE, builds="ram")
    with refused("no unit called “nobody”"):
        begin(worker="nobody")


def test_its_beginning_and_its_end_can_be_taken_back(play):
    assert_undone_cleanly(play, "begin_project", worker=ENGINEERS, what="A ditch")
    project = play.begin_project(worker=PRINCE, builds="trebuchet")
    play.end_turn()
    assert_undone_cleanly(play, "end_project", project=str(project))
