"""A whole storm, by taps alone, on seven devices. Each job is held to its budget of taps."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PROJECTOR, UPRIGHT_TABLET

SHEET = "[role=dialog]"
ATTACK, DEFENCE = "section[aria-label='The attack']", "section[aria-label='The defence']"


def test_a_storm_from_its_declaration_to_a_recast(hall):
    game = hall.join("game", LAPTOP)
    projector = hall.join("hall", PROJECTOR)
    umpire = hall.join("umpire")
    assert not game.page.evaluate("isSecureContext")

    the_clock_starts(game, projector)
    umpire.tap("Declare a storm")
    projector.sees("The Prince storms the walls!", ".news")
    six_attacks_are_laid(umpire)
    the_defender_answers(umpire)
    projector.sees("Field 1 · Field 2 · Field 3 · Outer wall 4 · Outer wall 5 · Field 6", ".calls")

    one, two, three = (hall.join(f"table-{number}") for number in (1, 2, 3))
    four = hall.join("table-4", UPRIGHT_TABLET)
    four_fights_go_to_the_tables(umpire, projector)
    one_umpire_looks_from_table_to_table(umpire)
    the_console_rolls_three_rounds(one, hall)
    real_dice_are_entered_for_three_rounds(two, hall)
    hits_are_counted_with_an_undo_and_a_retreat(three, projector)
    a_box_is_opened_and_fought(four)
    only_the_result_of_a_queued_fight_is_entered(one)
    the_last_fight_is_taken_by_a_free_table(three)
    umpire.sees("Every attack of this turn is settled.")
    for device in one, two, three, four, projector:
        device.put_away()

    gold_is_moved(umpire)
    a_duel_ends_in_death(umpire, hall)
    with game.budget(4):
        game.tap("Recast as Sergeant of the Watch")
    game.sees("The player of Chief Judge is now Sergeant of the Watch (Urr).", ".log")

    state = hall.play.state
    holders = {area: ground.holder for area, ground in state.ground.items()}
    assert [holders[f"field-{number}"] for number in (1, 2, 3, 6)] == [
        None,
        None,
        "dark-empire",
        "urr",
    ]
    assert (holders["outer-wall-4"], holders["outer-wall-5"]) == ("urr", "dark-empire")
    assert state.units["urr-militia-5"].steps == 1
    assert state.units["urr-militia-5"].area == "quarter-3"
    assert state.balances["longbeards"]["gold"] == 625
    assert not state.fights


def the_clock_starts(game, projector):
    game.tap("Start the game")
    with game.budget(1):
        game.tap("Pause")
    projector.sees("Paused", ".hall-clock")
    with game.budget(1):
        game.tap("+1 min")
    projector.sees("46:00", ".hall-clock")
    with game.budget(1):
        game.tap("Resume")


def commit(umpire, area, *units, warned=False):
    umpire.tap_area(area)
    umpire.tap("Pick the units")
    for unit in units:
        umpire.tick(unit, SHEET)
    assert bool(umpire.page.locator(".too-far :checked").count()) == warned
    assert not umpire.page.locator(".too-far ~ fieldset:not(.too-far)").count()
    umpire.tap("Commit the stack")
    if warned:
        umpire.sees("cannot reach")
        umpire.tap("Allow it anyway")


def six_attacks_are_laid(umpire):
    with umpire.budget(8):
        commit(umpire, "field-1", "Infantry 1", "Infantry 2", "Infantry 3", "Archers 1")
    commit(umpire, "field-2", "Infantry 4", "Archers 2")
    commit(umpire, "field-3", "Infantry 5", "Infantry 6")
    with umpire.budget(2):
        umpire.tap_area("outer-wall-4")
        umpire.tap("Small token")
    commit(umpire, "outer-wall-5", "Infantry 7", warned=True)
    commit(umpire, "field-6", "Engineers 1")
    umpire.tap("The attacker has finished")


def the_defender_answers(umpire):
    with umpire.budget(8):
        commit(umpire, "field-1", "Militia 1", "Militia 8", "Infantry 1", "Archers 1", warned=True)
    for number in 2, 3, 6:
        commit(umpire, f"field-{number}", f"Militia {number}")
    with umpire.budget(3):
        umpire.tap_area("outer-wall-4")
        umpire.tap("Those standing here")
    umpire.sees("Outer wall 5 would fall unopposed.")
    umpire.tap("Commit those standing at Outer wall 5")
    umpire.tap("The defender has finished")


def four_fights_go_to_the_tables(umpire, projector):
    for table, area in enumerate(["field-1", "field-2", "field-3", "outer-wall-4"], start=1):
        umpire.tap_area(area)
        umpire.tap(f"Send to table {table}", ".area")
        projector.sees(f"Come to table {table}")
    projector.sees("Waiting: Outer wall 5 · Field 6")
    umpire.sees("Every table is busy.")


def one_umpire_looks_from_table_to_table(umpire):
    umpire.tap("Table 1 Field 1", ".tables")
    with umpire.budget(1):
        umpire.tap("Table 4, Outer wall 4")
    umpire.sees("Wall of strength 4")
    umpire.tap("Map")


def the_console_rolls_three_rounds(table, hall):
    hall.play.dice.faces = [1] * 40
    with table.budget(12):
        table.tap("Open the stacks")
        for _ in range(3):
            table.tap("Nobody retreats")
            table.tap("Roll the ranged volley")
            table.sees("die 1 + archers 4 = 5 → no hit", ATTACK)
            table.tap("Roll the melee")
        table.sees("the console’s dice")
        table.tap("Close the fight")
    hall.play.dice.faces = []


def real_dice_are_entered_for_three_rounds(table, hall):
    dice_a_round = 4
    with table.budget(12 + 3 * dice_a_round):
        table.tap("Real dice")
        table.tap("Open the stacks")
        for _ in range(3):
            table.tap("Nobody retreats")
            table.press(1, 4)
            table.tap("Enter the ranged dice")
            table.sees("die 4 + militia 2 = 6 → 1 hit", DEFENCE)
            table.press(2, 3)
            table.tap("Enter the melee dice")
            table.sees("die 2 + infantry 4 = 6 → 1 hit", ATTACK)
        table.sees("real dice", ".score")
        table.tap("Close the fight")
    assert hall.play.state.units["urr-militia-2"].steps == 1


def hits_are_counted_with_an_undo_and_a_retreat(table, projector):
    table.tap("Open the stacks")
    table.tap("Nobody retreats")
    with table.budget(3):
        table.tap("Hits only")
        table.press(0, 3)
    table.sees("Urr 3 hits", ".score")
    with table.budget(1):
        table.tap("Undo Table 3: round 1 ranged")
    expect(table.shown(".score")).to_have_count(0)
    table.press(0, 1)
    table.press(2, 0)
    table.tap("Urr retreats")
    projector.sees("Dark Empire takes Field 3: Urr retreats.", ".calls")
    table.tap("Close the fight")


def a_box_is_opened_and_fought(table):
    table.tap("Open the stacks")
    table.press("cavalry", "cavalry", "infantry")
    table.tap("That is box D4")
    table.sees("Infantry C", ATTACK)
    table.tap("Nobody retreats")
    table.tap("Roll the ranged volley")
    table.sees("+ militia 2 + wall 4", DEFENCE)
    table.tap("Hits only")
    table.press(1, 2)
    table.tap("Dark Empire retreats")
    table.tap("Close the fight")


def only_the_result_of_a_queued_fight_is_entered(table):
    with table.budget(3 + 1):
        table.tap("Take and open", "[aria-label='Outer wall 5']")
        table.tap("Result only")
        table.tick("1", "[aria-label='Steps left on Militia 5'] label:nth-child(4)")
        table.tap("Dark Empire takes it")
    table.sees("Dark Empire takes Outer wall 5 against Urr.")


def the_last_fight_is_taken_by_a_free_table(table):
    table.tap("Take and open", "[aria-label='Field 6']")
    table.tap("Dark Empire retreats")
    table.tap("Close the fight")


def gold_is_moved(umpire):
    with umpire.budget(6):
        umpire.tap("Food and gold")
        umpire.tick("Urr", "fieldset:has(legend:text-is('From'))")
        umpire.tick("Longbeards", "fieldset:has(legend:text-is('To'))")
        umpire.tap("25", exact=True)
        umpire.tap("Wages")
        umpire.tap("Move gold")
    umpire.sees("Urr pays Longbeards 25 gold: Wages", ".undo")
    umpire.sees("125 large", ".books")
    umpire.tap("Map")


def a_duel_ends_in_death(umpire, hall):
    hall.play.dice.faces = [2, 6, 1, 5, 3]
    with umpire.budget(10):
        umpire.tap("Duel")
        umpire.tick("Chief Whip")
        umpire.tick("Chief Judge")
        umpire.tap("They draw weapons")
        umpire.tap("Thinks they are a great warrior", "section[aria-label='Chief Whip']")
        umpire.tap("Console rolls the test")
        umpire.tap("Console rolls the fight")
        umpire.sees("Chief Judge loses.")
        umpire.tap("Death")
    umpire.sees("Chief Judge dies", ".next")
