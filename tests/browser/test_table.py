import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.scenes import PRINCE, units
from tests.umpire.scenes import Fight

SHEET = "[role=dialog]"
ATTACK, DEFENCE = "section[aria-label='The attack']", "section[aria-label='The defence']"


@pytest.fixture
def table(hall):
    """Table 1, with the first ranged volley to come: the archers, then three militia."""
    hall.backstage(scenes.one_fight)
    device = hall.join("table-1")
    device.tap("Take and open")
    device.tap("Nobody retreats")
    return device


def slots(table):
    return table.shown("input[data-slot]").evaluate_all("all => all.map(slot => slot.value)")


def test_a_double_tap_acts_once(hall, table):
    before = hall.console.seq
    table.control("Roll the ranged volley").dblclick(delay=60)
    table.settle()
    assert hall.console.seq == before + 1
    expect(table.control("Roll the melee")).to_be_visible()


def test_number_keys_enter_dice_and_backspace_rubs_one_out(table):
    table.tap("Real dice")
    for key in "6", "1", "7", "Backspace", "2", "3", "4":
        table.page.keyboard.press(key)
    assert slots(table) == ["6", "2", "3", "4"]
    table.page.keyboard.press("Enter")
    table.sees("die 6 + archers 4 = 10 → 2 hits")


def test_a_tapped_die_is_the_one_put_right_even_after_the_volley_was_entered(table):
    table.tap("Real dice")
    table.press(1, 2, 3)
    expect(table.control("Enter the ranged dice 1 to go")).to_be_disabled()
    table.tick("Die of Militia 1")
    table.press(6, 5)
    assert slots(table) == ["1", "6", "3", "5"]
    table.tap("Enter the ranged dice")
    with table.budget(4):
        table.tap("Undo")
        assert slots(table) == ["1", "6", "3", "5"]
        table.tick("Die of Archers 1")
        table.press(6)
        table.tap("Enter the ranged dice")
    table.sees("die 6 + archers 4 = 10 → 2 hits")
    assert set(slots(table)) == {""}
    table.tap("Log")
    table.sees("Dark Empire Archers 1: die 6 + archers 4", ".log")


def test_half_entered_dice_outlive_a_switch_a_new_phase_and_a_reload(hall, table):
    table.tap("Real dice")
    table.press(5, 2)
    hall.backstage(lambda p: p.set_switch(table=1, side="defence", switch="closing-in", on=True))
    hall.backstage(lambda play: play.adjust_clock(seconds=-16 * 60))
    table.sees("target closing in 1")
    table.sees("Combat round 1", ".bar")
    assert slots(table) == ["5", "2", "", ""]
    table.page.reload()
    table.settle()
    assert slots(table) == ["5", "2", "", ""]


def test_a_unit_that_has_shot_shows_its_roll_and_its_melee_sum(hall, table):
    hall.play.dice.faces = [1, 3, 1, 1]
    table.tap("Roll the ranged volley")
    table.sees("Shot: die 3 + militia 2 = 5", "#unit-urr-militia-1")
    table.sees("Next: die + militia 2", "#unit-urr-militia-1")


def test_an_odd_hit_is_moved_by_its_owner(hall, table):
    table.tap("Hits only")
    table.press(1, 0)
    table.tap("Move hit, or more for Militia 1")
    table.tap("Militia 8", SHEET)
    steps = [hall.play.state.units[unit].steps for unit in units("urr", "militia", 1, 2, 8)]
    assert steps == [4, 4, 3]
    expect(table.shown(SHEET)).to_have_count(0)


def test_after_a_refusal_the_next_key_starts_the_hits_afresh(table):
    table.tap("Hits only")
    table.press(9, 9)
    table.tap("Go back")
    table.press(2)
    assert slots(table) == ["2", ""]


def test_stances_raiders_switches_and_rulings_all_show_in_the_sums(hall, table):
    table.tap("Modifiers", DEFENCE)
    table.tap("Target closing in")
    table.tap("Close", SHEET)
    table.tap("Modifiers", ATTACK)
    table.tap("Magic, weapons or anything else")
    table.page.get_by_label("What causes it").fill("Omens")
    table.page.get_by_label("Added to melee rolls").fill("2")
    table.tap("Rule a modifier", SHEET)
    table.tap("More for Infantry 1")
    table.tap("A raiding party is attached")
    hall.play.dice.faces = [1, 1, 1, 1, 3, 3]
    table.tap("Roll the ranged volley")
    table.sees("die 1 + militia 2 + target closing in 1 = 4 → no hit")
    table.tap("Defends", ATTACK)
    expect(table.control("End the round Both defend, so nothing happens")).to_be_visible()
    table.tap("Attacks", DEFENCE)
    table.tap("Roll the melee")
    table.sees("die 3 + infantry 4 + omens 2 + raiders 1 = 10 → 2 hits")


