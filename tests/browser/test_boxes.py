import pytest

from tests.browser import scenes
from tests.browser.looks import assert_accessible
from tests.browser.scenes import PRINCE, units
from tests.umpire.scenes import lay

ATTACK = "section[aria-label='The attack']"


def test_a_box_with_more_than_the_books_is_fought_and_an_umpire_keeps_it_in_one_tap(hall):
    hall.backstage(scenes.crowded_storm)
    table, umpire = hall.join("table-3"), hall.join("umpire")
    table.press("archers", "made-up", "made-up")
    written = table.page.get_by_role("group", name="What is written on counter 2")
    written.get_by_label("Name").fill("Geese")
    written.get_by_label("Melee").fill("2")
    table.page.get_by_label("Steps left on counter 2").select_option("3")
    assert_accessible(table.page)
    table.tap("That is box")
    table.sees("Geese C", ATTACK)
    table.tap("Nobody retreats")
    table.tap("Roll the ranged volley")
    table.sees("+ archers 4", ATTACK)
    with umpire.budget(1):
        umpire.tap("Keep what was added")
    assert not hall.play.state.prompts


@pytest.mark.packs("plain")
def test_an_umpire_picks_the_units_of_a_box_that_won_unopened(hall):
    def take_the_field(play):
        play.declare_storm()
        lay(play, "attack", "field-1")
        for side in "attack", "defence":
            play.close_commitments(side=side)

    hall.backstage(take_the_field)
    umpire = hall.join("umpire")
    umpire.sees("What was in box D1?")
    umpire.tap("Pick the units")
    umpire.tick("Dark Empire Cavalry 1")
    umpire.tap("Say what a box held", "[role=dialog]")
    assert hall.play.state.units[units(PRINCE, "cavalry", 1)[0]].area == "field-1"
