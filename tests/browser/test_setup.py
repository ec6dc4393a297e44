"""The Setup page, before play and during it."""

import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.editing import add, box, drafted, fill, open_at, save, unfold
from tests.browser.hall import LAPTOP, PHONE, UPRIGHT_TABLET
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS, assert_well_made, violations
from tests.pictures import pencil_drawing


def test_an_organiser_makes_the_event_their_own_before_play(hall):
    laptop = hall.join("game", LAPTOP)
    laptop.tap("Event")
    laptop.tap("Setup")
    laptop.sees("17:00", ".plan")

    event = {"Name of the event": "Zoë’s <b>siege", "Date": "2027-03-06", "Start": "11:00"}
    save(laptop, event | {"Combat tables": 2, "An ordinary turn": 25, "Number of turns": 10})
    laptop.sees("15:30", ".plan")
    laptop.tap("Teams")
    laptop.tap("Starting stocks")
    save(laptop, {"Urr: gold": 250, "The crops": 80})
    laptop.tap("House rulings")
    expect(box(laptop, "Time that a storm keeps")).to_have_value("6.67")
    save(laptop, {"Jokers in the deck": 0, "A large force": 7})
    laptop.tap("Back to the pack’s 5")
    save(laptop)
    expect(laptop.control("Back to the pack’s 5")).to_have_count(0)
    expect(laptop.control("Back to the pack’s 2")).to_have_count(1)

    laptop.tap("Rules in words")
    for rule in "No runing", "No running":
        box(laptop, "A new house rule").fill(rule)
        laptop.tap("Add the rule")
        laptop.sees(rule, ".rows")
    laptop.tap("Withdraw", ".rows li:first-child")
    laptop.tap("What the console does")
    laptop.tap("Magic", ".switches")
    laptop.tap("Turns end by themselves")

    state = hall.console.state
    pack = state.pack
    assert (pack.name, pack.date) == ("Zoë’s <b>siege", datetime.date(2027, 3, 6))
    assert (pack.combat_tables, pack.magic.jokers, pack.combat.large_force) == (2, 0, 5)
    assert (state.balances["urr"]["gold"], sum(state.crops.values())) == (250, 80)
    assert [ruling.text for ruling in state.rulings] == ["No running"]
    assert (state.on_paper, state.clock.advances) == (("magic",), False)
    assert not hall.console.game.begun(state)


def test_during_play_a_change_is_logged_and_what_is_past_is_refused(hall):
    hall.backstage(lambda play: [play.start_clock(), play.end_turn(), play.end_turn()])
    phone = hall.join("game", PHONE, "page=setup")
    urr = hall.join("team-urr", PHONE, "page=log")
    expect(box(phone, "The first turn")).to_be_disabled()
    phone.sees("a save is an amendment")

    fill(phone, {"Number of turns": 2})
    phone.tap("Save")
    phone.sees("This is already turn 3", "[role=alertdialog]")
    phone.tap("Go back")
    expect(box(phone, "Number of turns")).to_have_value("2")
    phone.tap("See or discard")
    phone.sees("13 becomes 2")
    phone.tap("Discard")
    phone.sees("Nothing to save")
    expect(box(phone, "Number of turns")).to_have_value("13")

    save(phone, {"An ordinary turn": 25})
    urr.sees("A turn now lasts 25 minutes, not 30.")
    open_at(phone, "stocks")
    save(phone, {"Elves: gold": 77, "Urr: food": 14})
    urr.sees("Urr now starts with 14 food, not 10.")
    expect(urr.page.get_by_text("77 gold")).to_have_count(0)
    phone.tap("House rulings")
    save(phone, {"Repairs by masons": 2})
    urr.sees("a unit of masons now mends 2 steps")


def test_what_is_half_typed_outlives_a_reload_and_never_puts_back_another_screens_change(hall):
    laptop = hall.join("game", LAPTOP, "page=setup")
    box(laptop, "The first turn").clear()
    box(laptop, "The first turn").press_sequentially("42.05")
    hall.backstage(lambda play: play.change_setup(figures={"turns.last_turn": 9}))
    expect(box(laptop, "Number of turns")).to_have_value("9")
    laptop.page.reload()
    laptop.settle()
    laptop.sees("1 change is not saved yet")

    box(laptop, "The first turn").press("Enter")
    laptop.sees("Saved, and entered in the log")
    expect(box(laptop, "The first turn")).to_have_value("42.05")
    entry = hall.backstage(lambda play: play.console.journal.entry(play.console.seq))
    changed = [change["keys"] for change in entry.commands[0]["changes"]]
    assert [keys for keys in changed if "standing" not in keys] == [["turns", "first_turn_minutes"]]
    assert hall.console.state.pack.turns.last_turn == 9


