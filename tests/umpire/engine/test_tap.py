"""Overrides: who may pass which rule."""

import pytest

from tests.umpire.scenes import PRINCE, ids, last_said, lay, refused
from umpire.engine.refusals import Forbidden

GUARD = ids(PRINCE, "infantry", 1)


def test_any_umpire_passes_a_rule_of_reach_with_the_reason_offered(storming):
    with refused("cannot reach") as caught:
        lay(storming, "attack", "outer-wall-1", GUARD, by="umpire")
    lay(storming, "attack", "outer-wall-1", GUARD, by="umpire", override=caught.value.override)
    assert caught.value.override in last_said(storming)


def test_only_the_game_umpire_passes_a_rule_of_procedure(storming):
    with refused("Only the game umpire can override") as caught:
        lay(storming, "defence", "outer-wall-1", by="umpire")
    assert caught.value.override is None
    with refused(kind=Forbidden):
        lay(storming, "defence", "outer-wall-1", by="umpire", override="Please")
    lay(storming, "defence", "outer-wall-1", override="Agreed by both")


def test_every_rule_in_the_way_is_named_at_once(play):
    with refused("this turn is strategic") as caught:
        lay(play, "attack", "inner-wall-1")
    assert "no way" in str(caught.value)


def test_an_override_from_a_table_or_a_team_is_forbidden_before_the_rules_are_asked(play):
    with refused(kind=Forbidden):
        play.open_stacks(by="table-1", table=1, override="Why not")
    with refused(kind=Forbidden):
        lay(play, "defence", "nowhere", by="team-urr", override="Why not")


def test_an_override_with_nothing_in_its_way_changes_nothing(play):
    play.announce(text="Hear ye", override="Just in case")
    assert last_said(play) == "Announced: Hear ye"


def test_only_the_umpires_read_the_reason(storming):
    lay(storming, "attack", "outer-wall-1", GUARD, override="Infantry ran")
    assert "Infantry" not in str(storming.log("hall"))


@pytest.mark.parametrize("account", ["urr", "elves"])
def test_nothing_passes_an_overdraft(play, account):
    with refused("in the books, so cannot pay"):
        play.transfer(from_=account, to="bank", resource="food", amount=11, override="Please")


def test_nothing_passes_a_unit_that_does_not_exist(storming):
    with refused("no unit called"):
        lay(storming, "attack", "field-1", ["dragon"], override="Please")