def test_an_owner_picks_which_reserve_fights(hall):
    five = units(PRINCE, "infantry", 1, 2, 3, 4, 5)
    hall.backstage(lambda play: scenes.one_fight(play, attack=five, area="outer-wall-1"))
    table = hall.join("table-1")
    table.tap("Take and open")
    table.sees("In reserve", "#unit-dark-empire-infantry-5")
    table.tap("More for Infantry 5")
    table.tap("Infantry 2", SHEET)
    table.sees("In reserve", "#unit-dark-empire-infantry-2")


def test_a_fight_moves_to_another_table_midway(hall, table):
    other = hall.join("table-3")
    table.tap("Roll the ranged volley")
    table.tap("More", ".fight-head")
    table.tap("Move the fight")
    table.tick("Table 3", SHEET)
    table.tap("Move the fight", SHEET)
    table.sees("Table 1 is free")
    other.sees("+ archers 4")
    other.tap("Roll the melee")
    assert hall.play.state.fights[3].round == 2


def test_a_named_officer_is_called_on_the_hall_screen(hall):
    hall.backstage(scenes.one_fight)
    table, projector = hall.join("table-2"), hall.join("hall")
    table.tap("Call the officers")
    table.tap("Name the officer", ATTACK)
    table.shown("select[name=officer]").select_option(label="Messalina (Dark Empire)")
    table.tap("Name an officer", SHEET)
    projector.sees("Messalina", ".call.calling")
    assert "Infantry" not in table.page.content()


def test_a_damaged_counter_from_a_box_keeps_its_losses(hall):
    hall.backstage(scenes.crowded_storm)
    table = hall.join("table-3")
    table.press("infantry", "infantry")
    table.page.get_by_label("Steps left on counter 2").select_option("2")
    table.tap("That is box")
    steps = [hall.play.state.units[unit].steps for unit in units(PRINCE, "infantry", 5, 6)]
    assert sorted(steps) == [2, 4]


def test_an_undo_with_dependents_names_them_and_takes_two_taps(hall, table):
    table.tap("Roll the ranged volley")
    game = hall.join("game", query="page=log")
    with game.budget(2):
        game.tap("Take back", ".log li:has-text('stands in round 1')")
        game.sees("round 1 ranged", "[role=alertdialog]")
        game.tap("Take them all back")
    expect(table.control("Nobody retreats")).to_be_visible()


def test_a_tap_meant_for_a_step_that_another_device_just_took_does_nothing(hall, table):
    button = table.control("Roll the ranged volley").bounding_box()
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    hall.backstage(lambda play: play.resolve_ranged(table=1))
    table.sees("Roll the melee")
    table.page.mouse.click(button["x"] + 40, button["y"] + 30)
    table.settle()
    assert hall.play.state.fights[1].action == "melee"
    table.page.clock.resume()
    table.tap("Roll the melee")
    assert hall.play.state.fights[1].round == 2


def test_an_allys_unit_carries_its_own_teams_mark(hall):
    hall.backstage(lambda play: play.set_allegiance(team="gnomes", allegiance="urr"))
    shared = units("urr", "infantry", 1) + units("gnomes", "infantry", 1)
    hall.backstage(lambda play: scenes.one_fight(play, defence=shared))
    table = hall.join("table-1")
    table.tap("Take and open")
    table.sees("Gnomes", "#unit-gnomes-infantry-1")


@pytest.mark.packs("plain")
def test_a_search_unfolds_only_the_volleys_that_stand_and_marks_what_it_found(hall):
    def fight_twice(play):
        fight = Fight(play, attack="1 cavalry", defence="1 militia")
        play.undo(target=fight.melee(6, 6))
        fight.melee(1, 1)

    hall.backstage(fight_twice)
    umpire = hall.join("umpire", query="page=log&q=cavalry+loses")
    expect(umpire.shown(".undone")).to_have_count(1)
    expect(umpire.shown(".found")).to_have_text(
        ["Dark Empire Cavalry 1 loses 1 step and has 3 left."]
    )


def test_a_duel_shows_a_power_only_once_it_counts(hall):
    """The captain is a great warrior, and the necromancer has a raiding party along."""
    duellists = {"a": "captain-of-the-north-gate", "b": "grand-necromancer"}
    duel = hall.backstage(lambda play: play.begin_duel(by="table-1", **duellists))
    table = hall.join("table-1", query=f"page=duel&duel={duel}")
    switched_on = table.shown(".switches [aria-pressed=true]")
    expect(switched_on).to_contain_text(["Loathsome Weapon"])
    expect(switched_on).to_have_count(1)
    table.press(6)
    expect(switched_on).to_contain_text(["Is a great warrior", "Loathsome Weapon"])
    expect(switched_on).to_have_count(2)
    table.press(1, 1, 6)
    table.sees("Captain of the North Gate loses.")
    expect(switched_on).to_have_count(2)
