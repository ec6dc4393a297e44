from tests.umpire.scenes import refused


def test_the_books_follow_the_steps_on_a_counter(storm):
    fight = storm(attack="1 undead with 2 steps", defence="1 infantry")
    assert fight.steps("attack") == [2]


def test_only_magic_restores_steps_and_never_beyond_the_counter(storm):
    fight = storm(attack="1 infantry with 2 steps", defence="1 infantry")
    (unit,) = fight.units["attack"]
    with refused("Only magic"):
        fight.record_result(winner="neither", steps={unit: 3})
    with refused("at most 4 steps"):
        fight.record_result(by="game", winner="neither", steps={unit: 5}, override="Healed")
    fight.record_result(by="game", winner="neither", steps={unit: 3}, override="Healed")
    assert fight.steps("attack") == [3]


def test_a_table_is_told_the_same_of_any_unit_that_is_not_in_its_fight(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    for unit in "elves-archers-1", "elves-dragon-1":
        with refused(f"No unit called “{unit}” has been opened"):
            fight.record_result(winner="neither", steps={unit: 0})
