from tests.umpire.scenes import contest, last_said, lay, refused
from umpire.engine.refusals import Forbidden

FIELDS = [f"field-{n}" for n in range(1, 6)]


def queue(play):
    return [waiting["area"] for waiting in play.view("hall")["queue"]]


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
