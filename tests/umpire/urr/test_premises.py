"""An undo names every later entry that would otherwise come to do something else."""

from tests.umpire.scenes import PRINCE, ids, refused
from tests.umpire.urr.talks import RED, SPARE, carry_out, id_of, load, treaty

SPEARS = ids(RED, "infantry", 1, 2)
WHY = {"reason": "So ruled"}


def assert_depends(play, later, on):
    with refused(f"No. {later}: "):
        play.undo(target=on)


def test_a_homecoming_that_would_take_along_a_unit_that_had_left_the_loan(play):
    key = treaty(play)
    play.agree_loan(agreement=key, to=PRINCE, units=SPEARS)
    carry_out(play)
    kept = play.correct_unit(unit=SPEARS[0], serves=PRINCE, **WHY)
    play.end_agreement(agreement=key, how="ended")
    assert_depends(play, carry_out(play), on=kept)


def test_an_arrival_that_would_bring_along_a_unit_that_had_left_the_march(play):
    journey = play.send_army(units=SPEARS, to="crow-moor")
    left = play.move_units(units=SPEARS[:1], to="field-5", override="They are here")
    assert_depends(play, play.arrive(journey=str(journey)), on=left)


def test_a_correction_that_would_move_the_week_and_so_drop_bills(play):
    play.correct_turn(number=3, week=5, **WHY)
    moved = play.correct_turn(number=3, week=6, **WHY)
    assert_depends(play, play.correct_turn(number=3, week=6, **WHY), on=moved)


def test_upkeep_that_would_come_back_from_paper_in_a_later_week(play):
    play.leave_on_paper(job="upkeep")
    back = play.leave_on_paper(job="upkeep", on_paper=False)
    play.end_turn()
    assert_depends(play, play.leave_on_paper(job="upkeep", on_paper=False), on=back)


def test_a_change_of_role_that_would_take_the_old_one_out_of_play(play):
    load(play, Ada=SPARE)
    ended = play.end_turn()
    assert_depends(play, play.give_role(player=id_of(play, "Ada"), role="fabian"), on=ended)
