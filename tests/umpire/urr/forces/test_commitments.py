import pytest

from tests.umpire.scenes import PRINCE, contest, holder, ids, lay, refused
from umpire.engine.refusals import Forbidden, Malformed

GUARD = ids(PRINCE, "infantry", 1, 2)


def test_the_attacker_declares_all_his_attacks_before_the_defender_places_any(storming):
    with refused("attacks first"):
        lay(storming, "defence", "outer-wall-1")
    with refused("attacker closes first"):
        storming.close_commitments(side="defence")
    storming.close_commitments(side="attack")
    lay(storming, "defence", "outer-wall-1")
    with refused("attacker’s commitments are closed"):
        lay(storming, "attack", "field-1")


@pytest.mark.parametrize("station", ["hall", "table-1", "team-urr"])
def test_everybody_sees_whose_token_lies_where_and_its_size_and_nothing_more(storming, station):
    lay(storming, "attack", "field-1", GUARD, officer="messalina")
    (stack,) = storming.view(station)["stacks"]
    assert (stack["team"], stack["area"], stack["size"]) == (PRINCE, "field-1", "small")
    seen = f"{storming.view(station)['stacks']} {storming.log(station)}".lower()
    assert "infantry" not in seen
    assert "messalina" not in seen
    assert GUARD[0] not in str(storming.view(station))


@pytest.mark.parametrize("station", ["game", "umpire", "team-dark-empire"])
def test_its_owner_and_the_umpires_know_what_is_under_a_token(storming, station):
    lay(storming, "attack", "field-1", GUARD)
    assert storming.view(station)["stacks"][0]["units"] == GUARD


def test_committing_moves_the_units_and_lifting_the_token_moves_them_back(storming):
    lay(storming, "attack", "field-1", GUARD, by="team-dark-empire")
    assert storming.state.units[GUARD[0]].area == "field-1"
    storming.withdraw_stack(by="team-dark-empire", token="D1")
    assert storming.state.units[GUARD[0]].area == "camp"


def test_a_commitment_needs_its_units_or_a_size(storming):
    with refused("size", Malformed):
        storming.commit_stack(team=PRINCE, side="attack", area="field-1")


def test_a_stack_takes_the_next_free_token_unless_given_one(storming):
    lay(storming, "attack", "field-1", token="D2")
    lay(storming, "attack", "field-2")
    lay(storming, "attack", "field-3")
    assert list(storming.state.stacks) == ["D2", "D1", "D3"]
    with refused("already on the map"):
        lay(storming, "attack", "field-4", token="D3")


def test_a_team_handles_only_its_own_tokens_units_and_officers(storming):
    lay(storming, "attack", "field-1")
    for fields in {"team": PRINCE}, {"units": GUARD}, {"units": ["x"]}, {"officer": "messalina"}:
        with refused("its own", Forbidden):
            lay(storming, "defence", "field-1", by="team-urr", **fields)
    with refused("its own", Forbidden):
        storming.withdraw_stack(by="team-urr", token="D1")


def test_somebody_other_than_the_prince_may_be_the_attacker(storming):
    lay(storming, "attack", "camp", team="redbeards")
    storming.close_commitments(side="attack")
    lay(storming, "defence", "camp", team=PRINCE)
    storming.close_commitments(side="defence")
    storming.assign_table(area="camp", table=1)
    storming.record_result(table=1, winner="attack")
    assert holder(storming, "camp") == "redbeards"


def test_allies_do_not_fight_each_other(storming):
    lay(storming, "attack", "field-1")
    storming.close_commitments(side="attack")
    with refused("fighting an ally"):
        lay(storming, "defence", "field-1", team=PRINCE)


def test_only_allies_fight_side_by_side(storming):
    lay(storming, "attack", "field-1")
    with refused("not allied with Dark Empire"):
        lay(storming, "attack", "field-1", team="redbeards")
    storming.set_allegiance(team="redbeards", allegiance="prince")
    lay(storming, "attack", "field-1", team="redbeards")


