import pytest

from tests.umpire.scenes import contest, last_said, lay, refused
from umpire.refusals import Forbidden, Stale

FIELDS = [f"field-{n}" for n in range(1, 6)]


def queue(play):
    return [waiting["area"] for waiting in play.view("hall")["queue"]]


def revision(play, table=1):
    return play.view()["fights"][str(table)]["revision"]


def test_four_fights_run_at_once_and_a_fifth_waits_for_a_free_table(play):
    contest(play, *FIELDS)
    for table, area in enumerate(FIELDS[:4], start=1):
        play.assign_table(by=f"table-{table}", table=table, area=area)
    assert queue(play) == ["field-5"]
    with refused("busy"):
        play.assign_table(table=2, area="field-5", override="Please")
    with refused("1 to 4"):
        play.assign_table(table=5, area="field-5", override="Please")
    play.record_result(table=2, winner="neither")
    play.assign_table(table=2, area="field-5")
    assert queue(play) == []


def test_a_fight_takes_two_sides_and_waits_for_the_defender_to_close(storming):
    lay(storming, "attack", "field-1")
    storming.close_commitments(side="attack")
    with refused("no fight"):
        storming.assign_table(table=1, area="field-1", override="Please")
    lay(storming, "defence", "field-1")
    with refused("once the defender has closed"):
        storming.assign_table(table=1, area="field-1")


def test_the_two_commanding_officers_are_called_to_the_table_and_to_one_at_a_time(storming):
    for side, officer in ("attack", "messalina"), ("defence", "fabian"):
        for area in FIELDS[:2]:
            lay(storming, side, area, officer=officer)
        storming.close_commitments(side=side)
    storming.assign_table(table=1, area="field-1")
    assert "table 1, with Messalina and Captain Regent Fabian" in last_said(storming, "hall")
    storming.assign_table(table=2, area="field-2")
    assert storming.state.fights[2].attack.officer is None
    with refused("one at a time"):
        storming.name_officer(table=2, side="attack", officer="messalina")
    storming.name_officer(by="table-2", table=2, side="attack", officer="chief-whip")


def test_an_undo_does_not_put_an_officer_at_two_tables(storming):
    for side, officer in ("attack", "messalina"), ("defence", None):
        for area in FIELDS[:2]:
            lay(storming, side, area, officer=officer)
        storming.close_commitments(side=side)
    storming.assign_table(table=1, area="field-1")
    closed = storming.record_result(table=1, winner="neither")
    storming.assign_table(table=2, area="field-2")
    with refused("goes to table 2, with Messalina"):
        storming.undo(target=closed)


def test_an_undo_does_not_leave_a_fight_with_an_officer_who_never_was(storming):
    storming.record_fate(character="messalina", fate="dead")
    recast = storming.recast_as_new(character="messalina", name="Moss", team="dark-empire")
    for side, officer in ("attack", f"role-{recast}"), ("defence", None):
        lay(storming, side, "field-1")
        lay(storming, side, "field-1", officer=officer)
        storming.close_commitments(side=side)
    storming.assign_table(table=1, area="field-1")
    storming.undo(target=recast, cascade=True)
    assert queue(storming) == ["field-1"]


def test_a_table_runs_only_its_own_fight_and_an_umpire_any(play):
    contest(play, "field-1")
    play.assign_table(table=1, area="field-1")
    with refused("only its own", Forbidden):
        play.open_stacks(by="table-2", table=1)
    with refused("has taken that fight", Forbidden):
        play.assign_table(by="table-2", table=2, area="field-1")
    play.open_stacks(by="umpire", table=1)


def test_a_fight_moves_to_another_table_just_as_it_stands(storm):
    fight = storm(attack="1 archers", defence="1 infantry")
    fight.ranged(attack=[6])
    fight.move_fight(to=3)
    assert fight.play.view("table-1")["units"] == []
    fight.play.resolve_melee(by="table-3", table=3)
    fight.play.assign_table(by="umpire", table=1, area="field-1")
    assert (fight.now.round, fight.steps("defence")) == (2, [2])


def test_a_screen_that_is_behind_is_refused(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    seen = revision(fight.play)
    fight.declare_retreat(side="defence", retreats=False, revision=seen)
    with refused("Another screen", Stale):
        fight.declare_retreat(by="game", side="attack", retreats=True, revision=seen, override="Go")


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
