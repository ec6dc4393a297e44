import pytest

from tests.umpire.scenes import contest, refused
from umpire.engine.refusals import Refusal, Stale


def revision(play, table=1):
    return play.view()["fights"][str(table)]["revision"]


def test_a_screen_that_is_behind_is_refused(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    seen = revision(fight.play)
    fight.declare_retreat(side="defence", retreats=False, revision=seen)
    with refused("Another screen", Stale):
        fight.declare_retreat(by="game", side="attack", retreats=True, revision=seen, override="Go")


def test_a_screen_is_told_that_its_fight_has_moved_or_gone(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    stance = {"side": "attack", "stance": "defend", "revision": revision(fight.play)}
    fight.move_fight(to=2)
    with refused("That fight has moved to table 2.", Stale):
        fight.set_stance(**stance)
    fight.play.record_result(table=2, winner="attack")
    with refused("That fight is no longer at a table.", Stale):
        fight.set_stance(**stance)


def test_other_tables_never_make_a_screen_stale(play):
    contest(play, "field-1", "field-2")
    play.assign_table(table=1, area="field-1")
    seen = revision(play)
    play.assign_table(table=2, area="field-2")
    play.record_result(table=2, winner="attack")
    play.open_stacks(table=1, revision=seen)


def test_a_batchs_revision_is_that_of_the_fight_before_the_tap(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    nobody_retreats = {
        "revision": revision(fight.play),
        "retreats": False,
        "commands": [{"type": "declare_retreat", "side": s} for s in ("defence", "attack")],
    }
    fight.batch(**nobody_retreats)
    with refused(kind=Stale):
        fight.batch(**nobody_retreats)


def test_a_revision_does_not_make_an_entry_depend_on_all_before_it(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    stance = fight.set_stance(side="attack", stance="defend")
    fight.declare_retreat(side="defence", retreats=False, revision=revision(fight.play))
    fight.play.undo(by="table-1", target=stance)


def test_a_result_played_by_hand_can_be_entered_though_the_fight_has_moved_on(storm):
    fight = storm(attack="2 infantry", defence="2 militia")
    seen = revision(fight.play)
    fight.declare_retreat(side="defence", retreats=False)
    with pytest.raises(Stale) as stale:
        fight.record_result(winner="defence", revision=seen)

    (remedy,) = stale.value.remedies
    fight.play.record_result(by="table-1", **remedy.command)

    assert fight.play.view()["results"][0]["winner"] == "defence"


def test_a_tap_for_a_later_step_passes_only_once_loosened_and_only_at_that_step(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    steps = fight.play.view()["fights"]["1"]["steps"]
    (second_round,) = (step for step in steps if step["name"] == "Round 2")
    exact = second_round["facts"]["revision"]
    loose = exact.rpartition("/")[0] + "/any"
    stance = {"side": "attack", "stance": "defend"}
    with refused(kind=Stale):
        fight.set_stance(**stance, revision=loose)
    fight.melee(0, 0)
    with refused(kind=Stale):
        fight.set_stance(**stance, revision=exact)
    fight.set_stance(**stance, revision=loose)
    fight.melee(0, 0)
    with refused(kind=Stale):
        fight.set_stance(**stance, revision=loose)


def test_real_dice_for_other_units_than_the_console_has_in_line_count_if_they_did_roll(storm):
    fight = storm(attack="1 archers with 1 step, 1 archers with 1 step", defence="1 archers")
    first, second = (
        unit["id"] for unit in fight.play.view("table-1")["fights"]["1"]["sides"]["attack"]["line"]
    )
    for side in "defence", "attack":
        fight.declare_retreat(side=side, retreats=False)
    fight.resolve_ranged(hits={"attack": 0, "defence": 1})
    fight.set_stance(side="attack", stance="defend")
    fight.set_stance(side="defence", stance="attack")
    with pytest.raises(Refusal, match="one die for each unit") as unknown:
        fight.resolve_melee(dice={"elves-archers-1": 6}, sure=True)
    assert not unknown.value.remedies
    with pytest.raises(Refusal, match="one die for each unit") as refusal:
        fight.resolve_melee(dice={first: 6, second: 1})
    (remedy,) = refusal.value.remedies
    fight.play.resolve_melee(by="table-1", **remedy.command)
    assert [roll.die for roll in fight.play.state.fights[1].volleys[-1].rolls.values()] == [6, 1]