def test_defenders_who_stand_uncommitted_are_pointed_out_and_do_not_fight(storming):
    lay(storming, "attack", "outer-wall-1")
    storming.close_commitments(side="attack")
    (ready,) = storming.view()["storm"]["uncommitted"]
    assert (ready["area"], ready["units"]) == ("outer-wall-1", ["urr-militia-1"])
    assert holder(storming, "outer-wall-1") == "urr"
    storming.close_commitments(side="defence")
    assert holder(storming, "outer-wall-1") == PRINCE


def test_each_unopposed_area_is_taken_in_a_separate_entry_and_its_stack_stays_secret(storming):
    lay(storming, "attack", "field-1", GUARD)
    lay(storming, "attack", "field-2")
    storming.close_commitments(side="attack")
    storming.close_commitments(side="defence")
    assert [entry.text for entry in storming.log("hall")[-2:]] == [
        "Dark Empire takes Field 1 unopposed.",
        "Dark Empire takes Field 2 unopposed.",
    ]
    assert "Infantry" not in str(storming.log("team-urr"))


def test_a_side_closes_once_however_it_is_asked(storming):
    lay(storming, "attack", "field-1")
    storming.close_commitments(side="attack")
    before = storming.state
    with refused("already closed"):
        storming.batch(side="defence", override="Yes", commands=[{"type": "close_commitments"}] * 2)
    assert storming.state is before


def test_an_attack_of_the_next_turn_does_not_fall_by_this_turns_closing(storming):
    storming.close_commitments(side="attack")
    attack = {"team": PRINCE, "side": "attack", "area": "field-1", "size": "small"}
    storming.batch(
        commands=[
            {"type": "close_commitments", "side": "defence"},
            {"type": "end_turn"},
            {"type": "declare_storm"},
            {"type": "commit_stack", **attack},
        ]
    )
    assert holder(storming, "field-1") is None


def test_a_token_entered_late_joins_its_fight_until_the_stacks_are_open(play):
    contest(play, "field-1")
    play.assign_table(area="field-1", table=1)
    lay(play, "defence", "field-1", by="umpire", override="Entered late")
    with refused("has gone to its fight"):
        play.withdraw_stack(token="U2", override="Please")
    play.open_stacks(table=1)
    with refused("already open"):
        lay(play, "defence", "field-1", override="Entered late")


@pytest.mark.parametrize(("team", "size"), [("temple-hermits", "small"), ("elves", "large")])
def test_a_phone_lays_no_token_that_its_team_could_not_fill(storming, team, size):
    with refused("too few free units"):
        lay(storming, "attack", "field-1", by=f"team-{team}", team=team, size=size)


def test_a_phone_cannot_lay_a_token_with_another_teams_mark(storming):
    with refused("its own tokens", Forbidden):
        lay(storming, "attack", "field-1", by="team-dark-empire", token="U1")


def test_a_strategic_turn_holds_one_simple_combat_and_more_need_a_storm(play):
    lay(play, "attack", "field-1", by="team-dark-empire")
    with refused("A strategic turn holds 1 simple combat") as caught:
        lay(play, "attack", "field-2")
    assert [remedy.label for remedy in caught.value.remedies] == ["Declare a storm first"]
    play.close_commitments(side="attack")
    lay(play, "defence", "field-1", by="team-urr")
    play.close_commitments(side="defence")
    play.assign_table(area="field-1", table=1)
    play.record_result(table=1, winner="attack")
    with refused("A strategic turn holds 1 simple combat"):
        lay(play, "attack", "field-2")
    play.end_turn()
    lay(play, "attack", "field-2")


def test_the_simple_combat_is_not_at_a_wall(play):
    with refused("A wall is fought over only in a storm"):
        lay(play, "attack", "outer-wall-1")


def test_taking_empty_fields_does_not_use_up_the_simple_combat(play):
    play.move_units(units=["dark-empire-infantry-1"], to="field-1", take=True)
    lay(play, "attack", "field-2")
    assert [stack["area"] for stack in play.view("hall")["stacks"]] == ["field-2"]
