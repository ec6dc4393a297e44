"""A table without its link shows what was entered on it, and plays the fight on from there."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.hall import PHONE, TABLET, UPRIGHT_TABLET
from tests.browser.looks import OVERFLOWING, assert_accessible
from tests.browser.scenes import PRINCE, units
from tests.browser.test_waiting import full_disk
from tests.browser.unlinked import PASSED, REFUSAL, SHEET, cut_off, hits, reconnect, scores, slots
from tests.umpire.scenes import contest

ATTACK, DEFENCE = "section[aria-label='The attack']", "section[aria-label='The defence']"
GUARD = units(PRINCE, "infantry", 1, 2) + units(PRINCE, "archers", 1)
MILITIA = units("urr", "militia", 1, 2, 8)


@pytest.fixture
def table(hall):
    return cut_off(hall)


def dice(table, *faces):
    table.tap("Real dice")
    table.press(*faces)
    table.tap("Enter the")


def steps_left(table, unit, left):
    table.tap("Result only")
    table.touch(table.shown(f"#unit-{unit}").get_by_label(str(left), exact=True))


def ticked(table):
    return table.page.locator(".steps-left :checked").evaluate_all(
        "all => all.map(radio => [radio.name, radio.value, radio.offsetWidth > 0])"
    )


def steps(hall, units):
    return [hall.play.state.units[unit].steps for unit in units]


def test_steps_tapped_in_result_only_stay_when_the_link_returns_before_the_winner(hall, table):
    hits(table, 2, 5)
    steps_left(table, MILITIA[0], 4)  # The console will put a hit here, and the owner did not.
    steps_left(table, GUARD[0], 1)
    before = ticked(table)
    reconnect(table)
    table.sees("Urr 5 hits")
    assert ticked(table) == before
    table.page.reload()
    table.settle()
    assert ticked(table) == before
    table.tap("Urr holds it")
    assert (steps(hall, GUARD), steps(hall, MILITIA)) == ([1, 2, 3], [4, 3, 4])


def test_a_result_with_only_a_winner_leaves_the_hits_of_a_waiting_volley(hall, table):
    hits(table, 0, 5)
    table.tap("Result only")
    table.sees("Round 1 ranged: hits 0, 5", PASSED)
    table.tap("Urr holds it")
    table.sees("This fight is entered.")
    expect(table.control("Dark Empire takes it")).to_have_count(0)
    reconnect(table)
    table.sees("Table 1 is free")
    assert steps(hall, GUARD) == [2, 2, 3]


def test_the_ranged_hits_and_then_the_melees_both_count(hall, table):
    hits(table, 1, 2)
    table.sees("Melee hits by")
    table.press(3, 0)
    reconnect(table)
    assert scores(hall) == [(1, 2), (3, 0)]


def test_after_a_change_of_stance_the_melee_asks_for_that_stances_dice(hall):
    def shoot(play):
        play.resolve_ranged(table=1, hits={"attack": 0, "defence": 0})

    table = cut_off(hall, shoot)
    table.tap("Real dice")
    assert len(slots(table)) == 5
    table.tap("Defends", ATTACK)
    expect(table.control("Defends", ATTACK)).to_have_attribute("aria-pressed", "true")
    expect(table.control("End the round Both defend")).to_be_visible()
    table.tap("Attacks", DEFENCE)
    assert len(slots(table)) == 3  # Archers fight only in defence, and so do militia.
    dice(table, 1, 2, 3)
    reconnect(table)
    melee = hall.play.state.fights[1].volleys[-1]
    assert {unit: roll.die for unit, roll in melee.rolls.items()} == dict(
        zip(GUARD, (1, 2, 3), strict=True)
    )


def test_three_rounds_in_every_way_of_entering_outlive_a_reload(hall, table):
    hall.play.dice.faces = [1] * 4
    with table.budget(12 + 4 + 2 * 4):
        dice(table, 6, 1, 1, 1)
        table.tap("Attacks", DEFENCE)
        hits(table, 1, 0)
        table.tap("Nobody retreats")
        table.tap("Console rolls")
        table.tap("Roll the ranged volley")
        hits(table, 0, 2)
        table.tap("Nobody retreats")
        table.press(1)
    expect(table.control("Defends", DEFENCE)).to_have_attribute("aria-pressed", "true")

    with full_disk(hall):
        table.wifi.mend()
        table.page.reload()
        table.sees("Round 3 of 3")
        table.sees("Round 2 melee: hits 0, 2", PASSED)
        assert slots(table) == ["1", ""]
    table.has_sent_everything()
    table.sees("Round 2 melee: Dark Empire scored")
    assert slots(table) == ["1", ""]

    table.lose_the_link()
    table.press(0, 0, 1)
    table.tap("Close the fight")
    reconnect(table)
    assert hall.play.state.results[-1].how == "stood"
    assert (sum(steps(hall, GUARD)), sum(steps(hall, MILITIA))) == (12 - 3, 12 - 4)


def test_a_switch_goes_on_and_off_and_a_retreat_ends_the_fight(hall, table):
    for _ in range(3):
        table.tap("Modifiers", DEFENCE)
        table.tap("Target closing in")
        table.tap("Close", SHEET)
    caveat = "(sum) => getComputedStyle(sum, '::after').content"
    assert "modifier that waits" in table.shown(f"{DEFENCE} .coming").first.evaluate(caveat)
    dice(table, 1, 1, 1, 1)
    hits(table, 0, 0)
    table.tap("Urr retreats")
    expect(table.control("Nobody retreats")).to_have_count(0)
    table.get_the_link_back()
    table.sees("Dark Empire takes Field 1: Urr retreats.")
    assert hall.play.state.fights[1].defence.switches == ("closing-in",)


def test_a_refused_volley_is_entered_afresh_in_its_place_and_the_rest_follow(hall, table):
    hits(table, 0, 1)
    table.press(9, 1)
    table.tap("Nobody retreats")
    table.press(2, 0)
    steps_left(table, MILITIA[2], 1)
    table.get_the_link_back()
    table.sees("Round 1 melee", REFUSAL)
    table.tap("Enter it afresh", REFUSAL)
    hits(table, 1, 4)
    table.has_sent_everything()
    assert scores(hall) == [(0, 1), (1, 4), (2, 0)]
    assert [name for name, *_ in ticked(table)] == [f"steps.{MILITIA[2]}"]


def test_a_waiting_volley_that_is_dropped_is_offered_again_with_its_dice(hall, table):
    dice(table, 6, 5, 4, 3)
    assert slots(table) == [""] * 5
    table.tap("Undo Waiting: Enter the ranged dice")
    table.tap("Drop", SHEET)
    assert slots(table) == ["6", "5", "4", "3"]


def test_steps_tapped_before_a_volley_are_not_sent_as_those_after_it(hall, table):
    steps_left(table, MILITIA[0], 4)
    hits(table, 2, 0)
    table.sees("are cleared, since this volley changes them")
    steps_left(table, MILITIA[2], 2)
    steps_left(table, MILITIA[2], 2)  # A second tap takes it back.
    table.tap("Urr holds it")
    reconnect(table)
    assert steps(hall, MILITIA) == [3, 3, 4]


def test_steps_stay_though_a_waiting_volley_has_ended_the_fight(hall):
    table = cut_off(hall, defence=MILITIA[:1])
    hits(table, 2, 0)
    table.press(2, 0)
    steps_left(table, GUARD[0], 3)
    reconnect(table)
    table.tap("Close the fight")
    assert hall.play.state.results[-1].how == "wiped_out"
    assert steps(hall, GUARD) == [3, 4, 4]


def test_real_dice_leave_out_a_destroyed_unit_and_take_in_its_reserve(hall):
    five = units(PRINCE, "infantry", 1, 2, 3, 4, 5)

    def weaken(play):
        play.change_steps(units=five[:1], change="harm", steps=3, reason="A fall")

    table = cut_off(hall, weaken, attack=five, defence=MILITIA[:2], area="outer-wall-1")
    hits(table, 0, 4)
    table.press(0, 0)
    table.tap("Nobody retreats")
    table.press(0, 0)
    table.tap("Real dice")
    table.touch(table.shown("[aria-label='Die of Infantry 2']"))
    table.press(1, 1, 1, 2, 2)
    table.touch(table.shown("[aria-label='Die of Infantry 5']"))
    table.press(3)
    table.tap("Enter the melee dice")
    reconnect(table)
    rolls = hall.play.state.fights[1].volleys[-1].rolls
    assert [rolls[unit].die for unit in five[1:] + MILITIA[:2]] == [1, 1, 1, 3, 2, 2]


def test_stacks_that_are_opened_without_the_link_are_not_offered_again(hall):
    hall.backstage(
        lambda play: (scenes.one_fight(play), play.assign_table(area="field-1", table=1))
    )
    table = hall.join_by_wifi("table-1")
    table.lose_the_link()
    table.tap("Open the stacks")
    expect(table.control("Open the stacks")).to_have_count(0)
    table.tap("Result only")
    table.tap("Dark Empire takes it")
    reconnect(table)
    assert hall.play.state.ground["field-1"].holder == PRINCE


def test_a_box_that_is_entered_without_the_link_is_listed_and_not_asked_for_again(hall):
    hall.backstage(lambda play: (contest(play, "field-1"), scenes.open_at(play, 1, "field-1")))
    table = hall.join_by_wifi("table-1", UPRIGHT_TABLET)
    table.lose_the_link()
    table.press("infantry", "archers")
    table.tap("That is box D1")
    table.sees("D1 holds infantry, archers", PASSED)
    expect(table.shown("[aria-label='Counter 1']")).to_have_count(0)
    assert table.shown(".phases").bounding_box()["height"] < 25  # “Administration” is not broken.
    reconnect(table)
    table.sees("Archers B")
    table.sees("That is box U1")


@pytest.mark.parametrize("size", [TABLET, UPRIGHT_TABLET, PHONE])
def test_eight_against_eight_still_fit_with_volleys_waiting(hall, size):
    hall.backstage(scenes.crowded_storm)
    table = hall.join_by_wifi("table-1", size)
    table.lose_the_link()
    hits(table, 1, 1)
    table.tap("Nobody retreats")
    table.press(2, 0)
    table.tap("Real dice")
    assert table.page.evaluate(OVERFLOWING, "Width") == []
    if size == TABLET:
        assert_accessible(table.page)
    if size != PHONE:
        assert table.page.evaluate(OVERFLOWING, "Height") == []


def test_a_modifier_that_is_ruled_as_the_link_fails_holds_up_no_volley_behind_it(hall):
    hall.backstage(lambda play: (scenes.one_fight(play), scenes.open_at(play, 1, "field-1")))
    table = hall.join_by_wifi("table-1", query="form=rule_modifier&side=attack")
    table.page.get_by_label("What causes it").fill("Omens")
    table.page.get_by_label("Added to melee rolls").fill("2")
    table.lose_the_link()
    table.tap("Rule a modifier", SHEET)
    table.tap("Nobody retreats")
    hits(table, 1, 0)
    reconnect(table)
    assert scores(hall) == [(1, 0)]