def test_what_is_typed_without_a_link_is_kept_and_never_overwrites_another_tab(hall):
    tablet = hall.join_by_wifi("game", query="page=setup")
    laptop = hall.join("game", LAPTOP, "page=setup")
    tablet.lose_the_link()
    box(tablet, "Name of the event").fill("From the tablet")
    box(tablet, "Combat tables").fill("3")
    tablet.sees("kept on this device")
    fill(laptop, {"Name of the event": "From the laptop"})

    tablet.get_the_link_back()
    expect(box(laptop, "Combat tables")).to_have_value("3")
    tablet.sees("was changed on another screen")
    expect(box(tablet, "Name of the event")).to_have_value("From the laptop")
    tablet.page.reload()
    tablet.sees("From the tablet", ".overtaken")
    tablet.tap("Use mine")
    expect(box(laptop, "Name of the event")).to_have_value("From the tablet")
    expect(tablet.shown(".overtaken")).to_have_count(0)


def test_what_is_typed_in_a_row_never_lands_on_the_row_that_has_taken_its_place(hall):
    troops = hall.console.state.pack.teams["urr"].troops
    assert troops[0].count == troops[1].count
    tablet = hall.join_by_wifi("game", query="page=setup&at=teams.urr")
    laptop = hall.join("game", LAPTOP, "page=setup&at=teams.urr")
    tablet.lose_the_link()
    box(tablet, "Troops 1: How many").fill("9")
    box(tablet, "Gold").fill("77")
    laptop.touch(laptop.control("Remove 1 × Militia").first)

    tablet.get_the_link_back()
    tablet.sees("“Troops 1: How many” was changed on another screen")
    expect(box(laptop, "Gold")).to_have_value("77")
    save(laptop)
    assert hall.console.state.pack.teams["urr"].troops == troops[1:]


def test_typing_goes_on_where_it_was_while_the_page_is_redrawn(hall):
    laptop = hall.join("game", LAPTOP, "page=setup&at=spells.insect-host")
    keyboard = laptop.page.keyboard
    fill(laptop, {"Description": "Flies come."})
    for key in ["ArrowLeft"] * len(" come.") + [" ", "a", "n", "d"]:
        keyboard.press(key)
    drafted(laptop)
    keyboard.type(" gnats")
    expect(box(laptop, "Description")).to_have_value("Flies and gnats come.")
    drafted(laptop)

    unfold(laptop)
    box(laptop, "Add to Goods needed").focus()
    for key in "ArrowDown", "ArrowDown", "Enter":
        keyboard.press(key)
    good = list(hall.console.state.pack.goods)[1]
    expect(laptop.page.locator(f"[id='at-spells.insect-host.needs.{good}']")).to_be_focused()
    save(laptop)
    assert list(hall.console.state.pack.spells["insect-host"].needs) == [good]


def test_an_early_start_is_shown_however_it_was_written(hall):
    early = {"keys": ["starts_at"], "old": "10:15", "new": "9:30"}
    hall.backstage(lambda play: play.edit_pack(changes=[early]))
    expect(box(hall.join("game", LAPTOP, "page=setup"), "Start")).to_have_value("09:30")


def test_a_fault_is_shown_at_its_field_and_the_bar_leads_to_it(hall):
    laptop = hall.join("game", LAPTOP, "page=setup&at=unit_types.archers")
    melee = laptop.shown(".pack-field").filter(has=box(laptop, "Melee"))
    expect(melee).to_contain_text("Official")
    unfold(laptop)
    fill(laptop, {"Melee": 9, "Repairs": "lots"})
    expect(melee).to_contain_text("House figure")
    laptop.sees("“Repairs” must be a whole number", ".field-faults")

    laptop.tap("The day")
    laptop.tap("Save")
    laptop.sees("To mend before saving")
    assert_well_made(laptop, hall)
    laptop.tap("Kinds of unit › Archers › Repairs")
    expect(box(laptop, "Repairs")).to_be_focused()
    expect(box(laptop, "Repairs")).to_have_value("lots")
    save(laptop, {"Repairs": 1})
    expect(melee).to_contain_text("House figure")

    laptop.tap("Recent saves")
    laptop.tap("Take back")
    laptop.sees("Taken back")
    open_at(laptop, "unit_types.archers")
    expect(melee).to_contain_text("Official")
    assert hall.console.state.pack.unit_types["archers"].repairs == 0


