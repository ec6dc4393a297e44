import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    held,
    holder,
    ids,
    last_said,
    lay,
    readers,
    refused,
)
from umpire.engine.refusals import Forbidden

GUARD = ids(PRINCE, "infantry", 1, 2)
OGRES = {"team": PRINCE, "name": "Ogres", "melee": 7, "steps": 6}


def steps(play):
    return [play.state.units[unit].steps for unit in GUARD]


def test_levies_cost_nothing_and_are_numbered_on_from_the_teams_own(play):
    play.add_units(by="umpire", team=URR, kind="militia", reason="A levy.", area="quarter-2")
    assert last_said(play) == "Urr gains 1 unit of Militia in Market Quarter: A levy."
    assert readers(play) == {"team-urr"}
    assert (play.state.units["urr-militia-9"].area, held(play, URR)) == ("quarter-2", 200)


def test_a_team_that_is_still_in_the_vales_gets_its_units_there(play):
    play.add_units(team="gnomes", kind="archers", reason="Cousins")
    assert play.state.units["gnomes-archers-2"].area is None


def test_units_appear_on_another_sides_ground_only_if_an_umpire_insists(play):
    risen = {"team": PRINCE, "kind": "undead", "reason": "Risen", "area": "quarter-1"}
    with refused("another side holds it") as caught:
        play.add_units(by="umpire", **risen)
    play.add_units(by="umpire", **risen, override=caught.value.override)
    assert (play.state.units["dark-empire-undead-1"].area, holder(play, "quarter-1")) == (
        "quarter-1",
        URR,
    )


def test_a_made_up_unit_fights_by_its_own_scores_and_is_secret_until_then(play):
    made = play.make_up_unit(by="umpire", **OGRES)
    ogre = f"dark-empire-made-up-{made}-1"
    assert "Ogres" in str(play.view("team-dark-empire"))
    assert "Ogres" not in str(play.view("team-urr")) + str(play.view("table-1"))
    lay(play, "attack", "field-1", [ogre])
    play.close_commitments(side="attack")
    lay(play, "defence", "field-1", ids(URR, "infantry", 1))
    play.close_commitments(side="defence")
    play.assign_table(area="field-1", table=1)
    play.open_stacks(table=1)
    for side in "defence", "attack":
        play.declare_retreat(table=1, side=side, retreats=False)
    play.resolve_ranged(table=1)
    play.resolve_melee(table=1, dice={ogre: 3, "urr-infantry-1": 2})
    assert [play.state.units[unit].steps for unit in (ogre, "urr-infantry-1")] == [5, 2]


def test_more_of_a_made_up_kind_depend_on_its_making(play):
    made = play.make_up_unit(**OGRES)
    play.add_units(team=URR, kind=f"made-up-{made}", reason="Turncoats")
    with refused("1 later entry depends on it"):
        play.undo(target=made)


def test_harm_stops_at_nothing_and_healing_at_full_strength(play):
    play.change_steps(by="umpire", units=GUARD, change="harm", reason="Poison")
    assert last_said(play) == "Poison: 2 units of Dark Empire are harmed by 1 step."
    assert readers(play) == {"team-dark-empire"}
    play.change_steps(units=GUARD[:1], change="heal", steps=3, reason="Moonlight")
    play.change_steps(units=GUARD[1:], change="harm", steps=9, reason="Fire")
    assert steps(play) == [4, 0]


def test_neither_the_whole_nor_the_destroyed_are_healed(play):
    with refused("nothing to heal"):
        play.change_steps(units=GUARD, change="heal", reason="Moonlight")
    play.remove_units(units=GUARD, reason="Mutiny")
    with refused("Dark Empire Infantry 1 has been destroyed"):
        play.change_steps(units=GUARD, change="heal", reason="Moonlight")


def test_a_removed_unit_stays_listed_with_no_steps_and_each_team_reads_of_its_own(play):
    play.remove_units(by="umpire", units=[GUARD[0], "urr-militia-1"], reason="A dragon")
    assert steps(play) == [0, 4]
    assert last_said(play, "team-urr") == "A dragon: 1 unit of Urr is gone."


def test_a_side_that_is_struck_down_in_mid_fight_loses_with_the_next_volley(storm):
    fight = storm(attack="1 archers", defence="1 archers")
    fight.play.remove_units(units=fight.units["defence"], reason="A dragon")
    fight.stand()
    fight.resolve_ranged()
    assert (fight.winner, fight.holder) == ("attack", PRINCE)


def test_an_attack_whose_units_have_all_mutinied_takes_nothing(storming):
    lay(storming, "attack", "field-1", GUARD)
    storming.remove_units(units=GUARD, reason="Mutiny")
    for side in "attack", "defence":
        storming.close_commitments(side=side)
    assert holder(storming, "field-1") is None
    assert "the attack by Dark Empire is dropped" in last_said(storming, "hall")


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("add_units", {"team": URR, "kind": "militia", "reason": "A levy"}),
        ("make_up_unit", OGRES),
        ("change_steps", {"units": GUARD, "change": "harm", "steps": 5, "reason": "Fire"}),
        ("remove_units", {"units": GUARD, "reason": "Mutiny"}),
    ],
)
def test_each_is_for_an_umpire_and_is_undone_without_a_trace(play, command, fields):
    with refused(kind=Forbidden):
        getattr(play, command)(by="team-urr", **fields)
    assert_undone_cleanly(play, command, by="umpire", **fields)


def test_a_made_up_unit_can_cost_gold_now_and_draw_wages_from_next_week(play):
    play.make_up_unit(team="elves", name="Ents", melee=5, steps=6, count=2, price=4, wage=3)
    play.end_turn()
    play.pay_upkeep(team="elves")
    assert play.state.balances["elves"]["gold"] == 30 - 2 * 4 - 2 * 3


def test_a_box_offers_an_umpire_only_its_own_teams_made_up_units(storming):
    storming.make_up_unit(team="urr", name="Geese", melee=1, steps=1)
    for side, team in ("attack", "dark-empire"), ("defence", "urr"):
        storming.commit_stack(team=team, side=side, area="field-1", size="small")
        storming.close_commitments(side=side)
    storming.assign_table(area="field-1", table=1)
    storming.open_stacks(table=1)
    empire, urr = storming.view("umpire")["fights"]["1"]["boxes"]
    assert set(urr["kinds"]) - set(empire["kinds"]) == storming.state.made_up_types.keys()


@pytest.mark.parametrize(("team", "area"), [(PRINCE, "camp"), (URR, "ziggurat"), ("elves", None)])
def test_a_team_with_no_unit_left_gets_new_ones_on_its_own_ground(play, team, area):
    army = [unit.id for unit in play.state.units.values() if unit.team == team]
    play.remove_units(units=army, reason="Fallen")
    play.hire(team=team, offer="stragglers")
    assert play.state.units[f"{team}-free-folk-militia-1"].area == area
