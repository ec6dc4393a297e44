"""Setup's pages for the Realms, and for an action beside the sheet that prints it."""

from playwright.sync_api import expect

from app.features.editing.nodes import UNSEEN
from tests.browser.editing import add, box, save
from tests.browser.hall import LAPTOP
from tests.browser.looks import assert_well_made
from tests.browser.test_setup_writing import first_page
from umpire.rulers.pack.world import Realm


def test_a_realm_shows_its_banner_and_is_given_a_region(hall):
    key, realm = next(iter(hall.console.state.pack.realms.items()))
    laptop = hall.join("game", LAPTOP, "page=setup&at=realms")
    assert_well_made(laptop, hall)
    laptop.tap(realm.name, ".things")
    for field in Realm.model_fields.keys() - set(UNSEEN):
        assert laptop.page.locator(f"[id='at-realms.{key}.{field}']").count() == 1, field
    box(laptop, "Ruler").fill("Queen Zoë")
    laptop.sees("The Realm of Queen Zoë", ".team-banner")
    assert_well_made(laptop, hall)
    add(laptop, "Add a Region", "Otterholt")
    save(laptop)
    assert hall.console.state.pack.map.regions["otterholt"].owner == key


def test_an_action_is_described_beside_the_printed_reference(hall):
    laptop = hall.join("game", LAPTOP, "page=setup&at=actions")
    add(laptop, "Add an action", "Hold a feast")
    first_page(laptop)
    pages = laptop.page.get_by_alt_text("Printed page")
    before = pages.evaluate_all("(all) => all.map(({ src }) => src)")
    box(laptop, "Description").fill("Everybody eats.")
    expect(laptop.page.locator("[data-current]")).to_have_count(0)
    first_page(laptop)
    assert pages.evaluate_all("(all) => all.map(({ src }) => src)") != before
    assert_well_made(laptop, hall)


def test_a_realm_that_was_renamed_on_the_campaign_page_is_told_of_and_taken_over(hall):
    hall.backstage(lambda play: play.change_realm(realm="ashmoor", name="Annaland", ruler="Anna"))
    laptop = hall.join("game", LAPTOP, "page=setup&at=realms.ashmoor")
    laptop.sees("“Name” has since been changed to “Annaland”.")
    assert_well_made(laptop, hall)
    laptop.tap("Use that here too")
    save(laptop)
    expect(laptop.control("Use that here too")).to_have_count(0)
    realm = hall.console.state.pack.realms["ashmoor"]
    assert (realm.name, realm.ruler) == ("Annaland", "Anna")