def test_a_spell_is_written_with_every_kind_of_field(hall):
    tablet = hall.join("game", UPRIGHT_TABLET, "page=setup&at=spells")
    add(tablet, "Add a spell", "River <i>mist")
    tablet.pick("Team", "Gnomes")
    fill(tablet, {"Description": "Fog rises.\nNobody sees."})
    unfold(tablet)
    effects = tablet.shown("[id='at-spells.river-i-mist.does']")
    effects.get_by_label("Duration").select_option(label="This turn and the next")
    effects.get_by_label("Add to Wards").select_option(label="Treasury")
    drafted(tablet)
    tablet.pick("Add to Uses up", "Cattle")
    fill(tablet, {"Cattle": 3})
    tablet.tap("Add: Results")
    fill(tablet, {"What happens": "It thickens"})
    save(tablet)
    assert_well_made(tablet, hall)

    spell = hall.console.state.pack.spells["river-i-mist"]
    assert (spell.name, spell.team) == ("River <i>mist", "gnomes")
    assert spell.text == "Fog rises.\nNobody sees."
    assert (spell.does.span, spell.does.wards) == ("two_turns", "treasury")
    assert spell.uses_up == {"cattle": 3}
    assert [row.text for row in spell.results] == ["It thickens"]


def test_things_are_copied_renamed_moved_and_removed_with_what_goes_with_them(hall):
    laptop = hall.join("game", LAPTOP, "page=setup&at=unit_types.archers")
    add(laptop, "Copy", "Masons")
    laptop.sees("Choose another name", "[role=dialog]")
    box(laptop, "Name of the copy").fill("Slingers")
    laptop.page.reload()
    laptop.settle()
    laptop.tap("Copy", "[role=dialog]")
    laptop.sees("Slingers", "#place-title")
    laptop.tap("Back to Kinds of unit")
    laptop.tap("Move Slingers up")

    open_at(laptop, "teams.gnomes")
    add(laptop, "Rename", "Tinkers")
    laptop.sees("Change the name here too")
    assert violations(laptop.page) == []
    laptop.tap("Rename", "[role=dialog]")
    open_at(laptop, "teams.elves")
    laptop.tap("Remove", ".card > header", exact=True)
    laptop.sees("The briefing of", "[role=dialog]")
    laptop.tap("Remove", "[role=dialog]")
    laptop.sees("Teams", "#place-title")
    laptop.tap("Maps")
    box(laptop, "Sections of the outer wall").fill("6")
    laptop.tap("See what changes")
    laptop.tap("Change", "[role=dialog]")
    save(laptop)

    pack = hall.console.state.pack
    kinds = list(pack.unit_types)
    assert kinds.index("slingers") + 1 == kinds.index("archers")
    assert (pack.teams["gnomes"].name, "elves" in pack.teams) == ("Tinkers", False)
    assert "Gnomes" not in pack.briefings["gnomes"]
    assert len(pack.ring("outer-wall")) == 6


def test_a_picture_is_uploaded_and_another_format_is_refused(hall):
    laptop = hall.join("game", LAPTOP, "page=setup")
    chooser = box(laptop, "Choose a picture: Logo")
    chooser.set_input_files({"name": "a.gif", "mimeType": "image/gif", "buffer": b"GIF89a"})
    laptop.sees("PNG", "[role=alertdialog]")
    laptop.tap("Go back")
    chooser.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": pencil_drawing()})
    expect(laptop.shown(".thumbnail")).not_to_have_js_property("naturalWidth", 0)
    save(laptop)
    pack = hall.console.state.pack
    assert list(pack.pictures) == [pack.logo]
    laptop.tap("Remove: Logo")
    save(laptop)
    assert hall.console.state.pack.logo is None


@pytest.mark.parametrize("pack_source", ["rulers"])
def test_a_gamemaster_changes_the_figures_of_a_campaign(hall):
    laptop = hall.join("game", LAPTOP)
    for way in "Evening", "Setup", "The calendar", "Add a season":
        laptop.tap(way)
    laptop.page.keyboard.press("ControlOrMeta+a")
    laptop.page.keyboard.type("Thaw")
    laptop.tap("Move Seasons 5 up")
    laptop.tap("The land")
    laptop.tap("Buildings")
    add(laptop, "Add a building", "Mint")
    laptop.page.get_by_role("group", name="Cost").get_by_label("Wealth").fill("4")
    save(laptop)
    assert_well_made(laptop, hall)
    pack = hall.console.game.pack_in_play(hall.console.state)
    assert (pack.calendar.seasons[3], pack.buildings["mint"].cost.wealth) == ("Thaw", 4)


def test_every_part_is_accessible_with_big_targets_on_a_phone(hall):
    figures = {"name": "Ours", "teams.urr.gold": 1_000_000, "magic.jokers": 0}
    hall.backstage(lambda play: play.change_setup(figures=figures))
    hall.backstage(lambda play: play.record_ruling(text="No running", readers="everybody"))
    phone = hall.join("game", PHONE, "page=setup")
    fill(phone, {"Combat tables": 3})
    for at in "event", "stocks", "rulings", "words", "console", "saves", "turns", "spells", "raids":
        open_at(phone, at)
        unfold(phone, ".entries > li:first-child > details")
        assert phone.page.evaluate(SMALL_TARGETS) == [], at
        assert phone.page.evaluate(OVERFLOWING, "Width") == [], at
        assert violations(phone.page) == [], at
