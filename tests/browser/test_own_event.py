"""An event of one's own, from an empty Home to another group's game, by taps and uploads alone."""

import pytest
from playwright.sync_api import expect

from tests.browser import organising
from tests.browser.editing import add, box, drafted, fill, save
from tests.browser.hall import TABLET
from tests.browser.mapping import place, show_whole, upload_map
from tests.browser.organising import PARTS, pack_of, state_of, upload
from tests.browser.test_home import at_the_game, open_device  # noqa: F401
from tests.home import running_home
from tests.pictures import line_drawing, table_photo, wordmark

SHEET = "[role=dialog]"
GATES = {
    "Lion Gate": ("Field 3", "Market Quarter", (76, 72)),
    "Sea Gate": ("Field 6", "Guild Quarter", (22, 30)),
}


@pytest.mark.not_on_firefox("The driver does not tell of a download that a script makes.")
def test_an_event_is_made_printed_fought_and_handed_on(open_device, tmp_path):  # noqa: F811
    with running_home(tmp_path) as home:
        laptop = open_device(home.link)
        laptop.control("New").click()
        laptop.control("Make this game").first.click()
        at_the_game(laptop)
        laptop.tap("Set up the event")
        fill(laptop, {"Name of the event": "The Siege of Ys"})
        upload(laptop, "Choose a picture: Logo", wordmark())
        the_table_is_photographed(laptop)
        the_otters_join(laptop)
        laptop.tap("Teams", PARTS)
        organising.remove(laptop, "Elves")
        save(laptop)

        pack = pack_of(home)
        sections = [area.name for area in pack.areas.values() if area.ring == "outer-wall"]
        assert sorted(sections) == sorted([*GATES, *(f"Outer wall {n}" for n in range(1, 7))])
        assert {pack.logo, pack.map, pack.teams["otters"].emblem} == set(pack.pictures)
        assert "elves" not in pack.teams

        the_kit_is_printed(laptop)
        card = organising.link_for(laptop, home, "table-1")
        the_lion_gate_is_fought_for(laptop, open_device(card, TABLET), pack)
        assert state_of(home).ground["lion-gate"].holder == "otters"

        laptop.tap("Event")
        laptop.tap("Setup")
        assert organising.export_and_open(laptop, home) == []
        laptop.sees("Start the game")
        laptop.tap("Map", exact=True)
        organising.shows_its_map(laptop)
        laptop.tap_area("lion-gate")
        laptop.sees("Held by Urr")


def the_table_is_photographed(laptop):
    laptop.tap("Open the map")
    box(laptop, "Sections of the outer wall").fill("6")
    laptop.tap("See what changes")
    laptop.tap("Change", SHEET)
    upload_map(laptop, table_photo())
    show_whole(laptop)
    place(laptop, "Prince’s Camp", (8, 10))
    laptop.tap("Guess the rest")
    for name, (field, quarter, spot) in GATES.items():
        laptop.tap("Add a gate")
        laptop.shown("#add-gate").get_by_label("Name").fill(name)
        laptop.pick("The field before it", field)
        laptop.pick("The quarter behind it", quarter)
        laptop.tap("Add", "#add-gate")
        show_whole(laptop)
        place(laptop, name, spot)
        drafted(laptop)


def the_otters_join(laptop):
    laptop.tap("Troops", PARTS)
    add(laptop, "Add a kind of unit", "Slingers")
    fill(laptop, {"Shooting": 3})
    laptop.tap("Teams", PARTS)
    add(laptop, "Add a team", "Otters")
    laptop.pick("Side", "The Prince’s side")
    upload(laptop, "Use a picture: Emblem", line_drawing())
    laptop.tap("Add a group of troops")
    fill(laptop, {"Troops 1: How many": 2})
    laptop.pick("Troops 1: Kind", "Slingers")
    laptop.pick("Troops 1: Area", "Field 3")
    for role in "Otter Queen", "Otter Scout":
        add(laptop, "Add a role", role)
        laptop.tap("Otters", ".role-facts")
    add(laptop, "Add a spell", "Flood")
    fill(laptop, {"Description": "The river rises."})
    laptop.tap("Teams", PARTS)
    laptop.tap("Otters", ".things")
    laptop.tap("Edit its briefing")
    fill(laptop, {"The briefing": "## What we want\n\nEvery fish in the moat."})


def the_kit_is_printed(laptop):
    read, names = organising.printed(laptop)
    assert [name for name in names if "elves" in name] == []
    briefing, city = read("briefings/otters.pdf").text, read("maps/city.pdf").text
    for words in "Every fish in the moat.", "Slingers", "Flood", "Otter Queen", "Otter Scout":
        assert words in briefing
    assert {"Lion", "Sea"} <= set(city.split())


def the_lion_gate_is_fought_for(laptop, table, pack):
    for button in "Game", "Start the game", "Map", "Declare a storm":
        laptop.tap(button, exact=button in ("Game", "Map"))
    organising.shows_its_map(laptop)
    laptop.tap_area("lion-gate")
    laptop.tap("Other team")
    laptop.tap("Otters", SHEET)
    commit(laptop, "Slingers 1", "Slingers 2")
    emblem = pack.pictures[pack.teams["otters"].emblem].address("emblem")
    sign = laptop.page.locator(".city-token use").last.get_attribute("href")
    expect(laptop.page.locator(sign)).to_have_attribute("href", emblem)
    laptop.tap("The attacker has finished")
    laptop.tap_area("lion-gate")
    commit(laptop, "Engineers 1")
    laptop.tap("The defender has finished")
    laptop.tap_area("lion-gate")
    laptop.tap("Send to table 1", ".area")

    table.settle()
    table.tap("Open the stacks")
    table.sees("Wall of strength")
    table.tap("Nobody retreats")
    table.tap("Real dice")
    table.press(1, 1, 1)
    table.tap("Enter the ranged dice")
    table.sees("die 1 + slingers 3")
    table.press(1, 1, 1)
    table.tap("Enter the melee dice")
    table.tap("Urr retreats")
    table.tap("Close the fight")
    table.put_away()


def commit(laptop, *units):
    laptop.tap("Pick the units")
    for unit in units:
        laptop.tick(unit, SHEET)
    laptop.tap("Commit the stack")
