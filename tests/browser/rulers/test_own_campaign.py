"""A campaign of one's own, from an empty Home to another group's, by taps and uploads alone."""

import pytest
from playwright.sync_api import expect

from tests.browser import organising
from tests.browser.editing import add, drafted, fill, save
from tests.browser.hall import PHONE
from tests.browser.mapping import place, show_whole, tap_pins, upload_map
from tests.browser.organising import PARTS, pack_of, state_of, upload
from tests.browser.test_home import at_the_game, open_device  # noqa: F401
from tests.home import running_home
from tests.pictures import line_drawing, table_photo, wordmark

SHEET = "[role=dialog]"


@pytest.mark.not_on_firefox("The driver does not tell of a download that a script makes.")
def test_a_campaign_is_made_printed_fought_and_handed_on(open_device, tmp_path):  # noqa: F811
    with running_home(tmp_path) as home:
        laptop = open_device(home.link)
        laptop.control("New").click()
        laptop.page.get_by_label("3", exact=True).check()
        laptop.control("Make this game").last.click()
        at_the_game(laptop)
        rival, *_, leaving = pack_of(home).realms.values()
        laptop.tap("Set up the campaign")
        fill(laptop, {"Name of the campaign": "The Otter Wars"})
        upload(laptop, "Choose a picture: Logo", wordmark())
        norland_joins(laptop)
        laptop.tap("Realms", PARTS)
        organising.remove(laptop, leaving.name)
        save(laptop)
        (homeland,) = state_of(home).regions_of("norland")
        the_table_is_photographed(laptop, state_of(home).regions[homeland].name, rival.name)
        save(laptop)

        pack = pack_of(home)
        assert {pack.logo, pack.map.picture, pack.realms["norland"].emblem} == set(pack.pictures)
        assert leaving.name not in [realm.name for realm in pack.realms.values()]
        assert pack.map.regions["otterholt"].pin == pytest.approx((50, 4), abs=0.6)

        read, _ = organising.printed(laptop)
        assert "Norland" in read("realms/norland.pdf").text
        card = organising.link_for(laptop, home, "team-norland")
        otterholt_is_besieged(laptop, open_device(card, PHONE), pack)

        laptop.tap("Evening")
        laptop.tap("Setup")
        assert organising.export_and_open(laptop, home) == []
        laptop.sees("Begin the campaign")
        laptop.sees("Norland")
        organising.shows_its_map(laptop)


def norland_joins(laptop):
    laptop.tap("The land", PARTS)
    laptop.tap("Buildings")
    add(laptop, "Add a building", "Weir")
    laptop.tap("Actions", PARTS)
    laptop.tap("Actions of your own")
    add(laptop, "Add an action", "Flood the fens")
    fill(laptop, {"Description": "The river rises."})
    laptop.tap("Realms", PARTS)
    add(laptop, "Add a Realm", "Norland")
    upload(laptop, "Use a picture: Emblem", line_drawing())
    laptop.tap("Add an Army")
    laptop.page.keyboard.press("ControlOrMeta+a")
    laptop.page.keyboard.type("2")
    drafted(laptop)


def the_table_is_photographed(laptop, homeland, rival):
    laptop.tap("The map", PARTS)
    upload_map(laptop, table_photo())
    laptop.tap("Guess the rest")
    laptop.tap("Add a Region")
    laptop.shown(SHEET).get_by_label("Name").fill("Otterholt")
    laptop.pick("A Region that it borders", homeland)
    laptop.tap("Add", SHEET)
    show_whole(laptop)
    place(laptop, "Otterholt", (50, 4))
    tap_pins(laptop, "Otterholt")
    laptop.pick("Owner", rival)


def otterholt_is_besieged(laptop, phone, pack):
    for button in "Campaign", "Begin the campaign", "On to Action":
        laptop.tap(button)
    phone.settle()
    emblem = pack.pictures[pack.realms["norland"].emblem].address("emblem")
    expect(phone.page.locator(f".bar image[href='{emblem}']")).to_be_visible()
    for button in "Give orders", "North Otterholt", "Give the orders", "Map":
        phone.tap(button)
    organising.shows_its_map(phone)
    phone.put_away()
    for phase in "Warfare", "End of Turn", "Summer", "Action", "Warfare":
        laptop.tap(f"On to {phase}")
    laptop.tap("Real dice")
    laptop.press(6, 6, 1)
    laptop.tap("Confirm that")
    laptop.sees("Norland wins the siege of North Otterholt.")
